"""Steps 1 and 2: whether the attack can be declared, and whether it then fails."""

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    ATTACK_COIN,
    CONFUSION,
    TAILS_CANCELS,
    confusion_harm,
    is_declared,
    is_used,
    passes_coins,
    works,
)
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.rules.coins import all_heads, is_tails
from cardproof.models.pokemon.rules.costs import is_barred, is_helpless, is_paid_for
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.table.scenes import Offer
from cardproof.plugin import SILENT, Rulebook, Ruling, always, not_, when

rules = Rulebook("Advanced rule guide")


@rules.decides("attack.1", is_declared)
def the_attack_is_declared(play: AttackPlay) -> Ruling:
    """The player names an attack of their Active Pokémon."""
    return always(True)


@rules.decides("attack.1a", is_declared, overrides="attack.1")
def cannot_attack(play: AttackPlay) -> Ruling:
    """A Pokémon under an effect that says it cannot attack cannot declare one."""
    offer = _declared(play)
    return when(is_barred(Now(play), offer), False) if offer else SILENT


@rules.decides("attack.1a-cost", is_declared, overrides="attack.1")
def the_cost_must_be_attached(play: AttackPlay) -> Ruling:
    """An attack cannot be declared unless the Energy of its cost is attached. Any type pays for Colorless."""
    if not ((offer := _declared(play)) and offer.checks_cost):
        return SILENT
    cost = {kind: givens.cost(play, kind) for kind in offer.text.cost}
    return when(not_(is_paid_for(Now(play), offer, cost)), False)


@rules.decides("attack.1b", is_declared, overrides="attack.1")
def asleep_or_paralyzed(play: AttackPlay) -> Ruling:
    """A Pokémon that is Asleep or Paralyzed cannot declare an attack."""
    return when(is_helpless(Now(play), play.board.attacker), False) if _declared(play) else SILENT


@rules.decides("attack.2a", passes_coins)
def an_effect_may_stop_the_attack(play: AttackPlay) -> Ruling:
    """A coin is flipped for each effect that could make the declared attack fail, and on tails it does."""
    return always(is_declared(play) & all_heads(play, play.board.coins.get(ATTACK_COIN, ())))


@rules.decides("attack.2", is_used, bookkeeping=True)
def the_attack_is_used(play: AttackPlay) -> Ruling:
    """An attack that is declared and does not fail is used."""
    return always(passes_coins(play))


@rules.decides("attack.2b-coin", is_used, overrides="attack.2")
def confusion_may_stop_the_attack(play: AttackPlay) -> Ruling:
    """A Confused Pokémon then flips a coin, and on tails its attack fails."""
    return when(is_tails(play, CONFUSION), False)


@rules.decides("attack.2b", confusion_harm)
def confusion_places_counters(play: AttackPlay) -> Ruling:
    """On tails for Confusion, 3 damage counters go on the attacker."""
    return always(3 * COUNTER)


@rules.decides("attack.text", works, bookkeeping=True)
def the_attack_works(play: AttackPlay) -> Ruling:
    """An attack that is used does what its text says."""
    return always(is_used(play))


@rules.decides("attack.nothing", works, overrides="attack.text")
def the_attack_does_nothing(play: AttackPlay) -> Ruling:
    """An attack whose own coin or condition says so does nothing, though it counts as used."""
    offer = play.board.scene.offer
    if offer is None:
        return SILENT
    return when(is_tails(play, TAILS_CANCELS) | not_(Now(play).reader(offer.source).holds(offer.text.only_if)), False)


def _declared(play: AttackPlay) -> Offer | None:
    """An attack that is used as another has been declared as that one."""
    offer = play.board.scene.offer
    return None if offer and offer.is_copied else offer
