import json
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path
from types import MappingProxyType

import pytest

import cardproof
from cardproof.queries.batches import batch
from cardproof.queries.batches.workers import Workers
from cardproof.queries.reading.files import entries_in, files_under

ROOT = Path(__file__).parents[3]
REVISION = "game: mtg\nname: house\nremove: [702.2c]\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


def fight(power, **more):
    return {"game": "mtg", "attackers": [f"{power}/9 trample deathtouch"], "blockers": ["1/3"], **more}


def damage(answers):
    return [answer.outcome.player_damage if answer.outcome else answer.status for answer in answers]


class Signal:
    """Raises a signal in the worker that unpickles it."""

    def __init__(self, name):
        self.name = name

    def __reduce__(self):
        return signal.raise_signal, (getattr(signal, self.name),)


class Elsewhere(Executor):
    """Calls at once, in another working folder, after `meanwhile`."""

    def __init__(self, folder, meanwhile=lambda: None):
        self.folder, self.meanwhile = folder, meanwhile

    def submit(self, function, *args):
        future = Future()
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.folder)
            self.meanwhile()
            future.set_result(function(*args))
        return future


@pytest.mark.parametrize("jobs", [None, 2])
def test_answers_come_in_order_with_errors_among_them(jobs):
    questions = [fight(5), {"game": "mgt", "name": "typo"}, 7, fight(6, note=lambda: 0), MappingProxyType(fight(7))]
    answers = list(cardproof.ask_many(questions, jobs=jobs))
    assert damage(answers) == [4, "error", "error", 5, 6]
    assert answers[0] == cardproof.ask(fight(5))
    assert (answers[1].name, "did you mean 'mtg'" in answers[1].summary) == ("typo", True)


def test_only_a_window_of_questions_is_taken_ahead():
    numbers = count(2)
    with ThreadPoolExecutor(2) as pool:
        assert damage(islice(cardproof.ask_many(map(fight, numbers), pool, window=4), 3)) == [1, 2, 3]
        assert next(numbers) <= 2 + 3 + 4
        assert pool.submit(int).result() == 0


def test_a_mapping_may_be_reused_and_a_failing_source_loses_no_earlier_answer():
    def questions():
        question = {}
        for power in (2, 3, 4):
            question.update(fight(power))
            yield question
        raise KeyError

    with ThreadPoolExecutor(1) as pool:
        answers = cardproof.ask_many(questions(), pool)
        assert damage(islice(answers, 3)) == [1, 2, 3]
        with pytest.raises(KeyError):
            next(answers)


@pytest.mark.parametrize(
    "wrong", [{"jobs": 0}, {"jobs": True}, {"window": 0}, {"timeout": -1}, {"executor": 2}, {"questions": fight(2)}]
)
def test_a_bad_argument_is_refused_at_the_call(wrong):
    with pytest.raises(cardproof.QuestionError):
        cardproof.ask_many(**{"questions": [], **wrong})


@posix
def test_a_worker_that_dies_costs_only_its_own_question():
    answers = list(cardproof.ask_many([fight(2), fight(3, note=Signal("SIGKILL")), fight(4), fight(5)], jobs=2))
    assert (damage(answers), "died of signal 9" in answers[1].summary) == ([1, "unknown", 3, 4], True)


@posix
def test_a_worker_that_hangs_is_killed_and_replaced(monkeypatch):
    monkeypatch.setattr(batch, "GRACE", 0.1 - 86_400)
    with Workers(1) as pool:
        answers = cardproof.ask_many([fight(2, note=Signal("SIGSTOP")), fight(3)], pool, timeout=86_400, window=1)
        assert "hung" in next(answers).summary
        pool.seconds_a_call = 86_400  # only the question that never ends is given little time
        assert damage(answers) == [2]


