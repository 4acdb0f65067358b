"""From a mapping to a checked question."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from cardproof.models.kit.cards import LookedUp, card_files
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import Coined, coined, coining
from cardproof.models.kit.input.errors import Path, QuestionError, at, shown
from cardproof.models.kit.input.names import folded, nearest
from cardproof.models.kit.input.schema import Scenario, read_keys
from cardproof.models.kit.input.values import read_entries, read_list, read_member, read_one_of, read_text, read_whole
from cardproof.models.kit.omissions import Omission, Unread, beyond_the_last_lap
from cardproof.models.kit.output.wording import listing, named_or_counted
from cardproof.models.kit.registry import game_names
from cardproof.queries.games.finding import game_named
from cardproof.queries.questions.labels import label_for
from cardproof.queries.reading.files import EACH, NEW_KEYWORDS, QUESTION_KEYS, TOP, is_game, is_revision
from cardproof.queries.revisions.additions import keywords_of, together
from cardproof.queries.revisions.keywords import read_keywords
from cardproof.queries.revisions.loading import is_from_file, rules_named
from cardproof.solver.ground.setting import Setting
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.facts import Board, GivenKey, spelt
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.expressions import Expression
from cardproof.solver.terms.sorts import OneOf, Sort

VERBS = ("best", "resolve", "can", "prove", "plays", "pareto", "odds")
MAX_TOP = 100


@dataclass(frozen=True)
class Formula:
    """An expression, and its place in the question."""

    expression: Expression
    path: Path

    @classmethod
    def read(cls, value: object, *path: str | int) -> "Formula":
        with at(*path):
            if isinstance(value, Mapping):
                raise QuestionError(tr("YAML read this expression as a mapping; put it in quotes"))
            return cls(Expression.parse(str(value) if isinstance(value, bool) else read_text(value)), path)

    def __str__(self) -> str:
        return self.expression.text


@dataclass(frozen=True)
class Question:
    name: str | None
    game: Game[Any, Any]
    setting: Setting[Any]
    verb: str
    argument: object
    """What follows the verb in `ask`. Each verb reads its own."""
    require: tuple[Formula, ...]
    warnings: tuple[str, ...]
    unread: tuple[Unread, ...]
    omissions: tuple[Omission, ...]
    scenario: Scenario[Any]
    keywords: tuple[Coined, ...]
    """Those that are coined. Whatever reads its text later must be `coining` them."""
    top: int | None = None
    """How many of the best moves to list."""


def peek(question: object, key: str) -> Any:
    """One entry of a question that may not be valid, under any spelling of its key."""
    if not isinstance(question, Mapping):
        return None
    return next((value for written, value in question.items() if folded(str(written)) == key), None)


def game_in(question: object) -> Game[Any, Any] | None:
    """None if it names no installed game, which is reported when the question is asked."""
    try:
        return game_named(peek(question, "game"))
    except QuestionError:
        return None


def with_rules(question: Mapping[str, Any], rules: object) -> dict[str, Any]:
    return with_key(question, "rules", rules)


def asks_for_best(question: object) -> bool:
    """False too if its verb or game cannot be read."""
    try:
        return _ask_in(question)[0] == "best"
    except QuestionError:
        return False


def with_top(question: Mapping[str, Any], top: object) -> Mapping[str, Any]:
    """Any verb but `best` is left as it is."""
    return with_key(question, "ask", {"best": _ask_in(question)[1], TOP: top}) if asks_for_best(question) else question


def _ask_in(question: object) -> tuple[str, object, object]:
    ask = peek(question, "ask")
    return _read_ask(game_named(peek(question, "game")).default_ask if ask is None else ask)


def with_key(question: Mapping[str, Any], key: str, value: object) -> dict[str, Any]:
    """In place of any spelling of that key."""
    changed = copy(question) if isinstance(question, dict) else dict(question)  # a copy keeps its line numbers
    for written in [each for each in changed if folded(str(each)) == key and each != key]:
        del changed[written]
    changed[key] = value
    return changed


def general_keys(game: Game[Any, Any]) -> tuple[str, ...]:
    """Those of a question that are not its scenario's."""
    return *QUESTION_KEYS, *(each for each in (TOP, EACH) if each not in game.scenario.key_names())


