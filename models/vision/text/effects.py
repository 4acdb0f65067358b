"""From sentences and their connectives to one effect."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lark import Token, Tree

from cardproof.models.errors import QuestionError, shown
from cardproof.models.vision.text.clauses import NO_CONNECTIVE, read_clause
from cardproof.models.vision.text.conditions import is_event, opposite, read_condition, unknown_condition
from cardproof.models.vision.text.grammar import covered, parse, tokens
from cardproof.models.vision.text.passage import Passage, read_passage
from cardproof.models.vision.text.reading import Draft, Form, Reading
from cardproof.models.vision.text.selectors import BRACKET, pass_over
from cardproof.models.vision.text.subjects import subject_at

DEEPEST_CONDITIONS = 6

_ASIDE = r"(?:\(_*\))++(?!:)"
_TOPIC = f"^{BRACKET}は、?"
# 続けて、 and 従って、 end as verbs do, but open a sentence with nothing to act on.
_CONJUNCTION = "^[^ぁ-ん]?[ぁ-ん]+、?$"
# Sentences that say something about the effect rather than do something.
_REMARKS = {
    "^(但し|ただし)": "a proviso is not modelled, and the rest is read as if it were not there",
    "^(以後|以降)": "a lasting change is not modelled",
    "^(また、?)?[XY](の値)?は": "the value of X is not worked out",
    "(しか|のみ)、?(プレイ|使用)(する(こと|事)[がは])?(出来|でき)(ない|る)$": "a limit on playing is taken to be met",
    "^この効果は.*(重複しない|累積しない|無効(に|と)なる)$": "a remark on the effect is not modelled",
    "^[^〔]*以下の[^〔]*(解決する|行う|選ぶ|適用する)$": "which of the listed cases applies is not modelled",
}
_DONE = "(?P<if_done>[しっいん]?[ただ])|(?P<if_not>[かがさしたなばまらわ]?(ない|なかった))"


def read_card_text(text: str) -> Reading:
    """Reads one ability. Whatever the effect does not model exactly is listed in `unread`, or else refused."""
    if not isinstance(text, str):
        raise QuestionError(f"card text must be a string, not {shown(text)}")
    asides, whole = read_passage(text).split_off(_ASIDE)
    ability = _Ability(whole, Draft(whole))
    for aside in asides:
        ability.draft.leave_unread(aside, "words in parentheses are not read")
    for part in parse(whole, "text").children:
        if isinstance(part, Token):
            ability.read_mark(part)
        else:
            ability.read_sentence(part)
    if not ability.draft.clauses:
        problem = "has no action to resolve; write one, as in 目標の〔キャラクター1枚〕を破棄する。"
        raise whole.error(problem) if whole else QuestionError(f"the text {problem}")
    return ability.draft.finished(ability.effect())


class _Step(NamedTuple):
    kind: str
    words: Passage
    """Without the connective that ends it, but with its verb's ending."""
    fragment: Passage


@dataclass
class _Case:
    """A bulleted case, or the text before any. A run is a list of sentences that その後 joins."""

    label: Passage | None = None
    runs: list[list[Form]] = field(default_factory=list)


