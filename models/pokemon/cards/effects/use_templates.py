"""The sentences of an Ability that is used: "Once during your turn, you may ...", and those that go on from it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.afflicting import threats_for
from cardproof.models.pokemon.cards.attacks.measures import PLACES
from cardproof.models.pokemon.cards.effects.modelled import HOLDS
from cardproof.models.pokemon.cards.effects.passage import Passage, Proviso
from cardproof.models.pokemon.cards.effects.uses import Use
from cardproof.models.pokemon.cards.table import BOTH_ACTIVES, OWN, OWN_BENCH, Change, InPlay, names_in
from cardproof.models.pokemon.cards.text.templates import Templates, Unread, pattern
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.words import ATTACKER, CONDITIONS, SPECIAL_ENERGY, TOOL, TYPES
from cardproof.plugin import not_

_ENTERS = (
    "when(?:ever)? you (?:play this Pokémon|attach {phrase}) from your hand{phrase}?"
    "|when this Pokémon moves from {phrase} to the (?:Active Spot|Bench)"
    "|if you (?:took this Pokémon as a face-down Prize card|drew this Pokémon from your deck) [^,]+, "
    "before you put it into your hand"
    "|if this (?:Pokémon|card) is (?:the last card )?in your (?:hand|discard pile)[^,]*"
)
_OPENING = pattern(
    "(?:(?P<often>as often as you like during your turn)|once during your (?:first )?turn"
    r"|(?:at any time )?during your turn(?: before your attack)?|once at the end of your turn \(after your attack\)), "
    f"(?:(?:if [^,]+, )?(?P<enters>{_ENTERS}), )?(?:if (?P<condition>[^,]+), )?you (?:may|must) (?P<does>.+)",
    f"(?P<enters_only>{_ENTERS}), (?:if [^,]+, )?(?:you (?:may|must) )?(?P<then>.+)",
)
_WHEN_ENERGY_IS_ATTACHED = re.compile("when(?:ever)? you attach (?!this card)")
_EVENTS = {_WHEN_ENERGY_IS_ATTACHED: Change.MORE_ENERGY, re.compile("moves from"): Change.OWN_SWITCH}
_ENDS_THE_TURN = "your turn ends"
_SEQUEL = pattern("(?:then, |or, )?(?:if [^,]+, )?(?P<each>for each heads, )?(?:you may )?(?P<does>.+)")
_AN_INSTRUCTION = pattern(
    "(?:(?:then|or|if [^,]+|for each [^,]+|during this turn), |(?:each player|your opponent) [a-z]+s "
    "|(?:attach|choose|devolve|discard|draw|flip|heal|look|make|move|place|put|reveal|search|shuffle|switch) "
    r"|you can't |\().+"
)
# Words that keep a sentence in doubt, though the Ability was used before the board was written down, if at all.
_OUTLASTS_A_TURN = r"next turn|rest of (?:the|this) game|as long as this|until (?!you have|they have|the end of your t)"
_LASTS = rf"{_OUTLASTS_A_TURN}|(?:this|the rest of the|the end of your) turn|attack\b|attacks"

_OPPOSING = "(?:(?:{#}|each) of )?(your opponent's (?:Active |Benched )?Pokémon)(?: ex| V)?"
_OWN = "(this Pokémon|it|that Pokémon|those Pokémon|(?:(?:{#}|each|another) of )?your (?!opponent){phrase})"
_ENERGY = (
    r"(up to \d+|\d+|an?|any (?:amount|number) of) (?!Special)((?:[Bb]asic |[A-Z]\w+ )*)Energy(?: cards?)?"
    r"(, an? [\w ]+ Energy card, or 1 of each| or an? [\w ]+ Energy card)?"
)


def opens_a_use(text: str) -> bool:
    return bool(_OPENING.fullmatch(text))


def read_opening(passage: Passage, text: str) -> Use:
    opening = _OPENING.fullmatch(text)
    assert opening is not None
    passage.proviso = Proviso()
    is_own, event = passage.holder.is_attacking_side, opening["enters"] or opening["enters_only"] or ""
    if opening["condition"]:
        passage.only_if(partial(HOLDS.read, passage, opening["condition"]))
        if is_own and re.search("Active Spot|Bench", opening["condition"]):
            passage.proviso.hangs_on.add(Change.OWN_SWITCH)
    waits_for = next((change for words, change in _EVENTS.items() if is_own and words.search(event)), None)
    use = Use(passage, passage.proviso, is_own and not event, waits_for, repeats=bool(opening["often"]))
    _read_action(use, opening["does"] or opening["then"])
    if passage.holder.is_attacking_side and _WHEN_ENERGY_IS_ATTACHED.search(text):  # the attack may attach some
        passage.unless(lambda table: ATTACKER in table.moves_energy)
    return use


def read_sequel(use: Use, text: str) -> bool:
    """Whether the sentence goes on with the use. If not, it is in force whether or not the Ability is used."""
    sequel = _SEQUEL.fullmatch(text)
    if not sequel or not (_DOES.clauses(sequel["does"]) or _AN_INSTRUCTION.fullmatch(text)):
        return False
    use.passage.proviso = use.proviso
    use.repeats |= bool(sequel["each"])
    _read_action(use, sequel["does"])
    return True


def _read_action(use: Use, text: str) -> None:
    passage, clauses = use.passage, _DOES.clauses(text)
    if not passage.holder.is_attacking_side:
        if re.search(_OUTLASTS_A_TURN, text):
            raise Unread
    elif _ENDS_THE_TURN in clauses:
        use.is_on_offer, use.waits_for = False, None
    elif clauses:
        use.steps += [partial(_DOES.read, text=clause) for clause in clauses]
    elif not use.is_on_offer and re.search(_LASTS, text):
        raise Unread
    else:
        passage.unless(lambda table: use.may_be_offered)


def _own(use: Use, words: str) -> Sequence[InPlay]:
    return [use.passage.holder] if words == "this Pokémon" else use.table.at(OWN)


def _note_counters(use: Use) -> None:
    """Short of a Knock Out the answer is firm, but a player may still want to know."""
    source = use.passage.source
    use.gives.add(Change.COUNTERS)
    if use.is_on_offer and use.proviso.holds:
        use.table.warnings.append(
            f"{source.card}, {source.part} is not used before the attack; if it was, show that in 'remaining'"
        )


def _counters(use: Use, counters: int, place: str) -> None:
    use.put_counters(None if use.repeats else counters, use.at(PLACES[place]))
    _note_counters(use)


def _own_counters(use: Use, counters: int, where: str) -> None:
    use.gives.add(Change.NEW_COUNTERS)
    use.put_counters(None if use.repeats else counters, _own(use, where))
    _note_counters(use)


def _heals(use: Use, damage: int | None, where: str) -> None:
    if damaged := [each for each in _own(use, where) if bearing.is_damaged(each)]:
        use.risks.append(lambda table: bearing.knocks_out(table, damaged))
        use.feed(["counters"], damaged, damage and damage // COUNTER, apiece=True)
        _note_counters(use)


def _moves_counters(use: Use, counters: int, origin: str, place: str | None, own: str | None) -> None:
    limits = (None if use.repeats else counters, _counters_to_move(use, origin))
    most = min((each for each in limits if each is not None), default=None)
    if most == 0:
        return
    _heals(use, most and most * COUNTER, origin)
    use.put_counters(most, use.at(PLACES[place]) if place else _own(use, own or ""))
    _note_counters(use)
    if own:
        use.gives.add(Change.GATHERED_COUNTERS)


def _counters_to_move(use: Use, origin: str) -> int | None:
    """The most that could be there, or None for any number."""
    if use.could_follow(Change.NEW_COUNTERS):
        return None
    with suppress(Unread):
        if use.could_follow(Change.GATHERED_COUNTERS):
            return sum(each.counters() for each in use.table.at(OWN))
        there = [each.counters() for each in _own(use, origin)]
        return sum(there) if use.repeats else max(there)
    return None


def _attaches(use: Use, amount: int | str, kind: str, or_another: str | None, where: str) -> None:
    digits, targets = re.sub(r"\D", "", str(amount)), _own(use, where)
    is_basic = "basic" in kind.lower() or (kind.strip().lower() in TYPES and not _has_special_energy(use))
    if not is_basic:  # one card may then provide several
        use.gives.add(Change.SPECIAL_ENERGY)
    use.feed(bearing.ENERGY_CARDS, targets, int(digits) + bool(or_another) if digits and is_basic else None)
    use.gives.add(Change.MORE_ENERGY)
    if use.table.attacker in targets:
        use.open_up(lambda table: bearing.cost(table) and (lambda play: not_(facts.is_declared(play))))


def _has_special_energy(use: Use) -> bool:
    return any(effect.kind == SPECIAL_ENERGY for each in use.table.at(OWN) for effect in each.effects)


def _moves_energy(use: Use, amount: int | str, kind: str, or_another: str | None, *between: str) -> None:
    """It changes the count where the Energy comes from too."""
    _attaches(use, amount, kind, or_another, "your Pokémon")
    use.gives.add(Change.LESS_ENERGY)
    use.risks.append(bearing.own_energy)


def _discards_energy(use: Use) -> None:
    use.feed(bearing.ENERGY_CARDS, [use.passage.holder], 1)
    use.gives.add(Change.LESS_ENERGY)


def _afflicts(use: Use, who: str, conditions: str) -> None:
    if who == "both Active Pokémon":
        targets = [use.table.attacker, *use.at(ACTIVE)]
    elif who in PLACES:
        targets = use.at(ACTIVE)
    elif Change.OPPOSING_SWITCH in use.gives:
        targets = use.table.at(BENCH)
    else:
        targets = use.table.at(SELF if Change.OWN_SWITCH in use.gives else BOTH_ACTIVES)
    use.gives.add(Change.CONDITIONS)
    use.conditions += threats_for(use.passage.source, conditions, lambda play, name: name in names_in(play, targets))
    given = [each for each in CONDITIONS if each.title() in conditions]
    use.open_up(lambda table: any(bearing.is_tested_for(table, each, given) for each in targets))


def _cures(use: Use) -> None:
    attacker = use.table.attacker
    if conditions := set(CONDITIONS).intersection((*attacker.pokemon.conditions, *attacker.pokemon.maybe)):
        use.gives.add(Change.CONDITIONS)
        use.open_up(
            lambda table: bearing.is_tested_for(table, attacker, conditions) or (lambda play: not_(facts.is_used(play)))
        )


def _switches(use: Use) -> None:
    """The question says which Pokémon attacks, so a switch is only a cure, and a visit to the Active Spot."""
    use.gives.add(Change.OWN_SWITCH)
    _cures(use)


def _benches(use: Use) -> None:
    use.gives.add(Change.NEW_POKEMON)
    use.open_up(
        lambda table: any(each.on in (OWN, OWN_BENCH) and each.count == "pokemon" for each in bearing.measures(table))
    )
    use.risks.append(bearing.benching)


def _leaves(use: Use) -> None:
    holder = use.passage.holder
    if not holder.is_active:
        use.feed(["pokemon", "counters", TOOL, *bearing.ENERGY_CARDS], [holder])
        use.risks.append(lambda table: bearing.knocks_out(table, [holder]))


def _stops_short(use: Use) -> None:
    use.stops_short = True


def _nothing(use: Use) -> None:
    """It has no bearing on an attack's outcome."""


