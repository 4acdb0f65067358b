"""The sentences of cards in play that are not modelled, and where each could matter."""

from collections.abc import Iterable

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.effects.passage import Passage
from cardproof.models.pokemon.cards.table import OPPOSING, Change, InPlay, Table
from cardproof.models.pokemon.cards.text.templates import Templates, pattern
from cardproof.models.pokemon.cards.text.traits import may_be_a
from cardproof.models.pokemon.words import ATTACKER, CONDITIONS, TYPES

_WHO = "(this Pokémon|it|(?:all of |each of )?your (?!opponent){phrase}(?:, except (?:any|for) {phrase},)?)"
_ATTACKS = "(?:an attack|attacks)( (?:from|used by) your opponent's {phrase})?"
_ITS_ATTACKS = (
    f"(?:(?:the )?attacks (?:of|used by) {_WHO}|the attacks (it|this Pokémon) uses"
    "|(this Pokémon|your (?!opponent){phrase})'s attacks)"
)
_OPPOSING_ATTACKS = "(?:attacks used by your opponent's {phrase}|your opponent's {phrase}'s attacks)"
_NAMED = pattern(
    "(?:all of |each of )?your (?P<benched>Benched )?(?:(?P<kind>{kind})|(?P<called>{name}))(?: in play)?"
    "(?:, except any (?P<spared>{name}),)?"
)
_EACH = "(?: for each {phrase})?"
_IS_OF_A_TYPE = "is (?:{symbols}(?: and {symbols})? type|the same type as any [Bb]asic Energy attached)"
_CHANGES_TYPE = pattern(_IS_OF_A_TYPE)


def changes_type(text: str) -> bool:
    return bool(_CHANGES_TYPE.search(text))


def _meant(passage: Passage, *who: str | None) -> list[InPlay]:
    """Those that the words may name, of which just one is given."""
    words = next(filter(None, who))
    if words in ("this Pokémon", "it"):
        return [passage.holder]
    named = _NAMED.fullmatch(words)
    if not named:
        return passage.side
    side = [each for each in passage.side if not (each.is_active and named["benched"])]
    side = [each for each in side if not (named["spared"] and each.is_called(named["spared"]))]
    if named["called"]:
        return [each for each in side if not each.card or each.is_called(named["called"])]
    return [each for each in side if may_be_a(each, named["kind"])]


def _stops_damage(passage: Passage, who: str, only_opposing: str | None) -> None:
    if not (only_opposing and passage.holder.is_attacking_side):
        passage.unless_damaged(_meant(passage, who))


def _stops_effects(passage: Passage, who: str) -> None:
    passage.unless_defending(lambda table: any(bearing.may_be_affected(table, each) for each in _meant(passage, who)))


def _stops(passage: Passage, damage_too: str | None, only_opposing: str, who: str) -> None:
    _stops_effects(passage, who)
    if damage_too:
        _stops_damage(passage, who, only_opposing)


def _changes_damage(passage: Passage, who: str | None, it: str | None, same: str | None, target: str) -> None:
    targets = passage.other_side
    if target.startswith(("Active ", "Benched ")):
        targets = [each for each in targets if each.is_active == target.startswith("Active ")]
    if passage.table.attacker in _meant(passage, who, it, same):
        passage.unless_damaged(targets)


def _ignores_effects(passage: Passage) -> None:
    passage.unless_attacking(
        lambda table: any(effect.takes or effect.prevents for each in table.at(OPPOSING) for effect in each.effects)
    )


def _changes_weakness(passage: Passage, kind: str | None) -> None:
    """With no kind, it changes the amount of a Weakness that is there."""
    changed = [each for each in passage.other_side if (may_be_a(each, kind) if kind else each.pokemon.weakness)]
    passage.unless(lambda table: bool(_hit_while_active(table, changed)))


def _changes_type(passage: Passage) -> None:
    def bears(table: Table) -> bool:
        meets_a_weakness = passage.holder is table.attacker and any(
            each.pokemon.weakness or each.pokemon.resistance for each in _hit_while_active(table, table.everyone)
        )
        return meets_a_weakness or bearing.is_tested_for(table, passage.holder, TYPES)

    passage.unless(bears)


def _hit_while_active(table: Table, pokemon: Iterable[InPlay]) -> list[InPlay]:
    return [each for each in pokemon if bearing.may_be_active(table, each) and bearing.may_be_damaged(table, each)]