@dataclass
class _Ability:
    whole: Passage
    draft: Draft
    cases: list[_Case] = field(default_factory=lambda: [_Case()])
    offers: list[tuple[Form, Passage]] = field(default_factory=list)
    """Each ても良い that a した場合 could still answer."""
    last_action: Passage | None = None
    last_condition: Form = field(default_factory=dict)
    """The only condition of the sentence before, which いない場合 or そうでない場合 could deny."""
    changed_before: str = ""
    """`draft.last_change` when that sentence began."""
    awaits_trigger: bool = False

    def effect(self) -> Form:
        parts = []
        for case in self.cases:
            runs = [_joined("sequence", run) for run in case.runs]
            if case.label is None:
                parts += runs
            elif runs:
                holds = unknown_condition(case.label, "a case is read apart from the others", self.draft)
                parts.append({"if": holds, "then": _joined("separately", runs)})
        return _joined("separately", parts)

    def read_mark(self, mark: Token) -> None:
        words = covered(self.whole, mark)
        if mark.type == "CASE":
            self.cases.append(_Case(words.split_off(r"^・|[….]+$")[1] or words))
            self.offers, self.last_action, self.last_condition = [], None, {}
        elif mark.type == "GRANTED":
            self.draft.leave_unread(words, "a quoted ability is not read")
        elif self.draft.clauses:
            raise words.error("begins a second ability; ask about one ability at a time")
        elif re.fullmatch("[(（] ?自動.? ?[)）] ?[:：]", str(words)):
            self.awaits_trigger = True
        elif mark.type == "HEADER":
            self.awaits_trigger = "自動" in str(words)
            self.draft.leave_unread(words, "the timing is taken to be right and the cost to be paid")
        elif words.find("装備|呪符"):
            self.draft.leave_unread(words, "the implicit target, the card that this is set on, is not modelled")
        else:
            self.draft.leave_unread(words, "a keyword is not modelled")

    def read_sentence(self, tree: Tree[Token]) -> None:
        found = tokens(tree)
        first, sentence = found[0], covered(self.whole, found[0], found[-1])
        if why := next((why for pattern, why in _REMARKS.items() if sentence.find(pattern)), None):
            pass_over(sentence, why, self.draft)
            return
        steps = self._after_trigger(_steps(self.whole, tree))
        runs = self.cases[-1].runs
        before, self.last_condition = self.last_condition, {}
        denial = opposite(steps[0].words, before) if steps[0].kind == "condition" else None
        if steps[0].kind == "condition" and self._read_answer(steps):
            if denial:
                self.draft.leave_unread(steps[0].fragment, "this is read as about the action, not about its condition")
            return
        self.offers = []
        if denial and first.type != "THEN":
            self._read_otherwise(denial, steps)
            return
        link = covered(self.whole, first)
        if first.type != "THEN":
            runs.append([])
        elif not runs:
            raise link.error("follows no action; put one before it, or leave it out")
        elif runs[-1][-1].keys() & {"if", "if_done", "if_not"}:
            self.draft.leave_unread(link, "this is read as following the whole conditional, not as a part of it")
        self.changed_before = self.draft.last_change
        runs[-1].append(self._read_steps(steps))
        if sum(step.kind == "condition" for step in steps) == 1:
            self.last_condition = runs[-1][-1].get("if", {})

    def _read_otherwise(self, denial: Form, steps: list[_Step]) -> None:
        if self.draft.last_change != self.changed_before:
            why = "this is checked anew, so under rules that let it see the action before it, both cases may apply"
            self.draft.leave_unread(steps[0].fragment, why)
        runs = self.cases[-1].runs
        if len(runs[-1]) == 1:  # Otherwise a その後 governs both cases.
            runs.append([])
        runs[-1].append({"if": denial, "then": self._read_steps(steps[1:], 1)})

    def _after_trigger(self, steps: list[_Step]) -> list[_Step]:
        """Drops the event that sets off a 自動 ability. A condition on how things stand is still checked."""
        if not self.awaits_trigger:
            return steps
        self.awaits_trigger = False
        for index, step in enumerate(steps):
            if step.kind == "time" or (step.kind == "condition" and is_event(step.words)):
                pass_over(step.fragment, "the trigger is taken to have happened", self.draft)
                self.draft.mentions_cards = True
                return steps[:index] + steps[index + 1 :]
            if step.kind != "condition":
                break
        return steps

    def _read_answer(self, steps: list[_Step]) -> bool:
        """Reads a sentence that opens with した場合 or しない場合, if that is about the action before it."""
        question, *rest = steps
        answered = [
            (offer, branch)
            for offer, action in self.offers
            if (branch := _branch(question.words, action)) and branch not in offer
        ]
        if answered:
            if len(answered) > 1:
                self.draft.leave_unread(question.fragment, "this is read as answering the nearest ても良い")
            if len(self.offers) > DEEPEST_CONDITIONS:
                raise question.fragment.error(f"nests choices more than {DEEPEST_CONDITIONS} deep; remove some")
            offer, branch = answered[-1]
            offer[branch] = self._read_steps(rest)
            return True
        if self.last_action is None and question.words.find("^(そう)?(した|しない|しなかった)$"):
            raise question.fragment.error("follows no action; put ～しても良い。 before it")
        if self.last_action and not self.offers and _branch(question.words, self.last_action) == "if_done":
            self.draft.leave_unread(question.fragment, "after an action that is not optional this is read as その後")
            self.cases[-1].runs[-1].append(self._read_steps(rest))
            return True
        return False

    def _read_steps(self, steps: list[_Step], depth: int = 0) -> Form:
        """A condition governs the rest of its sentence, and ても良い all the actions since the last condition."""
        parts = []
        for index, step in enumerate(steps):
            if step.kind == "time":
                pass_over(step.fragment, "timing is not modelled; what follows is read as happening now", self.draft)
            elif step.kind == "condition":
                if depth == DEEPEST_CONDITIONS:
                    raise step.fragment.error(f"nests conditions more than {DEEPEST_CONDITIONS} deep; remove some")
                holds = read_condition(step.words, self.draft)
                parts.append({"if": holds, "then": self._read_steps(steps[index + 1 :], depth + 1)})
                return _joined("together", parts)
            else:
                parts.append(read_clause(step.words, step.fragment, self.draft))
        last = steps[-1]
        self.last_action = last.words
        if last.kind != "offer":
            return _joined("together", parts)
        if len(parts) > 1:
            self.draft.leave_unread(last.fragment, "ても良い is read as covering the actions joined to this one too")
        subject = subject_at(self.whole, max(last.fragment.places))
        if subject.player != "you" and (subject.governs or subject.is_topic):
            self.draft.leave_unread(last.fragment, "the option may be the opponent's, but you are read as deciding it")
        offer = {"may": _joined("together", parts)}
        self.offers.append((offer, last.words))
        return offer


