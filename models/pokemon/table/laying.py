"""From a table to its scenes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import Event, Triggered
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.attacks import copies_of, offers_on
from cardproof.models.pokemon.table.bearing import Bearing
from cardproof.models.pokemon.table.clauses import Effects
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.moves import Move, moves_on
from cardproof.models.pokemon.table.reach import Doing, lasting_texts, widen
from cardproof.models.pokemon.table.routes import ends_of, routes_of
from cardproof.models.pokemon.table.scenes import ON, Offer, Scene
from cardproof.models.pokemon.table.scripting import Stage
from cardproof.models.pokemon.table.staging import attack_scene
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.table.turn import Turn
from cardproof.models.pokemon.turn_facts import OVER
from cardproof.models.pokemon.words import ANY_TYPE, COLORLESS

_OF_AN_ATTACK = (Event.DAMAGED, Event.KNOCKED_OUT_BY_DAMAGE, Event.KNOCKED_OUT)


def laid_out(table: Table) -> tuple[Stage, Scene, Turn | None]:
    """With a turn, the scene is the one in which all is over."""

    def before_the_attack() -> list[Doing]:
        return [*(each.doing for each in moves()), *_triggers(table)]

    def moves() -> list[Move]:
        return list(moves_on(table)) if table.is_a_turn else []

    if table.is_a_turn:
        widen(table, before_the_attack)
    playable, offers = moves(), offers_on(table)
    if table.is_built_in and (table.is_a_turn or offers[1:]):
        affordable = [each for each in offers if _may_be_paid_for(each, playable, table)]
        offers = affordable or offers[: not table.is_a_turn]
    copied = [each for offer in offers for _, each in copies_of(offer, table)]
    attacks: list[Doing] = [(each.source, each.text, None) for each in (*offers, *copied)]
    table.is_still = not table.is_a_turn and not any(within(it[1], do.Switch) for it in (*attacks, *_triggers(table)))
    if table.has_text:
        widen(table, lambda: [*attacks, *_triggers(table)])
    doings = [*(each.doing for each in playable), *_triggers(table), *attacks]
    table.texts += lasting_texts(doings)
    afflictions = [each for _, text, _ in doings[: len(doings) - len(attacks)] for each in within(text, do.Afflict)]
    stage = Stage(table, Effects(table), Bearing(table, doings), afflictions if table.is_a_turn else ())
    if not (table.is_a_turn or offers[1:] or copied):
        return stage, attack_scene(stage, offers[0]), None
    turn = Turn(stage, playable, offers)
    return stage, turn.scenes[OVER], turn


def _triggers(table: Table) -> Iterator[Doing]:
    """Those that could be set off."""
    for source, trigger in table.meanings(Triggered):
        newcomers = (table.pokemon[each].is_new for each in Foresight(table, source).candidates(trigger.who))
        if trigger.event not in (Event.BENCHED, Event.EVOLVED) or any(newcomers):
            if table.is_a_turn or trigger.event is not Event.END_OF_YOUR_TURN:
                yield source, trigger, None


def _may_be_paid_for(offer: Offer, moves: Sequence[Move], table: Table) -> bool:
    """With all the Energy that the turn could bring to the Pokémon."""
    changes = (each.change for each in (*offer.text.statics, *(it for _, it in table.meanings(do.Static))))
    if not offer.checks_cost or any(isinstance(each, do.Unknown) for each in (it.change for it in offer.text.statics)):
        return True
    if any(map(_may_cheapen, changes)):
        return True
    pokemon, sight = table.pokemon[offer.attacker], Foresight(table, offer.source)
    own = {each.key for each in pokemon.lineage()}
    units = sum(copies * sight.most_units(piece) for (at, piece), copies in table.at_first.items() if at in own)
    by_hand = 0
    for source, text, only in (*(each.doing for each in moves), *(_triggers(table) if moves else ())):
        gained = _most_gained(text, Foresight(table, source), only, own)
        if source.card:
            units += gained * (source.piece.copies if source.piece else 1)
        else:
            by_hand = max(by_hand, gained)
    cost = Counter(offer.text.cost)
    return units + by_hand >= cost.total() and all(
        number <= sum(each.copies * _most_of(kind, sight.provisions(each)) for each in pokemon.labels)
        for kind, number in cost.items()
        if kind != COLORLESS
    )


def _may_cheapen(change: do.Change) -> bool:
    is_dearer = isinstance(change, do.Costs) and isinstance(change.amount, int) and change.amount > 0
    return isinstance(change, do.Costs | do.CostsInstead) and not is_dearer


def _most_gained(text: object, sight: Foresight, only: object, own: set[str]) -> int:
    gained = 0
    for move in (each for each in within(text, do.Move) if isinstance(each.to, it.On)):
        on = [each for each in ends_of(move, sight)[ON][1] if each in own]
        if pieces := {each.piece for each in routes_of(move, sight, on, only) if each.piece.units}:  # type: ignore[arg-type]
            is_once = move.count != do.ALL and getattr(text, "limit", "") in ("once", "once by this name")
            cards = (
                sight.at_most(move.count) if is_once and not move.per == "source" else sum(it.copies for it in pieces)
            )  # type: ignore[arg-type]
            gained += cards * max(map(sight.most_units, pieces))
    return gained


def _most_of(kind: str, provisions: Sequence[Sequence[Sequence[str]]]) -> int:
    return max(sum(kind in unit or ANY_TYPE in unit for unit in units) for units in provisions)
