"""A sentence as its steps: the conditions, times and actions that its connectives join."""

import re
from typing import NamedTuple

from lark import Token, Tree

from cardproof.models.vision.text.grammar import covered, tokens
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.selectors import BRACKET
from cardproof.models.vision.text.wording import NO_CONNECTIVE

_TOPIC = f"^{BRACKET}(と{BRACKET})*は、?"
# 続けて、 and 従って、 end as verbs do, but open a sentence with nothing to act on.
_CONJUNCTION = "^[^ぁ-ん]?[ぁ-ん]+、?$"
_DONE = "(?P<if_done>[しっいん]?[ただ])|(?P<if_not>[かがさしたなばまらわ]?(ない|なかった))"


class Step(NamedTuple):
    kind: str
    words: Passage
    """Without the connective that ends it, but with its verb's ending."""
    fragment: Passage


def read_steps(whole: Passage, sentence: Tree[Token]) -> list[Step]:
    steps: list[Step] = []
    topic = whole[:0]
    for tree in sentence.children:
        if isinstance(tree, Token):
            continue
        kind, found = str(tree.data), tokens(tree)
        fragment = covered(whole, found[0], found[-1])
        if kind in ("condition", "time"):
            words = covered(whole, found[0], found[-2])
            while steps and _continues_into(steps[-1], kind):
                start = steps.pop().fragment
                words, fragment = start + words, start + fragment
            # In 〔X〕は、～場合、～する the bracket belongs to the action.
            if (opening := words.find(_TOPIC)) and (size := len(opening.text)) < len(words.text):
                topic, words, fragment = topic + opening, words[size:], fragment[size:]
            if kind == "condition" and steps and steps[-1].kind == kind and words.find("^(または|又は|もしくは)"):
                start = steps.pop().fragment
                words, fragment = start + words, start + fragment
        else:
            fragment, topic = topic + fragment, whole[:0]
            words = (
                fragment[: 1 - len(found[-1])]
                if kind == "offer"
                else fragment.split_off("(?<=[てで])から、?$|(?<=.)、$")[1]
            )
        steps.append(Step(kind, words, fragment))
    if steps[0].kind == "conjunct" and steps[0].fragment.find(_CONJUNCTION):
        raise steps[0].fragment.error(NO_CONNECTIVE)
    return steps


def _continues_into(step: Step, kind: str) -> bool:
    """In ～が攻撃し、ダメージを与えた場合 the first verb is part of the condition, not an action."""
    _, outside = step.fragment.split_off("(?<=〔)[^〕]+")
    acts = outside.find("(〕[をには]|ドロー).*、$") and not outside.find("が")
    acts = acts or outside.find("以下の効果の[1-9]を、$") or (kind == "time" and outside.find("^[^が]*を[^が]*、$"))
    return step.kind == "conjunct" and not acts


def branch(question: Passage, action: Passage) -> str | None:
    """if_done or if_not, where the question repeats the action's verb or stands in for it with そうした."""
    if question.text in ("そうでない", "そうではない"):
        return "if_not"
    if question.text == "その":
        return "if_done"
    stem = re.sub("(する|[しっいん]?[てで]|[うくぐすつぬぶむる])$", "", action.text)
    asked = re.sub("^(この効果で|この効果によって|これにより)?、?([こそ]れを|その[^を]+を)?", "", question.text)
    asked = re.sub("^場に(?=出)", "", asked)
    for size in range(len(asked)):
        repeated, ending = asked[:size], re.fullmatch(_DONE, asked[size:])
        if ending and (stem.endswith(repeated) if repeated not in ("", "そう") else asked[size] == "し"):
            return ending.lastgroup
    return None
