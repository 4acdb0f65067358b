"""Holding a report to an earlier one, so that CI passes what was intended and fails on anything else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.answer import FORMAT
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.reading.files import entries_in
from cardproof.queries.verifying.survey import answer_under
from cardproof.solver.rules.rulesets import RuleSet

Reported: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Baseline:
    """An entry is known by its kind and rules. Witnesses and wording may differ from one release to the next."""

    key: str
    entries: list[Reported]

    @classmethod
    def read(cls, file: str, key: str, game: str) -> "Baseline":
        """`key` is `findings` or `changes`."""
        command = "check" if key == "findings" else "diff"
        advice = f"save one with 'cardproof {command} --json'"
        first, *more = entries_in(file, if_empty=f"it is empty, and so no report of {command}; {advice}")
        report = first.item.value
        if first.item.problem:
            raise QuestionError(f"{first.place()}: {first.item.problem}")
        entries = report.get(key) if isinstance(report, Mapping) and not more else None
        if not isinstance(entries, list) or not all(_is_entry(each, key) for each in entries):
            raise QuestionError(f"{first.place()}: this is no report of {command}; {advice}")
        stated = {"format": report.get("format"), "game": report.get("game", game)}
        if mismatches(stated, {"format": FORMAT, "game": game}):
            raise QuestionError(f"{first.place()}: this is not a report in format {FORMAT} about {game}; {advice}")
        return cls(key, entries)

    def departures(self, report: Mapping[str, Any], ends: Mapping[str, RuleSet]) -> Iterator[str]:
        """`ends` has the rule sets whose recorded answers, such as `old` and `new`, must still hold."""
        unmatched = [_identity(entry) for entry in report[self.key]]
        for entry in self.entries:
            if _identity(entry) not in unmatched:
                yield f"The accepted {_identity(entry)} no longer holds."
                continue
            unmatched.remove(_identity(entry))
            for end, rules in ends.items():
                recorded = {
                    key: entry[end][key] for key in ("status", "values", "outcome") if key in entry.get(end, ())
                }
                if recorded and (wrong := mismatches(recorded, answer_under(rules, entry["witness"]).to_dict())):
                    yield f"The accepted {_identity(entry)} now plays otherwise: under the {end} rules {wrong[0]}."
        yield from (f"The {identity} is not in the baseline." for identity in unmatched)


def _is_entry(entry: object, key: str) -> bool:
    if not (isinstance(entry, Mapping) and isinstance(entry.get("rules"), list)):
        return False
    parts = [entry.get(part) for part in ("witness", "old", "new")] if key == "changes" else []
    return all(isinstance(part, Mapping) for part in parts)


def _identity(entry: Reported) -> str:
    return f"{entry.get('kind', 'change')} in {listing(sorted(map(str, entry['rules']))) or 'no rule'}"
