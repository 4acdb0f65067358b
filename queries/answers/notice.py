"""A report of `diff` as a revision notice in Markdown: each change, then its questions, before and after."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.inert import inert, inert_lines
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.wording import listing, semicolons
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.answers.reports import CardChange, Change, Contrast, DiffReport
from cardproof.queries.yaml_text import as_yaml
from cardproof.solver.language import tr, translated

MOST_CARDS_IN_FULL, CARDS_AS_EXAMPLES = 40, 3
"""Of the cards that the same rules touch. Where there are more, a few have their questions and the rest are named."""

# Beside what CommonMark acts on, whatever a site would make into a link, a mention, an emoji or a formula.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&$@#]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.")


def notice(report: DiffReport, game: Game[Any, Any]) -> str:
    return "\n\n".join(_Notice(report, game).blocks()) + "\n"


class _Notice:
    def __init__(self, report: DiffReport, game: Game[Any, Any]) -> None:
        self._report, self._game = report, game
        self._examples = count(1)

    def blocks(self) -> Iterator[str]:
        report, topics = self._report, list(self._game.topics)
        game, old, new = map(_text, (report.game, report.old, report.new))
        yield "# " + tr("Revision notice: {game}, from {old} to {new}", game=game, old=old, new=new)
        yield _text(report.verdict)

        def rank(change: Change) -> tuple[int, ...]:
            places = [topics.index(id) for id in change.rules if id in topics]
            return (len(places), *places)

        for place, change in enumerate(sorted(report.changes, key=rank), 1):
            yield from self._change(place, change)
        told = [change.rules for change in report.changes]
        if others := [each for each in report.rulings or () if each.rules not in told]:
            yield "## " + tr("Other rulings that change")
            for ruling in others:
                yield from self._question(ruling.name, ruling)
        if report.cards is not None:
            yield from self._cards(report.cards)
        yield "## " + tr("Scope")
        yield tr("Compared on {scope}.", scope=_text(report.scope))
        yield from (tr("Warning: {warning}", warning=_text(each)) for each in report.warnings)

    def _change(self, place: int, change: Change) -> Iterator[str]:
        title = _text(listing(change.rules))
        if len(change.rules) == 1 and (topic := self._game.topics.get(change.rules[0])):
            title = tr("{topic} ({rule})", topic=_text(translated(topic)), rule=title)
        elif self._game.topics and len(change.rules) > 1:
            title = tr("{rules} together", rules=title)
        yield tr("## {number}. {title}", number=place, title=title)
        alone = [each.rules for each in self._report.changes if each is not change]
        for id, (old, new) in (each for each in change._statements.items() if [each[0]] not in alone):
            yield tr("Rule {id} changes as follows.", id=_text(id))
            before = translated(old) if old else tr("There is no such rule.")
            after = translated(new) if new else tr("The rule is removed.")
            yield tr("- **Before:** {old}\n- **After:** {new}", old=_text(before), new=_text(after), id=_text(id))
        yield tr("So these cases now play out differently.")
        yield from self._question(tr("The smallest case"), change)
        for effect in change.also:
            yield from self._question(tr("Also: {about}", about=VERDICTS(effect.about)), effect)
        for ruling in (each for each in self._report.rulings or () if each.rules == change.rules):
            yield from self._question(tr("Ruling: {name}", name=ruling.name), ruling)

    def _cards(self, cards: Sequence[CardChange]) -> Iterator[str]:
        yield "## " + tr("Cards that play differently")
        by_rules = defaultdict(list)
        for card in cards:
            by_rules[listing(card.rules)].append(card)
        for rules, group in sorted(by_rules.items(), key=lambda item: len(item[1]) > MOST_CARDS_IN_FULL):
            in_full = len(group) if len(group) <= MOST_CARDS_IN_FULL else CARDS_AS_EXAMPLES
            for card in group[:in_full]:
                yield from self._question(tr("{card} ({rules})", card=card.card, rules=rules), card)
            if rest := group[in_full:]:
                yield "### " + tr("{number} more cards ({rules})", number=len(rest), rules=_text(rules))
                yield _listed(card.card for card in rest)
        yield from [tr("None.")] * (not cards)
        yield "## " + tr("Cards left open")
        yield _listed(self._report.cards_unknown) or tr("None.")
        yield "## " + tr("Unaffected cards")
        yield _listed(self._report.cards_unaffected) or tr("None.")

    def _question(self, title: str, contrast: Contrast) -> Iterator[str]:
        """The question in words, if its game can put it so, and then as it can be asked."""
        yield tr("### {title}", title=_text(title), number=next(self._examples))
        written = inert_lines(as_yaml(contrast.witness))
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", written))])
        as_a_file = f"{fence}yaml\n{written}{fence}"
        posed = self._game.pose(contrast.witness)
        is_yes_or_no = bool(posed) and [contrast.old.status, contrast.new.status].count(Status.ILLEGAL) == 1
        old, new = (_text(_yes_or_no(each) if is_yes_or_no else each.summary) for each in (contrast.old, contrast.new))
        yield tr("Q: {question}", question=_text(str(posed))) if posed else as_a_file
        yield tr("- **Before:** {old_answer}\n- **After:** {new_answer}", old_answer=old, new_answer=new)
        if old == new:
            yield _text(contrast.text)
        if posed:
            yield as_a_file


def _yes_or_no(answer: Answer[Any]) -> str:
    if answer.status is Status.ILLEGAL:
        return tr("No. {summary}", summary=answer.summary)
    return tr("Yes. {summary}", summary=answer.summary)


def _listed(names: Iterable[str]) -> str:
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", semicolons(map(_text, names)))


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", inert(text))