def _steps(whole: Passage, sentence: Tree[Token]) -> list[_Step]:
    steps: list[_Step] = []
    topic = whole[:0]
    for tree in sentence.children:
        if isinstance(tree, Token):
            continue
        kind, found = str(tree.data), tokens(tree)
        fragment = covered(whole, found[0], found[-1])
        if kind in ("condition", "time"):
            words = covered(whole, found[0], found[-2])
            while steps and _continues_into_condition(steps[-1]):
                start = steps.pop().fragment
                words, fragment = start + words, start + fragment
            # In 〔X〕は、～場合、～する the bracket belongs to the action.
            if (opening := words.find(_TOPIC)) and (size := len(opening.text)) < len(words.text):
                topic, words, fragment = topic + opening, words[size:], fragment[size:]
        else:
            fragment, topic = topic + fragment, whole[:0]
            words = fragment[: 1 - len(found[-1])] if kind == "offer" else fragment.split_off("(?<=.)、$")[1]
        steps.append(_Step(kind, words, fragment))
    if steps[0].kind == "conjunct" and steps[0].fragment.find(_CONJUNCTION):
        raise steps[0].fragment.error(NO_CONNECTIVE)
    return steps


def _continues_into_condition(step: _Step) -> bool:
    """In ～が攻撃し、ダメージを与えた場合 the first verb is part of the condition, not an action."""
    _, outside = step.fragment.split_off("(?<=〔)[^〕]+")
    acts = outside.find("(〕[をには]|ドロー).*、$") and not outside.find("が")
    return step.kind == "conjunct" and not acts


def _branch(question: Passage, action: Passage) -> str | None:
    """if_done or if_not, where the question repeats the action's verb or stands in for it with そうした."""
    if question.text in ("そうでない", "そうではない"):
        return "if_not"
    stem = re.sub("(する|[しっいん]?[てで]|[うくぐすつぬぶむる])$", "", action.text)
    asked = re.sub("^(この効果で|この効果によって|これにより)?、?([こそ]れを|その[^を]+を)?", "", question.text)
    for size in range(len(asked)):
        repeated, ending = asked[:size], re.fullmatch(_DONE, asked[size:])
        if ending and (stem.endswith(repeated) if repeated not in ("", "そう") else asked[size] == "し"):
            return ending.lastgroup
    return None


def _joined(form: str, parts: list[Form]) -> Form:
    return parts[0] if len(parts) == 1 else {form: parts}