@posix
def test_a_broken_process_pool_costs_only_the_question_that_broke_it():
    questions = [fight(2), fight(3, note=Signal("SIGKILL")), fight(4), fight(5)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool, pytest.warns(RuntimeWarning):
        assert damage(cardproof.ask_many(questions, pool, jobs=1, window=2)) == [1, "unknown", 3, 4]


def test_a_hung_thread_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(batch, "GRACE", 0)
    released = threading.Event()
    monkeypatch.setattr(batch, "answer_packed", lambda task: released.wait())
    with ThreadPoolExecutor(1) as pool:
        answers = list(cardproof.ask_many([fight(2)], pool, timeout=0.01))
        released.set()
    assert damage(answers) == ["unknown"]


def test_answers_of_every_game_pickle_and_are_about_as_small_as_their_json():
    for file in files_under(str(ROOT / "tests" / "cases")):
        answer = cardproof.ask(entries_in(file)[0].item.value)
        packed = pickle.dumps(answer)
        assert pickle.loads(packed).to_dict() == answer.to_dict()
        kept_to_draw = 6000 if answer.game == "mtg" and answer.reading else 2000  # a table has its abilities too
        assert len(packed) < 2 * len(json.dumps(answer.to_dict())) + kept_to_draw


def test_relative_paths_are_the_askers_and_not_the_workers(tmp_path, monkeypatch, saved):
    saved(REVISION, "house.yaml")
    saved((ROOT / "examples" / "mtg-cards.json").read_bytes(), "cards.json")
    (tmp_path / "worker").mkdir()
    for name in ("house.yaml", "absent.yaml"):
        saved("game: mtg\nname: impostor\nremove: []", f"worker/{name}")
    monkeypatch.chdir(tmp_path)
    questions = [fight(5, rules="house.yaml"), fight(5, rules="absent.yaml"), card_question()]
    answers = list(cardproof.ask_many(questions, Elsewhere(tmp_path / "worker"), cards="cards.json"))
    assert damage(answers)[:2] == [2, "error"]
    assert answers[2] == cardproof.ask(card_question(), cards="cards.json")


@pytest.mark.parametrize("changed", ["base.yaml", "cards.json"])
def test_a_worker_that_sees_other_files_says_so(tmp_path, saved, changed):
    saved(REVISION, "base.yaml")
    question = fight(5, rules=str(saved("game: mtg\nbase: base.yaml", "top.yaml")))
    elsewhere = Elsewhere(tmp_path, lambda: saved("game: mtg\nremove: []", changed))
    [answer] = cardproof.ask_many([question], elsewhere, cards=saved("[]", "cards.json"))
    assert (answer.status, "different on the worker" in answer.summary) == ("error", True)


def card_question():
    return {"game": "mtg", "attackers": ["Thicket Wurm"], "blockers": ["2/2"]}


def test_threads_share_revision_files_and_card_files_safely(saved):
    saved(REVISION, "base.yaml")
    rules = saved("game: mtg\nbase: base.yaml", "top.yaml")
    cards = saved((ROOT / "examples" / "mtg-cards.json").read_bytes(), "cards.json")
    games = [entries_in(file)[0].item.value for file in files_under(str(ROOT / "tests" / "cases")) if "source" in file]
    questions = [card_question(), *(fight(power, rules=rules) for power in range(2, 8)), *games]
    together = threading.Barrier(4)

    def answers(_):
        together.wait()
        return list(cardproof.ask_many(questions, cards=cards, timeout=86_400))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(answers, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert results == [[cardproof.ask(question, cards=cards) for question in questions]] * 4


@posix
def test_a_dask_cluster_loses_no_answer_with_a_worker(tmp_path, monkeypatch, saved, run):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path, "silence_logs": 50}
    # Even with no dashboard, the scheduler serves HTTP on a fixed port unless told otherwise.
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        victim = min(client.run(os.getpid).values())
        saved(REVISION, "house.yaml")
        monkeypatch.chdir(tmp_path)
        questions = [fight(power, rules="house.yaml") for power in range(4, 64)]
        answers = cardproof.ask_many(questions, executor=client.get_executor(), window=20)
        first = list(islice(answers, 5))
        os.kill(victim, signal.SIGKILL)
        assert damage([*first, *answers]) == list(range(1, 61))

        path = saved("\n".join(map(json.dumps, [questions[0], {}, questions[0]])), "few.jsonl")
        assert run("ask", path.name, "--json", "--scheduler", cluster.scheduler_address) == run(
            "ask", path.name, "--json"
        )
