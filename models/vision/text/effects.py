"""From sentences and their connectives to one effect."""

import re
from dataclasses import dataclass, field

from lark import Token, Tree

from cardproof.models.vision.text.clauses import read_clause, read_targets
from cardproof.models.vision.text.conditions import is_event, opposite, read_condition
from cardproof.models.vision.text.grammar import covered, parse, tokens
from cardproof.models.vision.text.headings import read_heading, read_keywords, split_heading
from cardproof.models.vision.text.modes import POINTER, Case, Modes, joined
from cardproof.models.vision.text.passage import Passage, read_passage
from cardproof.models.vision.text.reading import Bearing, Draft, Form, Reading
from cardproof.models.vision.text.remarks import is_remark, read_remark, says_what_x_is
from cardproof.models.vision.text.selectors import pass_over, take_for_granted
from cardproof.models.vision.text.steps import Step, branch, read_steps
from cardproof.models.vision.text.subjects import subject_at
from cardproof.plugin.reading import QuestionError, shown
from cardproof.plugin.writing import tr, translatable

DEEPEST_CONDITIONS = 6

_ASIDE = r"(?:\(_*\))++(?!:)"
_IDLE_ASIDE = r"\(((小数点以下|端数)は?切り?(上げ|捨て|下げ)る?|[0-9X]+)\)"
_GRANTS = "以下の(効果|能力|記述|テキスト)を(得|持|与え)|以下に変更"
_MORE_THAN_AN_EVENT = "[いきしちみりえけせてれずく]、(?!または)|かつ|且つ|(いる|ある|いない)(状態|間|時|とき)"
_ABOUT_EARLIER_CARDS = "^(この効果(で|によ)|そ[のれ](?!後)|残り)[^〔]*$"


def read_card_text(text: str) -> Reading:
    """Reads one ability. Whatever the effect does not model exactly is listed in `unread`, or else refused."""
    if not isinstance(text, str):
        raise QuestionError(tr("card text must be a string, not {text}", text=shown(text)))
    passage, slips = read_passage(text)
    heading, body = split_heading(passage)
    asides, whole = body.split_off(_ASIDE)
    draft = Draft(whole)
    read_heading(*heading, draft)
    parts = parse(whole).children
    modes = Modes([part[0] for part in parts if isinstance(part, Token) and part.type == "MODE"])
    sentences = [part for part in parts if not isinstance(part, Token)]
    ability = _Ability(whole, draft, modes, draft.is_automatic, is_one_rule=draft.is_automatic and len(sentences) == 1)
    for part in parts:
        if isinstance(part, Token):
            ability.read_mark(part)
        else:
            ability.read_sentence(part)
    if not ability.draft.clauses:
        if not whole:
            raise QuestionError(
                tr("the text has no action to resolve; write one, as in 目標の〔キャラクター1枚〕を破棄する。")
            )
        raise whole.error(
            translatable(
                "{words} at character {place} has no action to resolve; "
                "write one, as in 目標の〔キャラクター1枚〕を破棄する。"
            )
        )
    for aside in asides:
        if not re.fullmatch(_IDLE_ASIDE, aside.plain) and not ability.is_idle(aside):
            draft.leave_unread(aside, translatable("words in parentheses are not read"))
    for sentence in ability.values:
        if draft.variables:
            pass_over(sentence, translatable("the value of X is not worked out"), draft)
        else:
            take_for_granted(sentence, draft)
    return draft.finished(modes.effect(ability.cases, draft), slips)