def read_question(mapping: object, cards: object = None) -> Question:
    if not isinstance(mapping, Mapping):
        raise QuestionError(
            tr("a question is a mapping with a 'game' and a scenario, and this is {mapping}", mapping=shown(mapping))
        )
    game = _read_game(mapping)
    if is_revision(mapping) and not any(peek(mapping, key) for key in game.scenario.key_names()):
        raise QuestionError(tr("this is a revision file, not a question; give its path as a question's 'rules'"))
    entries = read_keys(mapping, (*general_keys(game), *game.scenario.key_names()))
    general = {key: entries.pop(key, None) for key in general_keys(game)}
    if general.get(EACH) is not None:
        raise QuestionError(tr("this question has an answer for each card; use ask_many, or `cardproof ask`"), (EACH,))
    with at("rules"):
        rules = _read_rules(game, general["rules"])
    with at(NEW_KEYWORDS):
        keywords = together(keywords_of(rules), _read_new_keywords(game, general[NEW_KEYWORDS]))
    with coining(keywords):
        return _read_under(game, rules, entries, general, cards)


def _read_under(
    game: Game[Any, Any], rules: RuleSet, entries: Mapping[str, Any], general: Mapping[str, Any], cards: object
) -> Question:
    looked_up = game.look_up(game.scenario.read(entries), lambda: card_files(cards))
    looked_up = replace(looked_up, scenario=game.framed_by(game.ready_for(looked_up.scenario, rules), general))
    board = game.lay_out(looked_up.scenario)
    if cards is not None:
        looked_up = _with_cards_ignored(game, board, looked_up, cards)
    with at("name"):
        name = None if general["name"] is None else read_text(general["name"])
    scenario, cautions = game.under_rules(looked_up.scenario, board, rules)
    board = board if scenario is looked_up.scenario else game.lay_out(scenario)
    with at("as"):
        side = game.sides[0] if general["as"] is None else label_for(game, general["as"], game.sides)
        asker = read_one_of(side, game.sides, translatable("side"))
    with at("choices"):
        pins, warnings = game.read_choices(board, rules, {} if general["choices"] is None else general["choices"])
    with at("unknowns"):
        unknowns = _read_unknowns(game, board, general["unknowns"])
    with at("ask"):
        verb, argument, top = _read_ask(game.default_ask if general["ask"] is None else general["ask"])
        top = _read_top(top, verb)
    top = top or _read_top(general.get(TOP), verb)
    conditions = [] if general["require"] is None else read_list(general["require"])
    require = tuple(Formula.read(condition, "require", place) for place, condition in enumerate(conditions))
    setting = Setting(rules, board, asker, game.wellformed, game.prefer, pins, unknowns, game.usual, game.guess)
    unread = tuple(map(Unread.of, (*looked_up.unread, *game.unread(board))))
    omissions = (*looked_up.omissions, *game.omissions(board), *beyond_the_last_lap(rules, board))
    if idle := [each.name for each in coined() if each not in keywords_of(rules)]:
        cautions = [
            *cautions,
            tr("The rules {rules} give no new meaning to {idle}.", rules=rules.name, idle=listing(idle)),
        ]
    warnings = (*looked_up.warnings, *cautions, *warnings)
    return Question(name, game, setting, verb, argument, require, warnings, unread, omissions, scenario, coined(), top)


def _read_new_keywords(game: Game[Any, Any], value: object) -> list[Coined]:
    """One that the game plays keeps its meaning, unless the rules coin it too."""
    keywords = [] if value is None else [keyword for keyword, _ in read_keywords(game, value)]
    return [each for each in keywords if not (game.coinage and game.coinage.replaces(each))]


