"""What the language can say and the rules do not play. Such a line is left out whole, and listed as unread."""

from collections.abc import Iterator, Sequence

import networkx as nx

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.foresight import Foresight
from cardproof.models.mtg.abilities.mana import is_plain
from cardproof.models.mtg.abilities.parts import Deed, Held, InForce
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.windows import BEFORE_ATTACKS
from cardproof.models.mtg.input.qualities import COLORLESS, COLORS, MONOCOLORED, MULTICOLORED, is_creature_type
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Ref, Relation, Stat, Status
from cardproof.models.mtg.language.walking import parts_of

_ABILITIES, _COLOR, _RACE = "its abilities", "a colour", "a creature type"


def is_playable(effect: do.Continuous, who: Sequence[str], sight: Foresight) -> bool:
    cards = [sight.cards[each] for each in who if each not in SIDES]
    match effect:
        case do.Grant(_, keyword):
            return keyword != kw.BANDING and (len(cards) == len(who) or keyword in ("hexproof", "shroud"))
        case do.Become():
            return "creature" not in effect.gains or all("creature" in each.qualities for each in cards)
    return not isinstance(effect, do.Unknown)


def is_carried_out(deed: Deed, sight: Foresight) -> bool:
    cards = [sight.cards[each] for each in deed.who if each not in SIDES]
    reader = Reader(sight, deed.slot.held, deed.slot)
    if any(len(reader.members(deed.slot.body.targets[place].picker)) != 1 for place in deed.picks):
        return False
    aimed = (each for at in deed.picks if deed.slot.body.targets[at].is_reflexive for each in deed.slot.options[at])
    if any(it.startswith(kw.WARD) for each in aimed if each not in SIDES for it in sight.cards[each].keywords):
        return False
    if deed.picks and deed.slot.delayed_by:
        return False
    match instruction := deed.instruction:
        case do.Lasting(effect):
            return is_playable(effect, deed.who, sight)
        case do.May():
            return len(deed.who) <= 1 or _is_one(instruction.player)
        case do.Remove(_, do.Way.TO_HAND):
            return deed.slot.held.holder not in sight.table.hands or instruction.who is not Ref.ITSELF
        case do.Shield():
            return all(each in (*SIDES, *sight.roles.planeswalkers) or _is_a_creature(each, sight) for each in deed.who)
        case do.PayMana(cost):
            return is_plain(cost) and deed.branch is not None
        case do.Damage():
            recipients = (sight.cards[each] for each in deed.whom if each not in (*SIDES, *sight.roles.planeswalkers))
            return all("creature" in each.qualities for each in recipients)
        case do.PutCounters() | do.RemoveCounters():
            return instruction.kind not in do.COUNTERS_WITH_RULES and len(cards) == len(deed.who)
        case do.Return():
            kinds_are_plain = not {*instruction.counters} & {*do.COUNTERS_WITH_RULES}
            return kinds_are_plain and all("creature" in each.qualities for each in cards)
        case do.Attach():
            are_worn = all(not each.qualities.isdisjoint({"aura", "equipment"}) for each in cards)
            are_creatures = all(each not in SIDES and _is_a_creature(each, sight) for each in deed.whom)
            # What it adds to its host may hide that the host did not fit.
            is_choosy = any("can be attached only" in it.line for each in cards for it in each.abilities)
            return (
                are_worn
                and are_creatures
                and not is_choosy
                and not any(_is_a_creature(each, sight) for each in deed.who)
            )
        case do.Enter():
            return {*SIDES}.isdisjoint(deed.whom) and not any(_is_a_creature(each, sight) for each in deed.who)
        case do.Create(attacking=True):
            return deed.slot.window > BEFORE_ATTACKS
    return True


def _is_a_creature(permanent: str, sight: Foresight) -> bool:
    return "creature" in sight.cards[permanent].qualities


def _is_one(who: say.Who) -> bool:
    return _is_one(who.who) if isinstance(who, say.ControllerOf) else isinstance(who, say.Picked)


def circular(effects: Sequence[InForce]) -> list[Held]:
    """The static abilities that read what they write, however indirectly. Their order would take 613.8."""
    graph: nx.DiGraph[object] = nx.DiGraph()
    for each in (each for each in effects if not each.deed):
        graph.add_edges_from((each, written) for written in _written_by(each))
        graph.add_edges_from((read, each) for read in _read_by(each))
        if each.held.given_by:
            graph.add_edge(each.held.given_by, each)
    circles = (part for part in nx.strongly_connected_components(graph) if len(part) > 1)
    in_a_circle = {node for part in circles for node in part}
    return list(dict.fromkeys(each.held for each in effects if each in in_a_circle))


def _written_by(each: InForce) -> Iterator[object]:
    match effect := each.effect:
        case do.Boost():
            yield from (
                stat for stat, by in ((Stat.POWER, effect.power), (Stat.TOUGHNESS, effect.toughness)) if by != 0
            )
        case do.SetSize():
            sizes = ((Stat.POWER, effect.power), (Stat.TOUGHNESS, effect.toughness))
            yield from (stat for stat, to in sizes if to is not None)
        case do.Grant(_, kw.CHANGELING):
            yield from (_RACE, kw.CHANGELING)
        case do.Grant(_, keyword) | do.Lose(_, str(keyword)):
            yield keyword.rstrip(" 0123456789")
        case do.Lose():
            yield from (_ABILITIES, *((_ABILITIES, thing) for thing in each.who))
        case do.Become():
            yield from map(_family_of, (*effect.gains, *effect.loses))
            yield from [*[_COLOR] * effect.loses_colors, *[_RACE] * effect.loses_creature_types]


def _read_by(each: InForce) -> Iterator[object]:
    if not each.held.is_a_state:
        yield _ABILITIES, each.held.holder
    if each.held.keyword:
        yield each.held.keyword.rstrip(" 0123456789")
    for part in parts_of((each.condition, each.effect)):
        match part:
            case say.Measure():
                yield part.stat
            case say.Has():
                yield from (part.keyword.rstrip(" 0123456789"), _ABILITIES)
            case say.Is():
                yield _family_of(part.quality)
            case say.Stands(_, Status.ATTACKING | Status.BLOCKING | Status.BLOCKED):
                yield "creature"
            case say.Related(_, Relation.BLOCKS | Relation.IS_BLOCKED_BY | Relation.ATTACKS):
                yield "creature"
            case say.Related(_, Relation.SHARES_A_COLOR_WITH | Relation.SHARES_A_CREATURE_TYPE_WITH):
                yield from (_COLOR, _RACE)


def _family_of(quality: str) -> str:
    is_of_color = quality in (*COLORS, COLORLESS, MONOCOLORED, MULTICOLORED)
    return _COLOR if is_of_color else _RACE if is_creature_type(quality) else quality
