"""One rule of a revision file: checked as it is loaded, and then applied like any other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from cardproof.models.kit.input.coined import Coined, coined, coining
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.names import find_name
from cardproof.models.kit.input.schema import read_keys
from cardproof.models.kit.input.values import read_list, read_name, read_text
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.written.expressions import RuleReading
from cardproof.queries.revisions.written.formulas import checked, parsed, value_in
from cardproof.queries.revisions.written.heads import VERBS, Head, read_head
from cardproof.queries.revisions.written.mentions import Mentions
from cardproof.queries.revisions.written.names import AnyBoard, InPlay, Thing
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.facts import Fact, Index
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import SILENT, Rule, Ruling
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.expressions import Expression
from cardproof.solver.terms.logic import if_
from cardproof.solver.terms.sorts import FLAG, Sort

KEYS = ("id", "says", *VERBS, "when", "value", "holds", "overrides", "source", "note")
GIVES = {"fact": "value", "choice": "holds"}


@dataclass(frozen=True)
class _Body:
    exports: Mapping[str, Export]
    subject: Export
    variables: tuple[str, ...]
    applies: Expression
    gives: Expression
    overrides: tuple[str, ...] | None
    """As they were written. A replacement has none of its own."""
    place: Callable[[str], str]
    """Names the file, the line and the rule, for one of its keys."""
    mentions: Mentions
    replaced: Rule | None
    """The rule whose place this one takes, if it reads that as `usual`."""
    keywords: tuple[Coined, ...]
    former: Rule | None
    """The rule whose place this one takes."""

    def __call__(self, play: Play[Any], *index: Any) -> Ruling:
        if (is_open := not self.subject.is_open or self.subject.is_open(play, *index)) is True:
            return self._with_its_keywords(play, index)
        as_before = self.former.body(play, *index) if self.former else SILENT
        if is_open is False:
            return as_before
        value: Any
        before: Any = as_before.value
        applies, value = self._with_its_keywords(play, index)
        if applies is False:
            value = before
        elif as_before.applies is not False:
            value = if_(is_open, value, before)
        return Ruling(if_(is_open, applies, as_before.applies), value)

    def _with_its_keywords(self, play: Play[Any], index: Index) -> Ruling:
        if not self.keywords:
            return self._ruling(play, index)
        with coining(self.keywords):
            return self._ruling(play, index)

    def _ruling(self, play: Play[Any], index: Index) -> Ruling:
        bound = zip(self.variables, self.subject.kinds, index, strict=False)
        things = {name: Thing(kind, item) for name, kind, item in bound}
        worked_out: list[Value] = []

        def usual() -> Value:
            if not worked_out:
                worked_out.append(_usual(play, index, self.replaced))
            return worked_out[0]

        reading = RuleReading(self.exports, InPlay(play), things, usual)
        applies = value_in(reading, self.applies, partial(self.place, "when"))
        if applies is False:
            return SILENT
        return Ruling(applies, value_in(reading, self.gives, partial(self.place, GIVES[self.subject.role])))


def _usual(play: Play[Any], index: Index, replaced: Rule | None) -> Any:
    """What the replaced rule gives. Where there is none, or it is silent, play goes on as it would without a rule."""
    value: Any
    otherwise: Any
    applies, value = replaced.body(play, *index) if replaced else SILENT
    if applies is True:
        return value
    if replaced and replaced.verb != "decides":
        otherwise = replaced.subject.neutral if isinstance(replaced.subject, Fact) else True
    else:
        otherwise = play.usual(index)
    return otherwise if applies is False else if_(applies, value, otherwise)


def read_rule(
    value: object,
    exports: Mapping[str, Export],
    source: str,
    place: Callable[[str], str],
    replaceable: Mapping[str, Rule] | None = None,
) -> Rule:
    """A new rule, or one that takes the place of one of `replaceable`. `place` gives a key's file and line."""
    entries = {key: item for key, item in read_keys(value, KEYS).items() if item is not None or key == "when"}
    _require(entries, "id", "id: house.1")
    with at("id"):
        id = read_name(entries["id"])
        old = None if replaceable is None else replaceable[find_name(id, replaceable, translatable("rule"))]
    _require(entries, "says", tr("says: one sentence that states the rule"))
    with at("says"):
        says = " ".join(read_text(entries["says"]).split())
    with at("source"):
        source = read_text(entries.get("source", source))
    verb, subject, variables, only = _read_subject(entries, exports, old)
    key = GIVES[subject.role]
    if stray := {"value", "holds"} & entries.keys() - {key}:
        raise QuestionError(
            tr(
                "a rule that {verb} {subject} has {key!r}; write that instead", verb=verb, subject=subject.name, key=key
            ),
            (stray.pop(),),
        )
    _require(entries, key, tr("{key}: EXPRESSION", key=key))
    things = {name: Thing(kind) for name, kind in zip(variables, subject.kinds, strict=False)}
    sort, what = (subject.sort, subject.name) if key == "value" else (FLAG, "'holds'")
    if verb == "adds" and isinstance(subject.subject, Fact):
        sort, what = subject.subject.part_sort, tr("what is added to {what}", what=what)
    any_board = AnyBoard()
    trial = RuleReading(exports, any_board, things, partial(_any_usual, verb, sort if old else subject.sort, old))
    with at("when"):
        applies = checked(entries.get("when", "true"), trial, FLAG, "'when'")
    with at(key), trial.assuming(applies.tree):
        gives = checked(entries[key], trial, sort, what)
    with at("overrides"):
        if old and "overrides" in entries:
            raise QuestionError(
                tr("a replaced rule keeps its overrides; to change them, remove the rule and add it anew")
            )
        overrides = old.overrides if old else tuple(map(read_name, read_list(entries.get("overrides", []))))
    id = old.id if old else id
    mentions = any_board.mentions.with_numbers_of(applies.tree, gives.tree)
    replaced = old if "usual" in applies.names | gives.names else None
    mentions = mentions.joined(mentions_of(replaced)) if replaced else mentions
    own = None if old else overrides

    def place_of(key: str) -> str:
        return tr("{key}: rule {id}", key=place(key), id=id)

    body = _Body(exports, subject, variables, applies, gives, own, place_of, mentions, replaced, coined(), old)
    assert subject.subject
    return Rule(id, source, says, subject.subject, body, overrides, contributes=verb == "adds").narrowed(only)