def _locks(passage: Passage, opposing: str | None, where: str | None, kind: str | None) -> None:
    holders = [
        each for each in (passage.other_side if opposing else passage.table.everyone) if may_be_a(each, kind or "")
    ]

    def may_be_there(table: Table, pokemon: InPlay) -> bool:
        return not where or pokemon.is_active == (where == "Active ") or table.may_switch(pokemon.side)

    passage.unless(lambda table: bearing.abilities(table, [each for each in holders if may_be_there(table, each)]))


def _is_immune(passage: Passage, who: str | None, named: str | None) -> None:
    """A board that gives it such a condition is one that cannot arise."""
    conditions = frozenset(each for each in CONDITIONS if not named or each.title() in named)
    meant = _meant(passage, who or "it")
    passage.unless(lambda table: any(conditions & {*each.pokemon.conditions, *each.pokemon.maybe} for each in meant))
    if meant == [passage.holder] and who in ("this Pokémon", "it") and passage.proviso.is_met:
        passage.holder.immune_to |= frozenset() if passage.proviso.changes or passage.proviso.hangs_on else conditions


def _nothing(passage: Passage) -> None:
    """It has no bearing on an attack's outcome."""


IDLE_EFFECTS = Templates[None](
    # Damage
    (f"{_WHO} takes? {{#}} (?:less|more) damage from {_ATTACKS}{_EACH}{{after}}{_EACH}", _stops_damage),
    (
        f"prevent all damage done to {_WHO} by {_ATTACKS}(?: if that damage is {{#}} or (?:more|less))?",
        _stops_damage,
    ),
    (f"prevent all damage from attacks done to {_WHO} by (your opponent's {{phrase}})", _stops_damage),
    (f"prevent all (damage from and )?effects of {_ATTACKS}(?:, except damage,)? done to {_WHO}", _stops),
    (f"prevent all damage counters from being placed on {_WHO} by effects of attacks {{phrase}}", _stops_effects),
    (
        f"{_ITS_ATTACKS} do {{#}} (?:more|less) damage to your opponent's ({{phrase}}){_EACH}{{before}}?",
        _changes_damage,
    ),
    (
        f"{_OPPOSING_ATTACKS} do {{#}} less damage{{before}}",
        lambda p: p.unless_defending(lambda table: bearing.damages(table, table.everyone)),
    ),
    ("damage from attacks used by this Pokémon isn't affected by any effects on {active}", _ignores_effects),
    ("apply Weakness for {active} as ×{#} instead", lambda p: _changes_weakness(p, None)),
    ("the Weakness of each of your opponent's {kind} in play is now {symbols}", _changes_weakness),
    (f"(?:this Pokémon|it) {_IS_OF_A_TYPE}", _changes_type),
    ("[Pp]okémon can't be healed", lambda p: p.unless(bearing.heals)),
    # Whether the attack can be used
    (
        "(?:this Pokémon|it) (?:can't attack(?: unless {phrase})?|may use an attack it has twice)"
        "|you may attack again after your opponent chooses a new Active Pokémon",
        Passage.unless_attacking,
    ),
    ("your opponent's {phrase} can't attack", Passage.unless_defending),
    (
        "(?:this Pokémon's attacks cost|{phrase} used by this Pokémon costs?) {symbols} less"
        f"{_EACH}|ignore all (?:{{symbols}} )?Energy in "
        "(?:this Pokémon's attack costs|the costs? of {phrase} used by this Pokémon)"
        "|this Pokémon can use the {phrase} attack for {symbols}"
        "|when this Pokémon uses an attack, that attack costs {#} Energy less",
        lambda p: p.unless_attacking(bearing.lower_cost),
    ),
    (f"{_OPPOSING_ATTACKS} cost {{symbols}} more", lambda p: p.unless_defending(bearing.cost)),
    ("{idle}attacks{idle} cost {symbols} (?:more|less)", lambda p: p.unless(bearing.cost)),
    (
        "each [Bb]asic {symbols} Energy attached to {phrase} provides {symbols} Energy",
        lambda p: p.unless(bearing.energy_provided),
    ),
    # What other cards do
    (
        "(your opponent's )?(Active |Benched )?{kind}(?: in play)?(?: that ha(?:s|ve) {phrase})? "
        "ha(?:s|ve) no Abilities(?:, except for {phrase})?",
        _locks,
    ),
    ("{phrase} ha(?:s|ve) no Abilities(?:, except for {phrase})?", lambda p: _locks(p, None, None, None)),
    (
        "[Pp]okémon Tools attached to {phrase} have no effect(?:, except for {phrase})?",
        lambda p: p.unless(bearing.tools),
    ),
    (
        "all Special Energy attached to {phrase} provides? Colorless Energy and ha(?:s|ve) no other effect",
        lambda p: p.unless(bearing.special_energy),
    ),
    (
        "prevent all effects of {opposing}'s Abilities done to this Pokémon",
        lambda p: p.unless_attacking(
            lambda table: any(each.retaliate or each.on_knockout for each in table.defender.effects)
        ),
    ),
    (
        "whenever your opponent attaches an Energy card from their hand to {phrase}, "
        "put {#} damage counters? on that Pokémon",
        lambda p: p.unless_defending(lambda table: ATTACKER in table.moves_energy or Change.MORE_ENERGY in table.could),
    ),
    (
        "whenever {active} moves to the Bench during their turn, their new Active Pokémon is now {conditions}",
        lambda p: p.unless_defending(lambda table: ATTACKER in table.switches or Change.OWN_SWITCH in table.could),
    ),
    (
        "(?:the Retreat Cost (?:of|for) {phrase}|{phrase}'s Retreat Cost) is (?:{symbols} (?:more|less)|0)"
        f"{_EACH}|{{phrase}} ha(?:s|ve) no Retreat Cost"
        "|if that Pokémon's remaining HP is {#} or less, it has no Retreat Cost",
        lambda p: p.unless(bearing.retreat),
    ),
    (
        f"{_WHO} can't be (?:affected by (?:any|those) Special Conditions|({{conditions}}))"
        "(?:, and if (?:it is|they are) already {condition}, "
        "(?:it recovers|they recover) from that Special Condition)?",
        _is_immune,
    ),
    (f"(?:{_WHO} )?recovers? from (?:all Special Conditions|being ({{conditions}}))", _is_immune),
    # Playing cards, evolving, retreating, and piles
    (
        "you must (?:discard|put) {phrase} in order to use this Ability"
        "|{phrase} can't be put into (?:your|your opponent's|their) (?:hand|deck|hand, deck, or discard pile)"
        "(?: by an effect of {phrase})?"
        "|your opponent's Pokémon in play and all attached cards can't be put into your opponent's hand"
        "|cards in your deck can't be discarded by effects of {calm}"
        "|your opponent can't play any {phrase} from their hand(?:, except for {phrase})?"
        "|your opponent can't have more than {#} Benched Pokémon"
        "|they discard Benched Pokémon until they have {#} Pokémon on the Bench|use the smaller number"
        "|your turn does not end when you use {phrase}"
        '|each Supporter card in your opponent\'s hand has the effect "Draw {#} cards\\."'
        "|whenever your opponent plays an? {phrase} from their hand, prevent all effects of that card done to {phrase}"
        "|prevent all effects of any Stadium done to {phrase}"
        "|(?:this Pokémon|it|{active}|your opponent's {phrase}) can't retreat"
        "|your opponent's {condition} Pokémon don't recover from that Special Condition when they evolve or devolve"
        "|put this Pokémon into play only with {phrase}|put this Pokémon onto your Active {phrase}"
        "|play this Pokémon as if it were a (?:\\d+-HP )?Basic (?:{symbols} )?Pokémon"
        "|(?:this Pokémon|it) can evolve (?:during your first turn(?: or the turn you play it)?"
        "|into any {phrase} if you play it from your hand onto this Pokémon)"
        "|(?:this Pokémon|each of your evolved Pokémon) can use any attack from its previous Evolutions"
        "|this Pokémon can use attacks during your first turn"
        "|this Pokémon may have up to {#} Pokémon Tools attached to it"
        "|if it loses this Ability, discard Pokémon Tools from it until only 1 remains"
        "|you can attach this card to 1 of your Pokémon only if you discard {offboard}"
        "|this effect of your {phrase} can't be applied more than once per game"
        "|you can't attach this card to {phrase}"
        "|if this card is attached to anything other than {phrase}, discard this card"
        "|if this card is discarded by an effect of an attack used by this Pokémon, "
        "attach this card {calm} after attacking"
        "|if this Pokémon uses an attack, if you flip any coins for the damage or effect of that attack, "
        "and if any of them are tails, draw {offboard}"
        "|doesn't count as a basic Energy card",
        _nothing,
    ),
)