_DOES = Templates[None](
    # Damage counters
    (f"(?:put|place) {{n}} damage counters? on {_OPPOSING}", _counters),
    (
        "choose {#} of (your opponent's (?:Benched )?Pokémon) and put {n} damage counters? on each of them",
        lambda use, place, counters: _counters(use, counters, place),
    ),
    (f"(?:put|place) {{n}} damage counters? on {_OWN}", _own_counters),
    (f"move (?:up to )?{{n}} damage counters? from {_OWN} to (?:{_OPPOSING}|{_OWN})", _moves_counters),
    (f"heal (?:{{n}}|all) damage from {_OWN}", _heals),
    ("this Pokémon is Knocked Out", lambda use: use.risks.append(bearing.always)),
    # Energy
    (f"attach {_ENERGY}(?: from your (?:hand|discard pile)| you find there)? to {_OWN}", _attaches),
    (f"search your deck for {_ENERGY} and attach (?:it|them) to {_OWN}", _attaches),
    (f"move {_ENERGY} (?:from|attached to) {_OWN} to {_OWN}", _moves_energy),
    ("discard an Energy from this Pokémon", _discards_energy),
    # Special Conditions
    ("make ({active}|both Active Pokémon) ({conditions})", _afflicts),
    ("({active}|the new Active Pokémon) is now ({conditions})", _afflicts),
    ("choose ({conditions})", lambda use, conditions: _afflicts(use, "your opponent's Active Pokémon", conditions)),
    ("(?:your Active Pokémon|it) recovers from (?:all Special Conditions|a Special Condition)", _cures),
    # Who is where
    (
        "switch in 1 of your opponent's Benched {phrase} to the Active Spot|switch out {active} to the Bench"
        "|switch 1 of your opponent's Benched {phrase} with their Active Pokémon"
        "|(?:have your opponent switch|your opponent switches) their Active Pokémon with 1 of their Benched Pokémon",
        Use.bring_up,
    ),
    (
        "switch (?:it|this Pokémon|your Active Pokémon|1 of your Benched {phrase}(?:, except any {phrase},)?) "
        "with (?:your Active Pokémon|1 of your Benched Pokémon)",
        _switches,
    ),
    ("search your deck for {phrase} and put (?:it|them) onto your Bench", _benches),
    (
        "(?:discard|shuffle|put) (?:this Pokémon|it) and all attached cards(?: into your (?:deck|hand))?"
        "|discard this Pokémon(?: from play)?",
        _leaves,
    ),
    ("you can't use this Ability on a Pokémon that would be Knocked Out", _stops_short),
    (_ENDS_THE_TURN, _nothing),
    (
        "{off_the_board}|use this Ability|flip {#} coins?|discard a Stadium in play"
        "|discard {phrase} from your hand in order to use this Ability"
        "|{active} is now affected by that Special Condition"
        "|any attached cards, damage counters, Special Conditions, turns in play, and any other effects "
        "remain on the new Pokémon"
        "|you can't use more than 1 {phrase} (?:each|during your) turn"
        "|(?:this power can't be used|you can't use this power) if {phrase} i[sf] "
        "(?:affected by a Special Condition|{conditions})"
        "|prevent all damage(?: from and effects of attacks from {opposing} done to this Pokémon"
        "| done to this Pokémon by attacks from {opposing}) until the end of your opponent's next turn",
        _nothing,
    ),
)