def _any_usual(verb: str, sort: Sort | None, old: Rule | None) -> Value:
    if verb == "restricts" and not (old and old.verb == verb):
        raise QuestionError(tr("a choice has no 'usual', but where a restriction is replaced; leave it out"))
    assert sort
    return sort.fresh(0)[0]


def mentions_of(rule: Rule) -> Mentions:
    body = rule.whole_body
    return body.mentions if isinstance(body, _Body) else Mentions.in_python(body)


def formula_of(rule: Rule, *, as_typed: bool = False) -> dict[str, Any] | None:
    """The head, expressions and overrides of a rule from a file: each spelt in one way, or else as it was typed."""
    if not isinstance(body := rule.whole_body, _Body):
        return None
    head = str(Head(rule.verb, body.subject, body.variables, rule.only))
    applies, gives = (each.text if as_typed else each.plainly for each in (body.applies, body.gives))
    formula = {rule.verb: head, "when": applies, GIVES[body.subject.role]: gives}
    if body.overrides is not None:
        return formula | {"overrides": sorted(body.overrides)}
    return formula | {"usual": usual} if body.replaced and (usual := formula_of(body.replaced)) else formula


def _require(entries: Mapping[str, Any], key: str, example: str) -> None:
    if entries.get(key, "") == "":
        raise QuestionError(tr("{key!r} is missing; add '{example}'", key=key, example=example))


def _read_subject(entries: Mapping[str, Any], exports: Mapping[str, Export], old: Rule | None) -> Head:
    verbs = [verb for verb in VERBS if verb in entries]
    kept = head_kept(old, exports) if old else None
    if kept and not verbs:
        return kept
    if len(verbs) != 1:
        raise QuestionError(
            tr("give exactly one of 'decides: FACT[...]', 'adds: FACT[...]' and 'restricts: CHOICE[...]'")
        )
    with at(verbs[0]):
        head = read_head(verbs[0], parsed(entries[verbs[0]]), exports)
        advice = tr("to change that, remove it and add it anew")
        if kept and head.subject is not kept.subject:
            raise QuestionError(
                tr(
                    "the rule is about {subject}, not {other}; {advice}",
                    subject=kept.subject.name,
                    other=head.subject.name,
                    advice=advice,
                )
            )
        if kept and head.verb != kept.verb:
            raise QuestionError(
                tr("the rule has {verb!r}, not {other!r}; {advice}", verb=kept.verb, other=head.verb, advice=advice)
            )
    return head


def head_kept(old: Rule, exports: Mapping[str, Export]) -> Head:
    """A file cannot maximise, so what takes the place of such a rule is a restriction."""
    subject = next((each for each in exports.values() if each.subject is old.subject), None)
    if not subject:
        raise QuestionError(
            tr(
                "{old} is about {subject}, which is not exported; it can only be removed",
                old=old.id,
                subject=old.subject.name,
            )
        )
    return Head("restricts" if subject.role == "choice" else old.verb, subject, subject.index, old.only)
