"""Sentences that wait for an event: a Pokémon is damaged or Knocked Out, or the turn ends."""

from functools import partial

from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.afflicting import threats_for
from cardproof.models.pokemon.cards.effects.passage import Passage
from cardproof.models.pokemon.cards.table import InPlay, Table, names_in
from cardproof.models.pokemon.cards.text.templates import Templates, Unread, pattern
from cardproof.models.pokemon.cards.text.traits import is_a, may_be_a
from cardproof.models.pokemon.checkup import COUNTERS_FOR, Threat
from cardproof.models.pokemon.rules.phrases import is_in_play
from cardproof.plugin import Bool, not_

_IS_ACTIVE = "is in the Active Spot"
_QUALIFIERS = "((?:(?:is|has) {phrase}(?:,? and |, ))*?)"
_EVENT = (
    "(?:is|would be) (damaged by|Knocked Out by damage from|Knocked Out)"
    "(?: an attack(?: from your opponent's {kind})?)?"
)
_WHILE_ACTIVE = f"(?:(as long as|if) this Pokémon {_IS_ACTIVE}, )?"
_PUT = "(?:put|place) {n} (?:more )?damage counters? on ({phrase}(?:, except any {phrase})?)(?: instead of {#})?"
_COUNTERS_BACK = pattern("(?:put|place) {n} damage counters? on the Attacking Pokémon")
_TARGETS = pattern(
    "(?:each of |each )?(?P<whose>your opponent's |your )?(?P<where>Active |Benched )?(?P<kind>{kind})(?: in play)?"
    "(?:, except any (?P<spared>{name}))?"
)


def read_aftermath(passage: Passage, text: str) -> None:
    """What follows the event. Whatever it is, it matters only where the event happens."""
    if text in _AFTERMATH:
        _AFTERMATH.read(passage, text)
    else:
        passage.unless(passage.proviso.trigger)


def _wait_for(passage: Passage, event: str, pokemon: list[InPlay]) -> None:
    if event == "Knocked Out":
        passage.proviso.trigger = lambda table: bearing.knocks_out(table, pokemon)
    else:
        passage.proviso.trigger = lambda table: bearing.hits(table, pokemon, fatally=event != "damaged by")


def _when_hit(passage: Passage, qualifiers: str, event: str, source: str | None, also: str | None, then: str) -> None:
    holder = passage.holder
    holder.strikes_back |= "Attacking Pokémon" in then or "flip" in then
    _wait_for(passage, event, [holder])
    passage.only_if(lambda: holder.is_active or _IS_ACTIVE not in qualifiers)
    if source:
        passage.only_if(lambda: not holder.is_attacking_side and is_a(passage.table.attacker, source))
    is_plain = source and not also and qualifiers in ("", f"{_IS_ACTIVE} and ") and holder.is_active
    if is_plain and (back := _COUNTERS_BACK.fullmatch(then)):
        passage.add(**{"retaliate" if event == "damaged by" else "on_knockout": int(back[1])})
    else:
        read_aftermath(passage, then)


def _when_another_is_hit(passage: Passage, whose: str, active: str | None, event: str, source: str, then: str) -> None:
    side = passage.side if whose == "your" else passage.other_side
    _wait_for(passage, event, [each for each in side if each.is_active or not active])
    if source and whose == "your":
        passage.only_if(lambda: not passage.holder.is_attacking_side)
    read_aftermath(passage, then)


def _when_damage_is_done(passage: Passage, then: str) -> None:
    _wait_for(passage, "damaged by", [passage.holder])
    read_aftermath(passage, then)


def _when_it_knocks_out(passage: Passage, then: str) -> None:
    passage.only_if(lambda: passage.holder is passage.table.attacker)
    _wait_for(passage, "Knocked Out by damage from", passage.other_side)
    read_aftermath(passage, then)


def _afflicts_attacker(passage: Passage, conditions: str) -> None:
    table, proviso = passage.table, passage.proviso

    def reaches(play: AttackPlay, pokemon: str) -> Bool:
        is_meant = pokemon == play.board.attacker and proviso.may_hold(table)
        return is_meant and bearing.comes_up(proviso.trigger, table, play)

    table.conditions_given += threats_for(passage.source, conditions, reaches)


def _moves_attackers_energy(passage: Passage) -> None:
    trigger = passage.proviso.trigger
    passage.unless(lambda table: _own_hp_may_hang_on_energy(table) and trigger(table))


def _own_hp_may_hang_on_energy(table: Table) -> bool:
    return any(each.hp and each.kind != "tool" for each in table.attacker.effects)


def _is_discarded(passage: Passage) -> None:
    passage.unless(lambda table: "hp" in passage.keys)


