"""What each action of a replayed scene did, in words."""

from collections.abc import Iterator

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import DAMAGE, ONLY
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.things import Pile
from cardproof.models.pokemon.output.course import active_at, named, place_said, remark
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.card_text import survives
from cardproof.models.pokemon.rules.coins import heads, is_flipped, tails
from cardproof.models.pokemon.rules.doing import counters_lifted, is_named, moved, switches_in
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.table.moves import PLAYING
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Heap
from cardproof.models.pokemon.table.scenes import ARRIVALS, Action, Ail, Route
from cardproof.models.pokemon.words import CONDITIONS
from cardproof.plugin import Num
from cardproof.plugin.writing import Message, Remark


def action_told(play: AttackPlay, action: Action) -> Iterator[Remark]:
    name, side, does = action.name, action.source.side, action.does
    if action.optional and facts.is_due(play, name):
        yield remark(play, say("option", side=side, taken=is_done(play, name)), facts.is_due, name)
    if not is_done(play, name):
        return
    title = action.source.part or action.source.card
    if action.occasion:
        holder = action.source.holder
        text = say("ability_of", holder=named(play, holder), name=title) if holder else title
        yield remark(play, say("set_off", name=text), facts.is_due, name)
    if action.modes:
        yield remark(play, say("mode", side=side, number=turn_facts.mode(play, name)[ONLY]), turn_facts.mode, name)
    if isinstance(does, do.Flip):
        yield remark(play, say("coins", heads=heads(play, name), tails=tails(play, name)), facts.is_due, name)
    elif isinstance(does, do.ForThisTurn | do.EndTurn):
        line = say("ends_the_turn" if isinstance(does, do.EndTurn) else "lasts", name=title)
        yield remark(play, line, facts.is_due, name)
    for pokemon in action.reach:
        yield from _to_a_pokemon(play, action, pokemon)
    # That a Trainer is discarded once it is played goes without saying.
    for route in action.routes if does is not PLAYING else ():
        if not route.along_with and (number := moved(play, action, route)):
            yield remark(play, _cards_moved(play, route, number), facts.is_due, name)


def _to_a_pokemon(play: AttackPlay, action: Action, pokemon: str) -> Iterator[Remark]:
    does, it, name = action.does, (pokemon, action.name), named(play, pokemon)
    own, after = play.board.table.pokemon[pokemon], play.board.scene.following[action.name]
    step = facts.ACTIONS[action.name]
    if not facts.is_affected(play, *it):
        if facts.is_present(play, *it) and any(is_named(play, action, end, pokemon) for end in action.ends):
            yield remark(play, say("unaffected", name=name), facts.is_affected, *it)
        return
    if counters := counters_lifted(play, action, pokemon):
        yield remark(play, say("counters_come_off", number=counters, name=name), facts.is_due, action.name)
    if (counters := facts.counters_placed(play, *it)) and isinstance(does, Ail):
        condition, number = say("condition", condition=does.condition), say("counters", number=counters)
        yield remark(play, say("ails", name=name, condition=condition, counters=number), facts.counters_placed, *it)
    elif counters:
        yield remark(play, say("counters_go", number=counters, name=name), facts.is_due, action.name)
    if amount := facts.healed(play, *it):
        yield remark(play, say("heals", name=name, amount=amount), facts.is_due, action.name)
    if isinstance(does, do.Remove):
        yield remark(play, say("goes_back", name=name, zone=does.to.value), facts.is_present, pokemon, after, step=step)
    elif isinstance(does, ARRIVALS):
        line = say("evolves", name=name, card=own.species) if own.evolves else say("is_benched", name=name)
        yield remark(play, line, facts.is_present, pokemon, after, step=step)
    elif isinstance(does, do.KnockOut):
        line = say("outright", name=name, cause=action.source.part or action.source.card)
        yield remark(play, line, facts.damage_on, pokemon, after, step=step)
    elif isinstance(does, do.Switch):
        yield _switch(play, action, pokemon)
    elif isinstance(does, do.Afflict | do.Recover) and (changed := conditions_changed(play, action, pokemon)):
        conditions = [say("condition", condition=each) for each in changed]
        line = say("catches" if isinstance(does, do.Afflict) else "recovers", name=name, conditions=conditions)
        yield remark(play, line, turn_facts.severity, pokemon, changed[0], after, step=step)


def _switch(play: AttackPlay, action: Action, pokemon: str) -> Remark:
    side, name = play.board.side_of(pokemon), named(play, pokemon)
    if not (other := active_at(play, side, action.name)):
        line = say("is_promoted", side=side, name=name)
    elif switches_in(play, action, pokemon):
        line = say("comes_in", name=name, other=named(play, other))
    else:
        line = say("unaffected", name=named(play, other))
    after = play.board.scene.following[action.name]
    return remark(play, line, turn_facts.active_seat, side, after, step=facts.ACTIONS[action.name])


def conditions_changed(play: AttackPlay, action: Action, pokemon: str) -> list[str]:
    """Those that the action gave it, or cured it of."""
    does, before, after = action.does, Now(play, action.name), Now(play, play.board.scene.following[action.name])
    if isinstance(does, do.Afflict) and facts.is_affected(play, pokemon, action.name):
        return [each for each in does.conditions if after.severity(pokemon, each)]
    return [each for each in CONDITIONS if before.severity(pokemon, each) and not after.severity(pokemon, each)]


def _cards_moved(play: AttackPlay, route: Route, number: Num) -> Message:
    source, piece, to, _ = route
    if STADIUM_SPOT in (source, to):
        return say("stadium_goes", card=piece.name, arrives=to == STADIUM_SPOT)
    if isinstance(source, str) and isinstance(to, Heap) and to.pile is Pile.DISCARD:
        label = play.board.table.pokemon[source].labels[piece]
        return say("discarded", card=label, name=named(play, source), number=number)
    return say("cards_go", card=piece.name, number=number, start=place_said(play, source), end=place_said(play, to))


def coins_told(play: AttackPlay, purpose: str) -> Iterator[Remark]:
    """Those of the texts that work on heads."""
    for (source, _, pokemon), (own, which) in play.board.scene.wagers.items():
        if own == purpose and is_flipped(play, purpose, which):
            is_heads = facts.coin(play, purpose)[which] == 1
            line = say("coin_for", effect=source.part or source.card, heads=is_heads)
            if purpose == facts.SHIELD_COINS:
                yield remark(play, line, facts.running_damage, pokemon, "final")
            else:
                yield remark(play, line, facts.is_knocked_out, pokemon, step=facts.PRIZES)


def survivals(play: AttackPlay) -> Iterator[tuple[str, Num]]:
    """Each with the HP that it keeps."""
    board = play.board
    for pokemon in board.pokemon if board.table.has_text and facts.works(play) else ():
        if survives(play, pokemon):
            yield pokemon, Now(play, board.scene.following[DAMAGE]).remaining(pokemon)