def _with_cards_ignored(game: Game[Any, Any], board: Board, looked_up: LookedUp[Any], cards: object) -> LookedUp[Any]:
    """Whoever gives card files expects a card that is only named to be the real one."""
    named = list(game.only_named(board))
    if game.reads_cards:
        named = [name for name in named if game.is_a_card(name, card_files(cards))]
    else:
        warning = tr(
            "The game {game} looks up no cards, so --cards is ignored: a card has only what is stated.", game=game.name
        )
        looked_up = replace(looked_up, warnings=[warning])
    left_out = [Omission(tr("any real text of {cards}", cards=named_or_counted(named, "cards")))] if named else []
    return replace(looked_up, omissions=[*looked_up.omissions, *left_out])


def _read_game(mapping: Mapping[Any, Any]) -> Game[Any, Any]:
    if (name := peek(mapping, "game")) is not None:
        with at("game"):
            return game_named(name)
    if is_game(mapping):
        raise QuestionError(tr("this is a game's file, not a question; give its path as a question's 'game'"))
    misspelt = nearest("game", [str(key) for key in mapping if folded(str(key)) not in QUESTION_KEYS], cutoff=0.7)
    if misspelt:
        raise QuestionError(tr("unknown key {misspelt!r}; did you mean 'game'?", misspelt=misspelt), (misspelt,))
    raise QuestionError(tr("'game' is missing; add it, with one of: {game_names}", game_names=", ".join(game_names())))


def _read_rules(game: Game[Any, Any], wanted: object) -> RuleSet:
    rules = rules_named(game, wanted)
    if is_from_file(game, rules):
        try:
            for rule in rules.rules.values():
                rules.about(rule.subject)
        except RuleError as error:
            raise QuestionError(
                tr("{wanted}: {error}; remove one of those overrides", wanted=wanted or game.address, error=error)
            ) from None
    return rules


def _read_top(value: object, verb: str) -> int | None:
    if value is None:
        return None
    with at(TOP):
        if verb != "best":
            raise QuestionError(
                tr("{top!r} lists the runners-up of 'best', and this asks {verb!r}; remove it", top=TOP, verb=verb)
            )
        return read_top(value)


def read_top(value: object) -> int:
    if (top := read_whole(value, 1)) > MAX_TOP:
        raise QuestionError(tr("this may be at most {most}, and it is {top}", most=MAX_TOP, top=top))
    return top


def _read_ask(value: object) -> tuple[str, object, object]:
    """The verb, what follows it, and any `top` beside it."""
    if isinstance(value, Mapping) and len(value) == 2 and (top := peek(value, TOP)) is not None:
        return *_read_verb({key: each for key, each in value.items() if folded(str(key)) != TOP}), top
    return *_read_verb(value), None


def _read_verb(value: object) -> tuple[str, object]:
    if not isinstance(value, Mapping):
        verb, _, rest = read_text(value).partition(" ")
        if rest and folded(verb).rstrip(":") in (*VERBS, "max", "min"):
            fix = f"{{best: [{value}]}}" if folded(verb) in ("max", "min") else f"{{{verb.rstrip(':')}: {rest}}}"
            raise QuestionError(tr("write this as a mapping: {fix}", fix=fix))
        return read_one_of(value, VERBS, translatable("verb")), None
    if len(value) != 1:
        raise QuestionError(
            tr(
                "give exactly one verb, such as {{best: [max kills]}}. "
                "In YAML's [...] and {{...}}, an expression with brackets or commas needs quotes"
            )
        )
    return next(read_entries(value, VERBS, translatable("verb")))


def _read_unknowns(game: Game[Any, Any], board: Board, value: object) -> dict[GivenKey, Plain]:
    """Values for the scenario's unknowns, keyed as answers print them."""
    unknowns = {
        spelt(given.name, index): ((given, index), sort)
        for (given, index), sort in board.givens.items()
        if isinstance(sort, Sort)
    }
    if isinstance(value, Mapping):
        value = {re.sub(r"\['(.*?)'\]", r'["\1"]', str(text)): item for text, item in value.items()}
    settled: dict[GivenKey, Plain] = {}
    for text, item in read_entries(value, unknowns, translatable("unknown")):
        key, sort = unknowns[text]
        with at(text):
            settled[key] = read_member(label_for(game, item, sort.labels) if isinstance(sort, OneOf) else item, sort)
    return settled