@dataclass
class _Ability:
    whole: Passage
    draft: Draft
    modes: Modes
    awaits_trigger: bool
    is_one_rule: bool
    """A 自動 ability of one sentence, which is its action even if it reads like a remark."""
    cases: list[Case] = field(default_factory=lambda: [Case()])
    offers: list[tuple[Form, Passage]] = field(default_factory=list)
    """Each ても良い that a した場合 could still answer."""
    last_action: Passage | None = None
    last_condition: Form = field(default_factory=dict)
    """The only condition of the sentence before, which いない場合 or そうでない場合 could deny."""
    changed_before: str = ""
    """`draft.last_change` when that sentence began."""
    values: list[Passage] = field(default_factory=list)
    """The sentences that say what X is, which tells only if a bracket counts by it."""
    labels: list[Passage] = field(default_factory=list)

    def is_idle(self, aside: Passage) -> bool:
        """It stands within a keyword, as in 【抵抗（２）】."""
        return any(min(label.places) < min(aside.places) < max(label.places) for label in self.labels)

    def read_mark(self, mark: Token) -> None:
        words = covered(self.whole, mark)
        if mark.type in ("CASE", "MODE"):
            self.cases.append(Case(words if mark.type == "MODE" else words.split_off(r"^・|[….]+$")[1] or words))
            self.offers, self.last_action, self.last_condition = [], None, {}
            if self.modes.named_before is not None:
                del self.draft.named[self.modes.named_before :]
                self.draft.lost_changes = [
                    each for each in self.draft.lost_changes if each.clause in dict(self.draft.named)
                ]
        elif mark.type == "GRANTED":
            if self.whole[: mark.start_pos].find(_GRANTS):
                self.draft.lose_change(words)
            else:
                self.draft.leave_unread(words, translatable("a quoted ability is not read"))
        elif self.draft.clauses:
            raise words.error(
                translatable("{words} at character {place} begins a second ability; ask about one ability at a time")
            )
        elif mark.type == "HEADER":
            self.awaits_trigger = "自動" in str(words)
            self.draft.leave_unread(words, translatable("the timing is taken to be right and the cost to be paid"))
        else:
            self.labels.append(words)
            read_keywords(words, self.draft)

    def _read_remark(self, sentence: Passage) -> bool:
        """Reads a sentence that makes no clause but for its targets, if this is one."""
        is_value = says_what_x_is(sentence)
        points_at_cases = not self.modes.numbers and sentence.find(f"^[^〔]*({POINTER})")
        if self.is_one_rule or not (is_value or points_at_cases or is_remark(sentence)):
            return False
        self.cases[-1].runs += [[clause] for clause in read_targets(sentence, self.draft)]
        if is_value:
            self.values.append(sentence)
        elif is_remark(sentence):
            read_remark(sentence, self.draft)
        else:
            pass_over(sentence, translatable("which of the listed cases applies is not modelled"), self.draft)
        return True

    def read_sentence(self, tree: Tree[Token]) -> None:
        found = tokens(tree)
        if self._read_remark(covered(self.whole, found[0], found[-1])):
            return
        steps, link = self._after_trigger(read_steps(self.whole, tree)), found[0]
        # ～場合、以下の効果の1を、～場合、以下の効果の2を解決する is as good as two sentences.
        ends = [place + 1 for place, step in enumerate(steps[:-1]) if step.words.find("以下の効果の[1-9]を$")]
        for start, end in zip([0, *ends], [*ends, len(steps)], strict=True):
            self._read_statement(steps[start:end], covered(self.whole, link) if link.type == "THEN" else None)

    def _read_statement(self, steps: list[Step], link: Passage | None) -> None:
        """`link` is the その後 before it, if any."""
        runs = self.cases[-1].runs
        before, self.last_condition = self.last_condition, {}
        denial = opposite(steps[0].words, before) if steps[0].kind == "condition" else None
        if steps[0].kind == "condition" and self._read_answer(steps):
            if denial:
                self._doubt(
                    steps[0].fragment, translatable("this is read as about the action, not about its condition")
                )
            return
        self.offers = []
        if denial and not link:
            self._read_otherwise(denial, steps)
            return
        if not link:
            if runs and steps[0].kind != "condition" and steps[0].fragment.find(_ABOUT_EARLIER_CARDS):
                self._doubt(
                    steps[0].fragment,
                    translatable("this is read as standing alone, whatever became of what it speaks of"),
                )
            runs.append([])
        elif not runs:
            raise link.error(
                translatable("{words} at character {place} follows no action; put one before it, or leave it out")
            )
        elif runs[-1][-1].keys() & {"if", "if_done", "if_not"}:
            self._doubt(link, translatable("this is read as following the whole conditional, not as a part of it"))
        self.changed_before = self.draft.last_change
        runs[-1].append(self._read_steps(steps))
        if sum(step.kind == "condition" for step in steps) == 1 and "if" not in runs[-1][-1].get("then", {}):
            self.last_condition = runs[-1][-1].get("if", {})

    def _doubt(self, connective: Passage, why: str) -> None:
        self.draft.leave_unread(connective, why, Bearing.RESOLUTION)

    def _read_otherwise(self, denial: Form, steps: list[Step]) -> None:
        if self.draft.last_change != self.changed_before:
            why = translatable(
                "this is checked anew, so under rules that let it see the action before it, both cases may apply"
            )
            self._doubt(steps[0].fragment, why)
        runs = self.cases[-1].runs
        if len(runs[-1]) == 1:  # Otherwise a その後 governs both cases.
            runs.append([])
        runs[-1].append({"if": denial, "then": self._read_steps(steps[1:], 1)})

    def _after_trigger(self, steps: list[Step]) -> list[Step]:
        """Drops the event that sets off a 自動 ability. A condition on how things stand is still checked."""
        if not self.awaits_trigger:
            return steps
        self.awaits_trigger = False
        for index, step in enumerate(steps):
            if step.words.find("目標の〔"):
                break
            if step.kind == "time" or (step.kind == "condition" and is_event(step.words)):
                if step.words.find(_MORE_THAN_AN_EVENT):
                    pass_over(
                        step.fragment,
                        translatable("all of this is taken to be a trigger that has happened"),
                        self.draft,
                    )
                else:
                    take_for_granted(step.fragment, self.draft)
                self.draft.mentions_cards = True
                return steps[:index] + steps[index + 1 :]
            if step.kind != "condition":
                break
        return steps

    def _read_answer(self, steps: list[Step]) -> bool:
        """Reads a sentence that opens with した場合 or しない場合, if that is about the action before it."""
        question, *rest = steps
        answered = [
            (offer, key)
            for offer, action in self.offers
            if (key := branch(question.words, action)) and key not in offer
        ]
        if answered:
            if len(answered) > 1:
                self._doubt(question.fragment, translatable("this is read as answering the nearest ても良い"))
            if len(self.offers) > DEEPEST_CONDITIONS:
                raise question.fragment.error(
                    translatable("{words} at character {place} nests choices more than {most} deep; remove some"),
                    most=DEEPEST_CONDITIONS,
                )
            offer, key = answered[-1]
            offer[key] = self._read_steps(rest)
            return True
        if self.last_action is None and question.words.find("^(そう)?(した|しない|しなかった)$"):
            raise question.fragment.error(
                translatable("{words} at character {place} follows no action; put ～しても良い。 before it")
            )
        if self.last_action and not self.offers and branch(question.words, self.last_action) == "if_done":
            self._doubt(question.fragment, translatable("after an action that is not optional this is read as その後"))
            self.cases[-1].runs[-1].append(self._read_steps(rest))
            return True
        return False

    def _read_steps(self, steps: list[Step], depth: int = 0) -> Form:
        """A condition governs the rest of its sentence, and ても良い all the actions since the last condition."""
        parts: list[Form] = []
        self.draft.in_hand = None
        for index, step in enumerate(steps):
            if step.kind in ("time", "condition"):
                parts += read_targets(step.words, self.draft)
            if step.kind == "time":
                why = translatable("timing is not modelled; what follows is read as happening now")
                has_target = any(each.words.find("目標の〔") for each in steps[index:])
                pass_over(step.fragment, why, self.draft, Bearing.ANYTHING if has_target else Bearing.RESOLUTION)
                self.draft.in_hand = None
            elif step.kind == "condition":
                conditions = read_condition(step.words, self.draft)
                if depth + sum("says" not in each for each in conditions[1:]) >= DEEPEST_CONDITIONS:
                    raise step.fragment.error(
                        translatable(
                            "{words} at character {place} nests conditions more than {most} deep; remove some"
                        ),
                        most=DEEPEST_CONDITIONS,
                    )
                if depth and parts:
                    self._doubt(
                        step.fragment,
                        translatable("this is read as within the condition before it, not as another case"),
                    )
                governed = self._read_steps(steps[index + 1 :], depth + 1)
                for condition in reversed(conditions):
                    governed = {"if": condition, "then": governed}
                return joined("together", [*parts, governed])
            elif len(self.cases) == 1 and self.modes.could_point(step.words):
                parts.append(self.modes.point(step.words, self.draft))
            else:
                parts.append(read_clause(step.words, step.fragment, self.draft))
                if index and steps[index - 1].fragment.find("[てで]から、?$") and step.words.find("〔"):
                    self._doubt(
                        steps[index - 1].fragment,
                        translatable("てから is read as し、, so neither action happens alone"),
                    )
        last = steps[-1]
        self.last_action = last.words
        if last.kind != "offer":
            return joined("together", parts)
        if len(parts) > 1:
            self._doubt(last.fragment, translatable("ても良い is read as covering the actions joined to this one too"))
        subject = subject_at(self.whole, max(last.fragment.places))
        if subject.player != "you" and (subject.governs or subject.is_topic):
            self._doubt(
                last.fragment, translatable("the option may be the opponent's, but you are read as deciding it")
            )
        offer = {"may": joined("together", parts)}
        self.offers.append((offer, last.words))
        return offer
