"""Numbered modes and bulleted cases, and the sentences that point at them."""

import re
from dataclasses import dataclass, field

from cardproof.models.vision.text.conditions import unknown_condition
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Draft, Form
from cardproof.models.vision.text.selectors import take_for_granted
from cardproof.models.vision.text.subjects import subject_at
from cardproof.plugin.writing import translatable

POINTER = "以下の効果(の[1-9]を(解決する)?|[^〔]*(解決する|行う|選ぶ|適用する))$|以下の[^〔]*(解決する|選ぶ)$"
_ONE_OF = "以下の(効果)?(の中)?から[1一]つを選(んで|び、?)(解決する|行う)$|以下の(効果)?(の中)?から[1一]つを選ぶ$"


def joined(form: str, parts: list[Form]) -> Form:
    return parts[0] if len(parts) == 1 else {form: parts}


@dataclass
class Case:
    """A mode, a case, or the text before any. A run is a list of sentences that その後 joins."""

    label: Passage | None = None
    runs: list[list[Form]] = field(default_factory=list)

    @property
    def effect(self) -> Form:
        return joined("separately", [joined("sequence", run) for run in self.runs])


@dataclass
class Modes:
    """A pointer, such as 以下の効果から1つを選んで解決する, is an empty form until the modes after it are read."""

    numbers: list[str]
    """Those of the modes that the text has."""
    pointers: list[tuple[Form, Passage]] = field(default_factory=list)
    named_before: int | None = None
    """How many selectors came before the first pointer, which is all that a mode can refer to."""

    def could_point(self, words: Passage) -> bool:
        """Each mode has one place in the effect."""
        taken = [_number(each) for _, each in self.pointers]
        if not (self.numbers and words.find(POINTER)) or words.find("目標の〔") or "" in taken:
            return False
        return _number(words) in set(self.numbers) - set(taken) if _number(words) else not taken

    def point(self, words: Passage, draft: Draft) -> Form:
        take_for_granted(words, draft)
        self.named_before = len(draft.named) if self.named_before is None else self.named_before
        if not _number(words):
            subject = subject_at(draft.whole, max(words.places))
            if not words.find(_ONE_OF):
                draft.leave_unread(words, translatable("this is read as a choice of exactly one mode"))
            elif subject.governs and subject.player != "you":
                draft.leave_unread(
                    words, translatable("the opponent may be the one to pick the mode, but you are read as picking")
                )
            elif draft.clauses:
                draft.leave_unread(
                    words, translatable("the mode is read as chosen at play, before the actions that come first")
                )
        self.pointers.append(({}, words))
        return self.pointers[-1][0]

    def effect(self, cases: list[Case], draft: Draft) -> Form:
        """Fills in the pointers. A case that none points at applies or not, by an unknown."""
        first, *rest = cases
        rest = [case for case in rest if case.runs]
        for form, words in self.pointers:
            modes = [
                case
                for case in rest
                if case.label and re.fullmatch(f"{_number(words) or '[1-9]'}[.。]", case.label.text)
            ]
            if not modes:
                raise words.error(
                    translatable(
                        "{words} at character {place} points at a mode that has no action; write one after its number"
                    )
                )
            form.update(joined("choose", [mode.effect for mode in modes]))
            rest = [case for case in rest if not any(case is mode for mode in modes)]
        parts = [joined("sequence", run) for run in first.runs]
        for case in rest:
            label = case.label or draft.whole
            why = translatable("a case is read apart from the others, so it may or may not hold")
            holds = unknown_condition(label, why, draft)
            parts.append({"if": holds, "then": case.effect})
        return joined("separately", parts)


def _number(pointer: Passage) -> str:
    return pointer.find("(?<=以下の効果の)[1-9](?=を)").text
