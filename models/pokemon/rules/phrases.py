"""The rulebook's turns of phrase, for the rules to share."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    DAMAGE,
    END,
    START,
    bears_on,
    damage_on,
    full_hp,
    is_attached,
    is_knocked_out,
    is_present,
    retaliation,
    running_damage,
)
from cardproof.models.pokemon.input.readers import COUNTER, read_resistance, read_weakness
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.things import Pile
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.table.scenes import Action
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import Bool, Given, Num, any_of, if_, implies, most, not_, times, total


def total_of(play: AttackPlay, pokemon: str, tag: str) -> Num:
    return Now(play).total_of(pokemon, tag)


def has(play: AttackPlay, pokemon: str, trait: str, moment: str = START) -> Bool:
    return Now(play, moment).has(pokemon, trait)


def fits(play: AttackPlay, pokemon: str, traits: Sequence[str], moment: str = START) -> Bool:
    """It has one of the traits, or none is asked for."""
    return not traits or any_of(has(play, pokemon, trait, moment) for trait in traits)


def bearing(play: AttackPlay, given: Given[Any, str, str], target: str, moment: str) -> Iterator[tuple[Bool, Any]]:
    """For each effect with this value: whether it bears on what the attack does to the target, and the value."""
    for holder, effect in effects_on(play, given, target):
        if (bears := bears_on(play, holder, effect, target, moment)) is not False:
            yield bears, value_of(play, given, holder, effect, moment)


def effects_on(play: AttackPlay, given: Given[Any, str, str], target: str) -> Iterator[tuple[str, str]]:
    """A printed effect is on the Pokémon that it works for. A typed one may cover others, from opposing attacks."""
    board = play.board
    carrier = board.attacker if given is givens.deals else target
    for holder, effect in board.effects_with(given, board.sides[board.side_of(carrier)]):
        if holder == carrier if (holder, effect) in board.effects.clauses else board.side_of(target) == DEFENDER:
            yield holder, effect


def value_of(play: AttackPlay, given: Given[Any, str, str], holder: str, effect: str, moment: str) -> Any:
    value, clause = given(play, holder, effect), play.board.effects.clauses.get((holder, effect))
    if not clause or given in (givens.prevents_damage, givens.prevents_effects):
        return value
    now, source = Now(play, moment), clause.source
    value = times(value, now.reader(source).testing(holder).amount(clause.per))
    return times(value, now.tally(source.lasting_key)) if source.lasting and clause.meaning.stacks else value


def total_on(play: AttackPlay, given: Given[Num, str, str], holder: str, moment: str) -> Num:
    """The sum of one value over a Pokémon's own effects, as far as they are in force."""
    in_force = ((each, is_in_force(play, holder, each, moment)) for _, each in play.board.effects_with(given, [holder]))
    return total(if_(so, value_of(play, given, holder, each, moment), 0) for each, so in in_force if so is not False)


def is_in_force(play: AttackPlay, holder: str, effect: str, moment: str) -> Bool:
    """It is at work and, if it does not stack, the first of its name on the holder that is."""
    earlier = play.board.namesakes_before(holder, effect, [holder])
    another_counts = any_of(not_(givens.stacks(play, *each)) & is_at_work(play, *each, moment) for each in earlier)
    return is_at_work(play, holder, effect, moment) & implies(another_counts, givens.stacks(play, holder, effect))


def is_at_work(play: AttackPlay, holder: str, effect: str, moment: str) -> Bool:
    effects, now = play.board.effects, Now(play, moment)
    if not (clause := effects.clauses.get((holder, effect))):
        return is_attached(play, holder, effect, moment) & not_(now.is_disabled(holder, effects.pieces[holder, effect]))
    source, meaning, _ = clause
    if isinstance(meaning, Static):
        return now.applies(source, meaning, holder)
    reader = now.reader(source)
    is_hit_so = reader.testing(play.board.attacker).holds(meaning.from_) & reader.testing(holder).holds(
        meaning.condition
    )
    return is_hit_so & now.is_working(source)


def is_protected(play: AttackPlay, pokemon: str, action: Action) -> Bool:
    """From what the action would do to it."""
    kinds = ["effects", *["counters"] * isinstance(action.does, do.PutCounters | do.MoveCounters)]
    now = Now(play, action.name)
    is_shielded = now.is_shielded(pokemon, action.source, *kinds)
    if any(each.source == pokemon and getattr(each.to, "pile", None) is Pile.HAND for each in action.routes) or (
        isinstance(action.does, do.Remove) and action.does.to is Pile.HAND
    ):
        is_shielded |= now.cannot(pokemon, "go to the hand")
    if not action.is_of_the_attack:
        return is_shielded
    shields = bearing(play, givens.prevents_effects, pokemon, action.name)
    return is_shielded | any_of(bears & prevents for bears, prevents in shields)


def with_weakness(play: AttackPlay, target: str, damage: Num, moment: str = START) -> Num:
    return weakened(Now(play, moment), target, damage)


def weakened(now: Now, target: str, damage: Num) -> Num:
    play, attacker, printed = now.play, now.board.attacker, damage
    changes = list(now.at_work(do.Weakness, target))

    def multiplied(amount: Num) -> Num:
        product = 2 * amount
        for each in (each for each in changes if each.change.factor):
            product = if_(each.applies, each.change.factor * amount, product)
        return product

    for kind, amount in map(read_weakness, play.board.pokemon[target].weakness):
        if amount is None:
            raised = if_(givens.doubled_by(play, target, kind), multiplied(printed), printed)
        else:
            raised = printed + givens.weakness(play, target, kind)
        printed = if_(now.has(attacker, kind), raised, printed)
    for each in (each for each in changes if each.change.type):
        printed = if_(each.applies, if_(now.has(attacker, each.change.type), multiplied(damage), damage), printed)
    return if_(any_of(each.applies for each in changes if each.change.none), damage, printed)


def with_resistance(play: AttackPlay, target: str, damage: Num, moment: str = START) -> Num:
    now, kinds = Now(play, moment), (read_resistance(each).type for each in play.board.pokemon[target].resistance)
    off = total(if_(now.has(play.board.attacker, kind), givens.resistance(play, target, kind), 0) for kind in kinds)
    return most(0, damage - if_(any_of(each.applies for each in now.at_work(do.NoResistance, target)), 0, off))


def hp_after_attack(play: AttackPlay, pokemon: str, moment: str = END) -> Num:
    """Below 0 where the damage is more than enough."""
    in_return = COUNTER * retaliation(play) if pokemon == play.board.scene.attacker else 0
    return full_hp(play, pokemon, moment) - damage_on(play, pokemon, moment) - in_return


def falls_to_damage(play: AttackPlay, pokemon: str) -> Bool:
    """The attack's damage is enough to Knock it Out, without the attack's counters."""
    if not play.board.scene.offer or play.board.side_of(pokemon) == ATTACKER:
        return False
    damage = running_damage(play, pokemon, "final")
    return (damage > 0) & (damage_on(play, pokemon, START) + damage >= full_hp(play, pokemon, END))


def is_in_play(play: AttackPlay, pokemon: str) -> Bool:
    return is_present(play, pokemon, play.board.scene.last) & not_(is_knocked_out(play, pokemon))


def meets(play: AttackPlay, text: Any, source: Source, pokemon: str, moment: str = DAMAGE) -> Bool:
    """The attack is one that the text is about, with its `from_` and `only_opposing`."""
    board = play.board
    is_opposing = board.side_of(pokemon) == DEFENDER or not getattr(text, "only_opposing", True)
    return is_opposing and Now(play, moment).reader(source).testing(board.attacker).holds(text.from_)
