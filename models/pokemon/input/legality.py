"""A board that no game could come to: refused where it cannot be played, and otherwise warned of."""

from collections.abc import Iterator, Sequence

from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.rules.choosing import room_for_tools, room_on_the_bench
from cardproof.models.pokemon.rules.now import Now, at_the_opening
from cardproof.models.pokemon.words import ATTACKER, CONDITIONS, SIDES
from cardproof.plugin import Play, RuleSet, bounds
from cardproof.plugin.reading import QuestionError, at, suggestion
from cardproof.plugin.searching import IGNORE_UNDECIDED
from cardproof.plugin.writing import some, tr


def held_to_the_rules(battle: Battle, board: Arena, rules: RuleSet) -> tuple[Battle, Sequence[str]]:
    _check_assumptions(board)
    play: AttackPlay = Play(rules, board, mode=IGNORE_UNDECIDED)
    now = Now(at_the_opening(play))
    with board.table.unasked():
        if board.effects.clauses:
            _check_damage(now)
        return battle, list(_forbidden(now))


def _check_assumptions(board: Arena) -> None:
    table = board.table
    names = dict.fromkeys((*board.named, *(each.name for each in table.cards.values())))
    known = {as_typed(spelling) for name in names for spelling in (name, name.partition(" (")[0])}
    for name in (each for each in board.battle.assume or () if as_typed(each) not in known):
        raise QuestionError(
            tr("no card here is called {name!r}; {advice}", name=name, advice=suggestion(name, names)), ("assume", name)
        )


def _check_damage(now: Now) -> None:
    """Text may change a Pokémon's HP, so this waits for the rules."""
    for name, pokemon in now.board.named.items():
        if not pokemon.is_new and any(each.hp for each in now.board.effects[name].values()):
            with at(*now.board.pokemon.places[name]):
                _check_damage_on(name, now)


def _check_damage_on(name: str, now: Now) -> None:
    keys, (_, hp) = now.board.pokemon[name], bounds(now.hp(name))
    if keys.remaining is not None and bounds(now.damage(name))[1] < 0:
        raise QuestionError(
            tr("{name} has {hp} HP, so it cannot have that much remaining; lower it", name=name, hp=hp), ("remaining",)
        )
    if bounds(now.remaining(name))[1] > 0:
        return
    if keys.damage is None:
        raise QuestionError(tr("its effects leave {name} with no HP before the attack; raise it", name=name), ("hp",))
    raise QuestionError(
        tr("{name} has {hp} HP, so that much damage would have Knocked it Out; lower it", name=name, hp=hp), ("damage",)
    )


def _forbidden(now: Now) -> Iterator[str]:
    board = now.board
    for side in SIDES:
        if (room := bounds(room_on_the_bench(now, side))[1]) < 0:
            benched = len(board.table.players[side].bench)
            yield tr(
                "The {side} has {benched} Pokémon on the Bench, and nothing here allows more than {most}.",
                side=side,
                benched=benched,
                most=benched + room,
            )
    for name, pokemon in board.named.items():
        if (room := bounds(room_for_tools(now, name))[1]) < 0:
            yield tr("{name} has {tools} more than the rules allow.", name=name, tools=some(int(-room), "Tool"))
        can_retreat = board.table.is_a_turn and pokemon.side == ATTACKER and board.sides[ATTACKER][1:]
        if can_retreat and pokemon.seat == 1 and "retreat" not in pokemon.keys.model_fields_set:
            yield tr("{name} has no 'retreat', so it retreats for free.", name=name)
        if pokemon.seat > 1 and any(each in CONDITIONS for each in pokemon.keys.conditions):
            yield tr("{name} is Benched, and only an Active Pokémon can have a Special Condition.", name=name)
