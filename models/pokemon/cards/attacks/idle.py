"""The clauses of attacks that are not modelled, and have no bearing on the outcome: on some boards, or on any."""

from dataclasses import replace

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.afflicting import given_by_attack, threats_for
from cardproof.models.pokemon.cards.attacks.draft import Draft
from cardproof.models.pokemon.cards.table import BOTH_ACTIVES, OPPOSING, OWN_BENCH
from cardproof.models.pokemon.cards.text.templates import Templates, Unread
from cardproof.models.pokemon.checkup import COUNTERS_FOR
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF
from cardproof.models.pokemon.words import ATTACKER, DEFENDER

_PLACES = {"this Pokémon": SELF, "your opponent's Active Pokémon": ACTIVE, "their Active Pokémon": ACTIVE}
_ANY_CONDITION = "Burned or Poisoned"
_NEXT_TURN = "during your (?:opponent's )?next turn"
_SHIELD = (
    "prevent all (?:damage|damage from and effects of attacks|effects of (?:attacks|an attack), including damage,)"
    "(?: from attacks)? done to this Pokémon(?: by {calm})?(?: if that damage is {#} or (?:less|more))?"
)


def _off_the_board(draft: Draft) -> None:
    if draft.chosen:  # "that card" may be the Pokémon
        raise Unread


def _switch(draft: Draft, side: str) -> None:
    draft.table.switches.add(side)
    draft.unless(bearing.own_switch if side == ATTACKER else bearing.opposing_switch)


def _move_opposing_energy(draft: Draft) -> None:
    draft.table.moves_energy.add(DEFENDER)
    draft.unless(bearing.opposing_energy)


def _change_conditions(draft: Draft) -> None:
    draft.table.changes_conditions = draft.disturbed = True


def _afflict(draft: Draft, who: str, conditions: str) -> None:
    """Where the words leave a doubt, either Active Pokémon may be meant, or one that a switch has brought up."""
    table = draft.table
    targets = [] if who == "the new Active Pokémon" and table.switches else table.at(_PLACES.get(who, BOTH_ACTIVES))
    if who != "this Pokémon":
        targets += [each for each in table.at(BENCH) + table.at(OWN_BENCH) if each.side in table.switches]
    for condition in COUNTERS_FOR:
        if condition.title() in conditions:
            reaches = given_by_attack(table, targets, condition, draft.comes_up())
            table.conditions_given += threats_for(draft.source, condition.title(), reaches)
    _change_conditions(draft)


def _pay_to_afflict(draft: Draft, who: str, conditions: str) -> None:
    draft.move_own_energy()
    _afflict(draft, who, conditions)


def _worsen(draft: Draft, counters: int) -> None:
    table = draft.table
    given = [each for each in table.conditions_given if each.source.endswith(str(draft.source))]
    if not table.changes_conditions:
        raise Unread
    table.conditions_given += [replace(each, counters=counters) for each in given]


def _cure(draft: Draft, who: str) -> None:
    draft.table.cures_attacker |= who == "this Pokémon" and draft.when is True and not draft.optional
    _change_conditions(draft)


def _wait_for_a_knock_out(draft: Draft) -> None:
    draft.unless(lambda table: bearing.hits(table, table.at(OPPOSING), fatally=True))


def _nothing(draft: Draft) -> None:
    """It has no bearing on this attack's outcome."""


