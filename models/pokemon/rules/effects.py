"""The effects on Pokémon: which are still there, and which of them have a say."""

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import START, bears_on, damage_on, full_hp, is_attached
from cardproof.models.pokemon.input.scenario import EVERY_POKEMON, THE_BENCH
from cardproof.models.pokemon.rules.phrases import fits, total_on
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
    board = play.board
    return all_of(
        (damage_on(play, name, START) >= 0) & (full_hp(play, name, START) > 0)
        for name in board.pokemon
        if board.states(givens.remaining, name) or board.effects_with(givens.extra_hp, [name])
    )


def _reaches(play: AttackPlay, holder: str, effect: str, target: str, moment: str) -> Bool:
    board = play.board
    text = board.effects[holder][effect]
    if board.side_of(holder) == ATTACKER:
        carrier = board.attacker
        in_reach = target == board.active or not_(givens.active_only(play, holder, effect))
        applies = in_reach & fits(play, target, text.against)
    else:
        carrier, applies = target, fits(play, board.attacker, text.from_)
    if not text.covers:
        covered: Bool = carrier == holder
    elif EVERY_POKEMON in text.covers or (THE_BENCH in text.covers and carrier not in board.places["both actives"]):
        covered = True
    else:
        covered = any_of(fits(play, carrier, [trait]) for trait in text.covers if trait != THE_BENCH)
    return covered is not False and covered & applies & is_attached(play, holder, effect, moment)
