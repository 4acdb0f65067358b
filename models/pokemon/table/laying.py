"""From a table to its scenes."""

from collections.abc import Iterator, Sequence

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Event, Triggered
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.affording import may_be_paid_for
from cardproof.models.pokemon.table.attacks import copies_of, offers_on
from cardproof.models.pokemon.table.bearing import Bearing
from cardproof.models.pokemon.table.clauses import Effects
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.moves import Move, moves_on
from cardproof.models.pokemon.table.reach import Doing, lasting_texts, widen
from cardproof.models.pokemon.table.scenes import Scene
from cardproof.models.pokemon.table.scripting import Stage
from cardproof.models.pokemon.table.staging import attack_scene
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.table.turn import Turn
from cardproof.models.pokemon.turn_facts import OVER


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
        earlier = before_the_attack() if table.is_a_turn else []
        affordable = [each for each in offers if may_be_paid_for(each, earlier, table)]
        offers = affordable or offers[: not table.is_a_turn]
    copied = [each for offer in offers for _, each in copies_of(offer, table)]
    attacks: list[Doing] = [(each.source, each.text, None) for each in (*offers, *copied)]
    table.is_still = not table.is_a_turn and not any(within(it[1], do.Switch) for it in (*attacks, *_triggers(table)))
    if table.has_text:
        widen(table, lambda: [*attacks, *_triggers(table)])
    early = [*(each.doing for each in playable), *_triggers(table)]
    doings = [*early, *attacks]
    table.texts += lasting_texts(doings)
    stage = Stage(
        table, Effects(table), Bearing(table, doings), _conditions(early * table.is_a_turn), _conditions(doings)
    )
    if not (table.is_a_turn or offers[1:] or copied):
        return stage, attack_scene(stage, offers[0]), None
    turn = Turn(stage, playable, offers)
    return stage, turn.scenes[OVER], turn


def _conditions(doings: Sequence[Doing]) -> set[str]:
    return {condition for _, text, _ in doings for each in within(text, do.Afflict) for condition in each.conditions}


def _triggers(table: Table) -> Iterator[Doing]:
    """Those that could be set off."""
    for source, trigger in table.meanings(Triggered):
        newcomers = (table.pokemon[each].is_new for each in Foresight(table, source).candidates(trigger.who))
        is_past = trigger.event in (Event.BENCHED, Event.EVOLVED) and not any(newcomers)
        if not is_past and (table.is_a_turn or trigger.event is not Event.END_OF_YOUR_TURN):
            yield source, trigger, None
