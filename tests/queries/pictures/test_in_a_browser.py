"""Pages as headless Chromium lays them out."""

import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

import cardproof
from cardproof.queries.pictures import pages
from tests.queries.pictures.samples import HOSTILE, LADDER, TRADE_OFFS, WURM, named

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(BROWSER is None, reason="there is no Chromium on PATH")

FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--allow-file-access-from-files"),
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]

# The pages forbid scripts, so each is measured from outside its frame.
MEASURE = """
const box = element => element.getBoundingClientRect();
const holds = (a, b) =>
  a.left <= b.left + 1 && b.right <= a.right + 1 && a.top <= b.top + 1 && b.bottom <= a.bottom + 1;
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
function measure(frame) {
  const page = frame.contentDocument, all = (selector, within = page) => [...within.querySelectorAll(selector)];
  all("details").forEach(each => each.open = true);
  const overlaps = svg => all(".piece > rect:first-of-type, .arrow > rect", svg).map(box)
    .some((one, place, boxes) => boxes.slice(place + 1).some(other => meet(one, other)));
  return {
    figures: all("svg").length,
    spilt: all(".piece text, .arrow text").filter(each => !holds(box(each.parentNode.querySelector("rect")), box(each)))
      .map(each => each.textContent),
    overlapping: all("svg").filter(overlaps).length,
    scrolls_sideways: page.documentElement.scrollWidth > page.documentElement.clientWidth,
    foreign: all("script, img, link, iframe, [src]").length
      + frame.contentWindow.performance.getEntriesByType("resource").length,
    sides: all(".side").slice(0, 2).map(each => [box(each).left, box(each).top]),
    text: page.body.innerText,
  };
}
onload = () => document.body.textContent = JSON.stringify(
  Object.fromEntries([...document.querySelectorAll("iframe")].map(frame => [frame.name, measure(frame)])));
"""


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    crowd = {"game": "mtg", "attackers": ["40/9 double strike trample"], "blockers": ["1/2 first strike", "2/3"] * 8}
    questions = [WURM, LADDER, TRADE_OFFS, crowd, *(each for name in HOSTILE for each in named(name))]
    written = {
        "answers": pages.answers_page([pages.Listed(cardproof.ask(each)) for each in questions]),
        "diff": pages.report_page(cardproof.diff("duelmasters", "2022-04-07", "2022-04-08")),
    }
    frames = ""
    for name, html in written.items():
        (folder / f"{name}.html").write_text(html, "utf-8")
        for width in (1280, 400):
            frames += f'<iframe name="{name} {width}" src="{name}.html" width="{width}" height="800"></iframe>'
    index = folder / "index.html"
    index.write_text(f'<!DOCTYPE html><meta charset="utf-8"><script>{MEASURE}</script><body>{frames}</body>', "utf-8")
    command = [BROWSER, *FLAGS, f"--user-data-dir={folder / 'profile'}", "--dump-dom", index.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=3600, check=True).stdout
    return json.loads(unescape(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1]))


@pytest.mark.parametrize("name", ["answers 1280", "answers 400", "diff 1280", "diff 400"])
def test_everything_fits_and_nothing_is_fetched(name, measured):
    page = measured[name]
    assert page["figures"] > 4
    assert (page["spilt"], page["overlapping"], page["scrolls_sideways"], page["foreign"]) == ([], 0, False, 0)


def test_hostile_names_are_shown_as_written(measured):
    assert [name for name in HOSTILE if name not in measured["answers 1280"]["text"]] == []


def test_old_and_new_stand_side_by_side_where_there_is_room(measured):
    (old_x, old_y), (new_x, new_y) = measured["diff 1280"]["sides"]
    assert (old_x < new_x, old_y) == (True, new_y)
    (old_x, old_y), (new_x, new_y) = measured["diff 400"]["sides"]
    assert (old_x, old_y < new_y) == (new_x, True)
