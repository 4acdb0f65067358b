"""The plays in which an Ability that is not used could change what is Knocked Out."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil, inf

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.checkup import Glance, harm_at_checkup
from cardproof.models.pokemon.facts import DAMAGE
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Event, Triggered
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.left_out import left_out
from cardproof.models.pokemon.rules.costs import could_be_declared
from cardproof.models.pokemon.rules.doing import is_defending
from cardproof.models.pokemon.rules.knock_out import hp_at_the_end
from cardproof.models.pokemon.rules.phrases import is_in_play, weakened
from cardproof.models.pokemon.table.attacks import offers_on
from cardproof.models.pokemon.table.pieces import Line
from cardproof.models.pokemon.table.scenes import Offer, Scene
from cardproof.models.pokemon.unused.leeway import HARMS, Kind
from cardproof.models.pokemon.unused.outlook import Outlook, outlook_on, reach_of
from cardproof.models.pokemon.unused.uses import Use, tried, uses_on
from cardproof.models.pokemon.words import DEFENDER
from cardproof.plugin import Bool, Num, any_of, if_, least, most, not_, total
from cardproof.plugin.writing import Message, tr


def unused_in(board: Arena, scene: Scene) -> Iterator[tuple[Message | Line, Callable[[AttackPlay], Bool]]]:
    """For a scene that could be the last."""
    table = board.table
    if not (usable := tried(table, uses_on(table))):
        return
    for use in usable:
        for each in within(use.text, do.Unknown):
            if table.battle.takes_any_attack or not isinstance(each, do.UnknownAttacks):
                yield use.source.line(each.words), partial(_could_begin, [use])
    offers = offers_on(table) if table.battle.takes_any_attack else []

    def outlook_with(uses: Sequence[Use]) -> Outlook:
        shifts = [shift for each in tried(table, uses).values() for shift in each]
        return outlook_on(board, scene, [*offers, *filter(None, [scene.offer])], shifts) if shifts else Outlook()

    named = [use for use, shifts in usable.items() if shifts]
    if (outlook := outlook_with(named)) == Outlook():
        return
    for use in reversed(named):
        if outlook_with(others := [each for each in named if each is not use]) == outlook:
            named = others
    sources = list(dict.fromkeys(each.source.said for each in named))
    doubt = left_out("unused", sources=sources, is_played_in_a_turn=all(each.is_played_in_a_turn for each in named))
    yield doubt, partial(_changes_a_knock_out, outlook, list(usable), offers)


def warn_of_unused(board: Arena) -> Iterator[str]:
    """Short of a Knock Out the answer is firm, but a player may still want to know."""
    usable = tried(board.table, uses_on(board.table))
    sources = (use.source for use, shifts in usable.items() if any(it.kind in (*HARMS, Kind.HEALS) for it in shifts))
    for name in dict.fromkeys(
        tr("{card}, {part}", card=each.card, part=each.part) if each.card and each.part else each.card or each.part
        for each in sources
    ):
        yield tr(
            "{name} is not used before the attack; if it was, show that in 'remaining', or add 'turn: true'", name=name
        )


def _could_begin(uses: Sequence[Use], play: AttackPlay) -> Bool:
    """One of them is not silenced."""
    now = Glance(play)
    return any_of(now.is_working(each.source) for each in uses) | now.is_unsure


def _changes_a_knock_out(outlook: Outlook, uses: Sequence[Use], offers: Sequence[Offer], play: AttackPlay) -> Bool:
    board = play.board
    is_kept_from_one = outlook.may_declare and any_of(
        not_(could_be_declared(Glance(play, offer=each), each)) for each in offers
    )
    saved = (facts.is_knocked_out(play, each) for each in board.pokemon if each in outlook.saved)
    falls = (_could_fall(outlook, play, each) for each in board.pokemon)
    return _could_begin(uses, play) & (outlook.is_open or any_of([is_kept_from_one, *saved, *falls]))


def _could_fall(outlook: Outlook, play: AttackPlay, pokemon: str) -> Bool:
    """One that falls before the attack counts in any case, since it leaves the attack for another."""
    fatal, sparing = outlook.before.get(pokemon, (0, 0))
    later, by_the_attack = outlook.at_checkup.get(pokemon, 0), _added(outlook, play, pokemon)
    if not (fatal or sparing or later) and (by_the_attack > 0) is False:
        return False
    now = Glance(play)
    at_first = now.remaining(pokemon)
    before = _up_to(at_first, fatal) + _up_to(at_first - 1, sparing)
    more = before + by_the_attack + _up_to(at_first, later)
    falls_late = (more > 0) & (hp_at_the_end(play, pokemon) <= more + harm_at_checkup(play, pokemon))
    return (now.is_present(pokemon) & (at_first <= before)) | (is_in_play(play, pokemon) & falls_late)


def _added(outlook: Outlook, play: AttackPlay, pokemon: str) -> Num:
    """The most that the attack could do to it beyond what it does."""
    board, scene = play.board, play.board.scene
    if not scene.offer:
        return 0
    all_that_is_left = most(0, hp_at_the_end(play, pokemon))
    is_in_reach = pokemon in (board.active, *outlook.targets, *reach_of(scene, board)) or bool(scene.copies)
    is_let_through = any_of(
        [
            outlook.may_declare and not_(facts.is_declared(play)),
            outlook.may_be_cured and not_(facts.is_used(play)),
            outlook.may_work and not_(facts.works(play)),
        ]
    )
    is_exposed = (is_in_reach and is_let_through) | (pokemon in outlook.exposed)
    if pokemon == board.attacker:
        is_exposed |= any_of(
            (each in outlook.targets or is_let_through) & (facts.running_damage(play, each, "final") <= 0)
            for each in board.sides[DEFENDER]
            if _strikes_back(board, each)
        )
    if pokemon not in outlook.targets:
        return if_(is_exposed, all_that_is_left, 0)
    early, late = outlook.targets[pokemon]
    if inf in (early, late):
        return if_(is_exposed | facts.works(play), all_that_is_left, 0)
    now, bases = Glance(play, DAMAGE), ((is_defending(play, each), each) for each in board.sides[DEFENDER])
    base = total(if_(so, facts.running_damage(play, each, "base"), 0) for so, each in bases if so is not False)
    raised = base + ceil(early)
    ceiling = if_(facts.works(play) & (raised > 0), most(raised, weakened(now, pokemon, raised)) + ceil(late), 0)
    done = if_(is_defending(play, pokemon), facts.running_damage(play, pokemon, "final"), 0)
    return if_(is_exposed | now.is_unsure, all_that_is_left, most(0, ceiling - done))


def _strikes_back(board: Arena, pokemon: str) -> bool:
    triggers = (source for source, each in board.table.meanings(Triggered) if each.event is Event.DAMAGED)
    return any(each.retaliate for each in board.effects[pokemon].values()) or any(
        it.holder == pokemon for it in triggers
    )


def _up_to(limit: Num, amount: float) -> Num:
    return limit if amount == inf else least(limit, ceil(amount)) if amount else 0
