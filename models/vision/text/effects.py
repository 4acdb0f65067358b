"""From sentences and their connectives to one effect."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lark import Token, Tree

from cardproof.models.vision.text.clauses import NO_CONNECTIVE, read_clause
from cardproof.models.vision.text.conditions import is_event, opposite, read_condition, unknown_condition
from cardproof.models.vision.text.grammar import covered, parse, tokens
from cardproof.models.vision.text.headings import read_heading, read_keywords, split_heading
from cardproof.models.vision.text.passage import Passage, read_passage
from cardproof.models.vision.text.reading import Bearing, Draft, Form, Reading
from cardproof.models.vision.text.selectors import BRACKET, pass_over, take_for_granted
from cardproof.models.vision.text.subjects import subject_at
from cardproof.plugin.reading import QuestionError, shown

DEEPEST_CONDITIONS = 6

_ASIDE = r"(?:\(_*\))++(?!:)"
_TOPIC = f"^{BRACKET}は、?"
# 続けて、 and 従って、 end as verbs do, but open a sentence with nothing to act on.
_CONJUNCTION = "^[^ぁ-ん]?[ぁ-ん]+、?$"
_ROUNDING = "[(（] ?(小数点以下|端数)は?切り?(上げ|捨て|下げ)る? ?[)）]"
_VARIABLE = (
    "^(また、?)?[XY](の値)?(は|が.*に等しい$)|^[XY]と[XY]は(?!.*目標)"
    "|^(但し|ただし)、?[XY]の最[大小低高]値は[0-9]+と(する|なる)$"
)
_LASTING = "^(以後|以降)"
_WHEN = (
    "(あなた|自分|相手|プレイヤー|ターン|[ァ-ー]{1,9}?フェイズ|戦闘|干渉|タイミング|(スペル|コマンド)カード"
    "|まで|つき|の(?!み)|[0-9一度回枚にで中、])"
)
# Sentences on when, and how often, the effect may be played. It is taken to be played at such a time.
_TIMING = (
    f"^((但し|ただし|また)、?)?(この効果|〔?このカード〕?)は、?((?>{_WHEN}+)(しか|のみ)、?(プレイ|使用|解決)(する(こと|事)[がは])?"
    "(出来ない|できない|出来る|できる|されない|しない)|重複しない|累積しない)$"
)
# Other sentences that say something about the effect rather than do something.
_REMARKS = {
    "^(但し|ただし)": "a proviso is not modelled, and the rest is read as if it were not there",
    f"{_LASTING}.*(〔|場合|時に)": "a lasting change is not modelled",
    "(しか|のみ)、?(プレイ|使用)(する(こと|事)[がは])?(出来|でき)(ない|る)$": "a limit on playing is taken to be met",
    "^この効果(は.*(重複しない|累積しない|無効[にと]なる)$|で?は[^〔]*$|のコスト)": (
        "a remark on the effect is not modelled"
    ),
    "^[^〔]*以下の[^〔]*(解決する|行う|選ぶ|適用する)$": "which of the listed cases applies is not modelled",
}
_MORE_THAN_AN_EVENT = "[いきしちみりえけせてれずく]、(?!または)|かつ|且つ|(いる|ある|いない)(状態|間|時|とき)"
_ABOUT_EARLIER_CARDS = "^(この効果(で|によ)|そ[のれ](?!後)|残り)[^〔]*$"
_DONE = "(?P<if_done>[しっいん]?[ただ])|(?P<if_not>[かがさしたなばまらわ]?(ない|なかった))"


def read_card_text(text: str) -> Reading:
    """Reads one ability. Whatever the effect does not model exactly is listed in `unread`, or else refused."""
    if not isinstance(text, str):
        raise QuestionError(f"card text must be a string, not {shown(text)}")
    heading, body = split_heading(read_passage(text))
    asides, whole = body.split_off(_ASIDE)
    draft = Draft(whole)
    read_heading(*heading, draft)
    ability = _Ability(whole, draft, awaits_trigger=draft.is_automatic)
    for part in parse(whole, "text").children:
        if isinstance(part, Token):
            ability.read_mark(part)
        else:
            ability.read_sentence(part)
    if not ability.draft.clauses:
        problem = "has no action to resolve; write one, as in 目標の〔キャラクター1枚〕を破棄する。"
        raise whole.error(problem) if whole else QuestionError(f"the text {problem}")
    for aside in asides:
        if not re.fullmatch(_ROUNDING, str(aside)) and not ability.is_idle(aside):
            draft.leave_unread(aside, "words in parentheses are not read")
    for sentence in ability.values:
        if draft.variables:
            pass_over(sentence, "the value of X is not worked out", draft)
        else:
            take_for_granted(sentence, draft)
    return draft.finished(ability.effect())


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
    values: list[Passage] = field(default_factory=list)
    """The sentences that say what X is, which tells only if a bracket counts by it."""
    labels: list[Passage] = field(default_factory=list)

    def is_idle(self, aside: Passage) -> bool:
        """It stands within a keyword, as in 【抵抗（２）】."""
        return any(min(label.places) < min(aside.places) < max(label.places) for label in self.labels)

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
            if self.whole[: mark.start_pos].find("以下の(効果|能力|記述)を(得る|持つ|与える)[^〔]*$"):
                self.draft.lose_change(words)
            else:
                self.draft.leave_unread(words, "a quoted ability is not read")
        elif self.draft.clauses:
            raise words.error("begins a second ability; ask about one ability at a time")
        elif mark.type == "HEADER":
            self.awaits_trigger = "自動" in str(words)
            self.draft.leave_unread(words, "the timing is taken to be right and the cost to be paid")
        else:
            self.labels.append(words)
            read_keywords(words, self.draft)

    def _read_remark(self, sentence: Passage) -> bool:
        """Reads a sentence that makes no clause, if this is one."""
        if sentence.find(_TIMING):
            return True
        if sentence.find(_VARIABLE):
            self.values.append(sentence)
        elif why := next((why for pattern, why in _REMARKS.items() if sentence.find(pattern)), None):
            pass_over(sentence, why, self.draft)
        elif sentence.find(_LASTING):
            self.draft.lose_change(sentence)
        else:
            return False
        return True

    def read_sentence(self, tree: Tree[Token]) -> None:
        found = tokens(tree)
        first = found[0]
        if self._read_remark(covered(self.whole, first, found[-1])):
            return
        steps = self._after_trigger(_steps(self.whole, tree))
        runs = self.cases[-1].runs
        before, self.last_condition = self.last_condition, {}
        denial = opposite(steps[0].words, before) if steps[0].kind == "condition" else None
        if steps[0].kind == "condition" and self._read_answer(steps):
            if denial:
                self._doubt(steps[0].fragment, "this is read as about the action, not about its condition")
            return
        self.offers = []
        if denial and first.type != "THEN":
            self._read_otherwise(denial, steps)
            return
        link = covered(self.whole, first)
        if first.type != "THEN":
            if runs and steps[0].kind != "condition" and steps[0].fragment.find(_ABOUT_EARLIER_CARDS):
                self._doubt(steps[0].fragment, "this is read as standing alone, whatever became of what it speaks of")
            runs.append([])
        elif not runs:
            raise link.error("follows no action; put one before it, or leave it out")
        elif runs[-1][-1].keys() & {"if", "if_done", "if_not"}:
            self._doubt(link, "this is read as following the whole conditional, not as a part of it")
        self.changed_before = self.draft.last_change
        runs[-1].append(self._read_steps(steps))
        if sum(step.kind == "condition" for step in steps) == 1:
            self.last_condition = runs[-1][-1].get("if", {})

    def _doubt(self, connective: Passage, why: str) -> None:
        self.draft.leave_unread(connective, why, Bearing.RESOLUTION)

    def _read_otherwise(self, denial: Form, steps: list[_Step]) -> None:
        if self.draft.last_change != self.changed_before:
            why = "this is checked anew, so under rules that let it see the action before it, both cases may apply"
            self._doubt(steps[0].fragment, why)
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
                if step.words.find(_MORE_THAN_AN_EVENT):
                    pass_over(step.fragment, "all of this is taken to be a trigger that has happened", self.draft)
                else:
                    take_for_granted(step.fragment, self.draft)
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
                self._doubt(question.fragment, "this is read as answering the nearest ても良い")
            if len(self.offers) > DEEPEST_CONDITIONS:
                raise question.fragment.error(f"nests choices more than {DEEPEST_CONDITIONS} deep; remove some")
            offer, branch = answered[-1]
            offer[branch] = self._read_steps(rest)
            return True
        if self.last_action is None and question.words.find("^(そう)?(した|しない|しなかった)$"):
            raise question.fragment.error("follows no action; put ～しても良い。 before it")
        if self.last_action and not self.offers and _branch(question.words, self.last_action) == "if_done":
            self._doubt(question.fragment, "after an action that is not optional this is read as その後")
            self.cases[-1].runs[-1].append(self._read_steps(rest))
            return True
        return False

    def _read_steps(self, steps: list[_Step], depth: int = 0) -> Form:
        """A condition governs the rest of its sentence, and ても良い all the actions since the last condition."""
        parts: list[Form] = []
        for index, step in enumerate(steps):
            if step.kind == "time":
                pass_over(step.fragment, "timing is not modelled; what follows is read as happening now", self.draft)
            elif step.kind == "condition":
                if depth == DEEPEST_CONDITIONS:
                    raise step.fragment.error(f"nests conditions more than {DEEPEST_CONDITIONS} deep; remove some")
                conditions = read_condition(step.words, self.draft)
                governed = self._read_steps(steps[index + 1 :], depth + 1)
                for condition in reversed(conditions):
                    governed = {"if": condition, "then": governed}
                return _joined("together", [*parts, governed])
            else:
                parts.append(read_clause(step.words, step.fragment, self.draft))
        last = steps[-1]
        self.last_action = last.words
        if last.kind != "offer":
            return _joined("together", parts)
        if len(parts) > 1:
            self._doubt(last.fragment, "ても良い is read as covering the actions joined to this one too")
        subject = subject_at(self.whole, max(last.fragment.places))
        if subject.player != "you" and (subject.governs or subject.is_topic):
            self._doubt(last.fragment, "the option may be the opponent's, but you are read as deciding it")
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