def _at_checkup(passage: Passage, active_only: str | None, counters: int, target: str) -> None:
    """Any other condition is taken to hold, since the attack may bring it about."""
    table, holder = passage.table, passage.holder
    aim = _TARGETS.fullmatch(target)
    if aim is None and "counter" in target:
        raise Unread
    condition = next((each for each in COUNTERS_FOR if aim and aim["kind"] == f"{each.title()} Pokémon"), None)
    targets = list(table.everyone)
    if aim:
        sides = {"your ": passage.side, "your opponent's ": passage.other_side}
        targets = [each for each in sides.get(aim["whose"], targets) if may_be_a(each, aim["kind"])]
        targets = [each for each in targets if not (aim["spared"] and each.is_called(aim["spared"]))]
    where = aim["where"] if aim else None

    def reaches(play: AttackPlay, pokemon: str) -> Bool:
        if pokemon not in (names := names_in(play, targets)):
            return False
        target = targets[names.index(pokemon)]
        is_benched = not target.is_active or table.may_switch(target.side)
        is_there = _may_be_active(table, target, play) if where == "Active " else where is None or is_benched
        works = _may_be_active(table, holder, play) if active_only else is_in_play(play, holder.name_in(play))
        return is_there & works

    table.checkup_abilities.append(Threat(str(passage.source), counters, reaches, condition))


def _may_be_active(table: Table, pokemon: InPlay, play: AttackPlay) -> Bool:
    """At Checkup, when a Pokémon that is gone has been replaced."""
    stays = partial(is_in_play, play)
    may_move_up = table.may_switch(pokemon.side) or not_(stays(play.board.sides[pokemon.side][0]))
    return stays(pokemon.name_in(play)) & (pokemon.is_active or may_move_up)


def _nothing(passage: Passage) -> None:
    """It has no bearing on an attack's outcome."""


_AFTERMATH = Templates[None](
    ("the Attacking Pokémon is now ({conditions})", _afflicts_attacker),
    (
        "(?:discard|move|put) an Energy (?:from|attached to) the Attacking Pokémon"
        "(?: to 1 of your opponent's Benched Pokémon| into your opponent's hand)?",
        _moves_attackers_energy,
    ),
    ("discard this card", _is_discarded),
    (
        "{off_the_board}|flip {#} coins?|this Pokémon is still {condition}"
        "|(?:you may )?move (?:up to {#}|{#}|any amount of) (?:[Bb]asic |{symbols} )*Energy(?: cards?)? "
        "from (?:this|that) Pokémon to (?:this Pokémon|(?:1 of )?your Benched Pokémon(?: in any way you like)?)",
        _nothing,
    ),
)

TRIGGERS = Templates[None](
    (f"(?:if|when|whenever) (?:this Pokémon|it) {_QUALIFIERS}{_EVENT}(, and if {{phrase}})?, (.+)", _when_hit),
    ("if any damage is done to this Pokémon by attacks, (.+)", _when_damage_is_done),
    (
        f"(?:if|when|whenever) (?:1 of |any of )?(your opponent's|your) (Active )?(?:[A-Z][\\w']* )*Pokémon(?: ex)? "
        f"{_EVENT}, (.+)",
        _when_another_is_hit,
    ),
    (
        "if your opponent's (?:[A-Z]\\w* )*Pokémon is Knocked Out by damage from an attack "
        "(?:used by|of|from) this Pokémon, (.+)",
        _when_it_knocks_out,
    ),
    (
        f"{_WHILE_ACTIVE}during Pokémon Checkup, {_WHILE_ACTIVE}{_PUT}",
        lambda p, first, second, counters, target, *_: _at_checkup(p, first or second, counters, target),
    ),
    (f"{_WHILE_ACTIVE}{_PUT} (?:during Pokémon Checkup|between turns)", _at_checkup),
    # Healing and recovery after the attack can only spare a Pokémon, and Checkup is weighed without them.
    (
        r"(?:during Pokémon Checkup|at the end of (?:each|your) turn(?: \(after your attack\))?), (?:if {phrase}, )?"
        "(?:heal {#} damage from {phrase}|it recovers from all of them"
        "|you may attach {#} Basic Energy card from your discard pile to it)(,? and discard this card)?",
        lambda p, discards: _is_discarded(p) if discards else None,
    ),
    (
        "(?:if this card is attached to 1 of your Pokémon, )?discard (?:it|this card) at the end of your turn",
        _is_discarded,
    ),
    (
        "whenever your opponent flips a coin {calm} during Pokémon Checkup, {calm}"
        "|if this Pokémon is Asleep, flip {#} coins instead of 1 during Pokémon Checkup",
        _nothing,
    ),
)
