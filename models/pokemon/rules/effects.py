"""The effects on Pokémon: which are still there, and which of them have a say."""

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import bears_on, full_hp
from cardproof.models.pokemon.input.scenario import EVERY_POKEMON, THE_BENCH
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules.costs import is_named
from cardproof.models.pokemon.rules.now import Now, at_the_opening
from cardproof.models.pokemon.rules.phrases import fits, is_at_work, meets, total_on
from cardproof.models.pokemon.table.clauses import Clause
from cardproof.models.pokemon.words import ATTACKER
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, all_of, always, any_of, not_, when

rules = Rulebook("Advanced rule guide")


@rules.decides("effect.hp", full_hp, bookkeeping=True)
def effects_add_hp(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon's HP is the printed number, changed by the effects that are on it."""
    return always(givens.hp(play, pokemon) + total_on(play, givens.extra_hp, pokemon, moment))


@rules.decides("effect.reach", bears_on)
def an_effect_reaches_what_it_names(play: AttackPlay, holder: str, effect: str, target: str, moment: str) -> Ruling:
    """An effect works for its holder, or for the Pokémon that it covers, against the Pokémon that it names."""
    return always(_reaches(play, holder, effect, target, moment))


@rules.decides("effect.stacking", bears_on, overrides="effect.reach")
def some_effects_do_not_stack(play: AttackPlay, holder: str, effect: str, target: str, moment: str) -> Ruling:
    """Of several effects of one name that do not stack, only one counts."""
    board = play.board
    earlier = board.namesakes_before(holder, effect, board.sides[board.side_of(holder)])
    if not earlier:
        return SILENT
    one_counts = any_of(not_(givens.stacks(play, *each)) & _reaches(play, *each, target, moment) for each in earlier)
    return when(one_counts & not_(givens.stacks(play, holder, effect)), False)


def all_are_standing(play: AttackPlay) -> Bool:
    """Every Pokémon begins with some HP, and with no more than its full HP."""
    board, now = play.board, Now(at_the_opening(play))
    return all_of(
        (now.damage(name) >= 0) & (now.remaining(name) > 0)
        for name in board.pokemon
        if board.states(givens.remaining, name)
        or board.states(givens.damage_before, name)
        or board.effects_with(givens.extra_hp, [name])
    )


def _reaches(play: AttackPlay, holder: str, effect: str, target: str, moment: str) -> Bool:
    board = play.board
    if clause := board.effects.clauses.get((holder, effect)):
        is_about = _is_about(play, clause, holder, target, moment)
        return is_about is not False and is_about & is_at_work(play, holder, effect, moment)
    text, now = board.effects[holder][effect], Now(play, moment)
    if board.side_of(holder) == ATTACKER:
        carrier = board.attacker
        is_active = now.is_active(target)
        in_reach = is_active is True or is_active | not_(givens.active_only(play, holder, effect))
        applies = in_reach & fits(play, target, text.against, moment)
    else:
        carrier, applies = target, fits(play, board.attacker, text.from_, moment)
    if not text.covers:
        covered: Bool = carrier == holder
    elif EVERY_POKEMON in text.covers:
        covered = True
    else:
        is_benched = THE_BENCH in text.covers and not_(now.is_active(carrier))
        covered = any_of([is_benched, *(fits(play, carrier, [it], moment) for it in text.covers if it != THE_BENCH)])
    if covered is False:
        return False
    return covered & applies & is_at_work(play, holder, effect, moment) & (not board.turn or now.is_present(holder))


def _is_about(play: AttackPlay, clause: Clause, holder: str, target: str, moment: str) -> Bool:
    """Printed text is about this attack, on this Pokémon."""
    board, change = play.board, getattr(clause.meaning, "change", None)
    reader, offer = Now(play, moment).reader(clause.source), board.scene.offer
    if isinstance(change, do.Deals) and offer and holder == offer.attacker and is_named(change.attack, offer):
        return reader.testing(target).holds(change.against)
    if isinstance(change, do.Takes | do.Prevents) and holder == target:
        return meets(play, change, clause.source, target, moment)
    return False