IDLE = Templates[None](
    # Changes to the board that matter only on some boards
    (
        "switch (?:this Pokémon|it) with 1 of your Benched (?:{symbols} )?Pokémon",
        lambda d: _switch(d, ATTACKER),
    ),
    (
        "(?:have )?your opponent switch(?:es)? (?:their Active Pokémon|{active}) with 1 of their Benched Pokémon"
        "|switch 1 of your opponent's Benched Pokémon with (?:their Active Pokémon|{active})"
        "|switch in 1 of your opponent's Benched Pokémon to the Active Spot|switch out {active} to the Bench"
        "|your opponent chooses 1 of their Benched Pokémon and switches it with their Active Pokémon",
        lambda d: _switch(d, DEFENDER),
    ),
    (
        "this attack does {#} damage to the new Active Pokémon"
        "|(?:this attack (?:also )?does {#} damage to|put {#} damage counters? on) "
        "(?:{#}|each) of your opponent's Benched {phrase}(?: for each {phrase})?"
        "|shuffle {#} of your opponent's Benched Pokémon and all attached cards into their deck",
        lambda d: d.unless(bearing.opposing_bench),
    ),
    (
        "(?:shuffle|put) {#} of your Benched Pokémon and all attached cards into your (?:deck|hand)"
        "|this attack (?:also )?does {#} damage to (?:{#}|each) of your Benched {phrase}",
        lambda d: d.unless(bearing.own_bench),
    ),
    (
        "(?:for each {calm}, )?(?:search your deck for (?:{offboard}|{phrase}) and put (?:it|them)"
        "|put {offboard} (?:from your discard pile|you find there)) onto your Bench",
        lambda d: d.unless(bearing.benching),
    ),
    (
        "heal from this Pokémon the same amount of damage you did to {active}"
        "|heal (?:{#}|all) damage from (?:this Pokémon|(?:{#}|each) of your (?!opponent){phrase})"
        "|move all damage counters from 1 of your Benched {phrase} to (?:{active}|1 of {opposing})"
        "|(?:for each {calm}, )?search your deck for {calm} and put it onto (?:this|that) Pokémon to evolve it",
        lambda d: d.unless(bearing.own_damage),
    ),
    (
        "(?:search your deck for {offboard}Energy cards?{offboard} and attach (?:it|them)"
        "|attach {offboard}Energy cards?{offboard}"
        "|move {offboard}Energy (?:from|attached to) (?:this|(?:1 of )?your(?: Benched)?) Pokémon)"
        " to (?:(?:this|the new Benched) Pokémon"
        "|(?:{#} of |each of )?your (?:[A-Z]\\w+ |other )*Pokémon(?: V)?)(?: in any way you like)?"
        "|choose (?:up to )?{#} of your (?:[A-Z]\\w+ )*Pokémon and attach {offboard} to each of them"
        "|(?:for each tails, )?discard (?:all|{#}) {offboard}Energy from this Pokémon"
        "|for each of (?:those Pokémon|your {phrase}), "
        "search your deck for {offboard}Energy card and attach it to that {phrase}"
        "|(?:put|shuffle|return) {offboard}Energy(?: cards?)? (?:attached to|from) this Pokémon "
        "(?:in)?to your (?:hand|deck)",
        Draft.move_own_energy,
    ),
    (
        "put {#} Energy attached to your opponent's Active (?:Stage \\d )?Pokémon into their hand"
        "|discard (?:{#}|all) (?:{symbols} |Special )?Energy from (?:{active}(?: ex)?|(?:1|all) of {opposing})"
        "|(?:for each heads, )?shuffle {#} Energy attached to {active} into their deck"
        "|move {#} Energy from (?:{active}|1 of your opponent's (?:Benched )?Pokémon) to "
        "(?:their Active Pokémon|1 of their Benched Pokémon|another of their Pokémon)",
        _move_opposing_energy,
    ),
    (
        "this attack can be used for {symbols}(?: Energy)?|ignore all Energy in this attack's cost",
        lambda d: d.unless_declaring(bearing.lower_cost),
    ),
    (
        "discard {#} (?:{symbols} )?Energy cards? attached to this Pokémon in order to use this attack",
        lambda d: d.unless_declaring(lambda table: bearing.cost(table) or bool(table.attacker.energy_cards)),
    ),
    # Knock Outs
    (
        "(?:it|that Pokémon|{active}) is Knocked Out|Knock Out {active}",
        lambda d: d.unless(bearing.always),
    ),
    (
        "if your opponent's (?:[A-Z]\\w* )*Pokémon is Knocked Out by damage from this attack, "
        "take {#} more Prize cards?",
        _wait_for_a_knock_out,
    ),
    # Special Conditions, which act at Pokémon Checkup or later
    (
        "((?:this|that|their Active|the new Active|both Active) Pokémon|{active}|it) "
        "(?:is|are) (?:now|also) ({conditions})",
        _afflict,
    ),
    ("(?:choose to )?make ({active}) ({conditions})", _afflict),
    (
        "discard {#} (?:{symbols} )?Energy from this Pokémon to make ({active}) ({conditions})",
        _pay_to_afflict,
    ),
    ("({active}) is now affected by that Special Condition", lambda d, who: _afflict(d, who, _ANY_CONDITION)),
    ("(this Pokémon|it) recovers from all Special Conditions", _cure),
    ("remove all Special Conditions from (this Pokémon)", _cure),
    ("(?:this|that) Pokémon is still {condition}|choose a Special Condition", _change_conditions),
    ("during Pokémon Checkup, (?:put|place) {n} damage counters on that Pokémon instead of {#}", _worsen),
    (
        "put {n} damage counters instead of {#} on (?:that Pokémon|{active}) "
        "(?:during Pokémon Checkup|between turns|for this Special Condition)",
        _worsen,
    ),
    ("during Pokémon Checkup, (?:your opponent )?flips? {#} coins instead of 1", _nothing),
    # Later turns. What lasts "until" one starts now, in time to stop a Pokémon from striking back.
    (
        "until (?:the end of your (?:opponent's )?next turn|this Pokémon leaves the Active Spot), {calm}",
        lambda d: d.unless(bearing.late_effects),
    ),
    (
        f"{_NEXT_TURN}, (?:{{calm}}|(?:if {{phrase}}, )?{{phrase}}{{before}}?{{after}}?|{_SHIELD}"
        "|this Pokémon takes {#} (?:less|more) damage from attacks{calm}"
        "|{active} takes {#} more damage from attacks{after}?"
        "|any damage done to this Pokémon by attacks is (?:reduced|increased) by {#}{after}?"
        "|{calm}attacks?{calm} do(?:es)? {#} (?:less|more) damage(?: to {active})?{before}?"
        "|this Pokémon's {calm} attack's base damage is {#}"
        "|if this Pokémon is damaged by an attack, put (?:{#} )?damage counters on the Attacking Pokémon"
        "(?: equal to the damage done to this Pokémon)?)"
        f"|{_SHIELD} {_NEXT_TURN}",
        _nothing,
    ),
    (
        "at the end of your opponent's next turn, (?:put {#} damage counters on {active}|{active} will be Knocked Out)"
        "|(?:this Pokémon|that Pokémon|{active}|it|your opponent|they) can't {calm} "
        "during (?:your|your opponent's|their) next turn"
        "|this Pokémon can't use {calm} again until it leaves the Active Spot"
        "|your opponent flips a coin|that attack (?:doesn't happen|does nothing)"
        "|choose 1 of {active}'s attacks|this effect (?:ends|can't be applied more than once)"
        "|you can(?:'t)? use this attack (?:during|on) your first turn"
        "|this attack can be used even if this Pokémon is on the Bench"
        "|if your opponent's Pokémon is Knocked Out by damage from this attack, "
        f"{_NEXT_TURN}, {_SHIELD}",
        _nothing,
    ),
    # Hands, decks, discard piles and the Stadium
    ("discard (?:a|any|that) Stadium(?: card)?(?: in play)?", _nothing),
    (
        "look at {#} of your (?:opponent's )?face-down Prize cards|turn {#} of your face-down Prize cards face up",
        _nothing,
    ),
    ("choose (?:a player|(?:up to )?{#} of your (?:Benched )?Pokémon)", _nothing),
    ("{off_the_board}", _off_the_board),
)
