"""Holding a report to an earlier one, so that CI passes what was intended and fails on anything else."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.answers.reports import FORMAT
from cardproof.queries.reading.files import entries_in
from cardproof.queries.revisions.written_forms import BUILT_IN, Form, form_of
from cardproof.queries.verifying.survey import answer_under
from cardproof.solver.language import tr
from cardproof.solver.rules.rulesets import RuleSet

Reported: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Baseline:
    """An entry is known by its kind and rules. Witnesses and wording may differ from one release to the next."""

    key: str
    entries: list[Reported]
    game: str
    """Its name or its path, for a witness that was saved in another folder."""
    guards_rules: bool
    """It records how the rules of each entry were written, which format 1 does not."""

    @classmethod
    def read(cls, file: str, key: str, about: Game[Any, Any]) -> "Baseline":
        """`key` is `findings` or `changes`."""
        command = "check" if key == "findings" else "diff"
        entries, format = saved_entries(
            file, key, command, about.name, lambda it, format: _is_entry(it, key, format > 1)
        )
        return cls(key, entries, about.address, format > 1)

    def departures(self, report: Mapping[str, Any], ends: Mapping[str, RuleSet]) -> Iterator[str]:
        """`ends` has the rule sets of the report: `old` and `new`, or the one that was `checked`."""
        unmatched = list(report[self.key])
        for entry in self.entries:
            alike = sorted(
                (each for each in unmatched if _is_same_entry(entry, each, ends)),
                key=lambda each: (each["text"] != entry.get("text"), _title(each) != _title(entry)),
            )
            if not alike:
                yield tr("The accepted {entry} no longer holds.", entry=_title(entry))
                continue
            unmatched.remove(alike[0])
            yield from (
                tr("The accepted {entry} now plays otherwise: {how}.", entry=_title(entry), how=how)
                for how in _replayed(entry, ends, self.game)
            )
            edits = _edits(entry, ends) if self.guards_rules else ()
            yield from (
                tr("The accepted {entry} has been edited: {how}.", entry=_title(entry), how=how) for how in edits
            )
        yield from (tr("The {entry} is not in the baseline.", entry=_title(entry)) for entry in unmatched)


def saved_entries(
    file: str, key: str, command: str, game: str, is_entry: Callable[[Reported, int], bool]
) -> tuple[list[Reported], int]:
    """Those under `key` in a report that the command saved, and the report's format."""
    advice = tr("save one with 'cardproof {command} --json'", command=command)
    first, *more = entries_in(
        file, if_empty=tr("it is empty, and so no report of {command}; {advice}", command=command, advice=advice)
    )
    report = first.item.value
    if first.item.problem:
        raise QuestionError(f"{first.place()}: {first.item.problem}")
    entries = report.get(key) if isinstance(report, Mapping) and not more else None
    no_report = QuestionError(
        tr("{place}: this is no report of {command}; {advice}", place=first.place(), command=command, advice=advice)
    )
    if not isinstance(entries, list):
        raise no_report
    stated = {"format": report.get("format"), "game": report.get("game", game)}
    known = (each for each in range(1, FORMAT + 1) if not mismatches(stated, {"format": each, "game": game}))
    if (format := next(known, None)) is None:
        raise QuestionError(
            tr(
                "{place}: this is not a report in format 1 to {format} about {game}; {advice}",
                place=first.place(),
                format=FORMAT,
                game=game,
                advice=advice,
            )
        )
    if not all(isinstance(each, Mapping) and is_entry(each, format) for each in entries):
        raise no_report
    return entries, format


def _is_entry(entry: Reported, key: str, guards_rules: bool) -> bool:
    if not isinstance(entry.get("rules"), list):
        return False
    parts = [entry.get(part) for part in ("witness", "old", "new")] if key == "changes" else []
    if guards_rules:
        written = entry.get("written")
        if not isinstance(written, Mapping) or written.keys() != set(map(str, entry["rules"])):
            return False
        parts += written.values() if key == "changes" else ()
    return all(isinstance(part, Mapping) for part in parts)


def _title(entry: Reported) -> str:
    rules = listing(sorted(map(str, entry["rules"]))) or tr("no rule")
    return tr("{kind} in {rules}", kind=entry.get("kind", "change"), rules=rules)


def _is_same_entry(accepted: Reported, found: Reported, ends: Mapping[str, RuleSet]) -> bool:
    """Which built-in rules help to break a law hangs on the witness, so there the law and the other rules tell."""
    if _title(accepted) == _title(found):
        return True
    if not (accepted.get("kind") == found.get("kind") == "invariant" and accepted.get("text") == found["text"]):
        return False
    apart = set(map(str, accepted["rules"])) ^ set(found["rules"])
    return all(form_of(ends["checked"].rules.get(id)) == BUILT_IN for id in apart)


def _replayed(entry: Reported, ends: Mapping[str, RuleSet], game: str) -> Iterator[str]:
    for end, rules in ends.items():
        recorded = {key: entry[end][key] for key in ("status", "values", "outcome") if key in entry.get(end, ())}
        if recorded and (
            wrong := mismatches(recorded, answer_under(rules, {**entry["witness"], "game": game}).to_dict())
        ):
            yield tr("under the {end} rules {wrong}", end=end, wrong=wrong[0])


def _edits(entry: Reported, ends: Mapping[str, RuleSet]) -> Iterator[str]:
    for id, written in entry["written"].items():
        for end, rules in ends.items():
            was, now = written if end == "checked" else written.get(end), form_of(rules.rules.get(id))
            if was != now:
                yield tr("in the {end} rules, {id} {difference}", end=end, id=id, difference=_how_it_differs(was, now))


def _how_it_differs(was: object, now: Form | None) -> str:
    if not (isinstance(was, Mapping) and isinstance(now, Mapping)):
        return tr("was {was} and is {now}", was=_origin(was), now=_origin(now))
    key = next(key for key in {**was, **now} if key not in was or key not in now or was[key] != now[key])
    return tr("had {was} and has {now}", was=_part(was, key), now=_part(now, key))


def _origin(form: object) -> str:
    return tr("absent") if form is None else tr("built in") if form == BUILT_IN else tr("written out")


def _part(form: Reported, key: str) -> str:
    return f"'{key}: {form[key]}'" if key in form else tr("no '{key}'", key=key)
