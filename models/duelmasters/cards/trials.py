"""The boards on which each real card is tried, for `diff --cards`.

Any cross gear beside it would play differently, so each board watches only what the card is or does.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.cards.catalog import catalog_of
from cardproof.models.duelmasters.printed import About, Description, Does, Printed
from cardproof.models.duelmasters.text import acts_on_other_types
from cardproof.models.duelmasters.words import CASTLE, HAND, OPPONENT, STANDALONE_TYPES, ZONES
from cardproof.plugin.cards import CardFile, RealCard, Trial
from cardproof.plugin.reading import ANY, QuestionError

_OTHER = "X"
_OWN_FIELDS = ("destroyed", "triggers", "zone", "on_top", "races")
_RESULT = (("loses",), ("winner",))
_PLACING = {"owner": givens.owner, "zone": givens.starting_zone, "type": givens.card_type}


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    for printings in catalog_of(tuple(files)).printings.values():
        try:
            card = printings.printed()
        except QuestionError:
            yield RealCard(printings.latest.name)
        else:
            is_read = not acts_on_other_types(printings.latest.text)
            likeness = (is_read, _likeness(card))
            yield RealCard(card.name, trials=[*_trials(card)], is_read=is_read, tries_all=True, likeness=likeness)


def _likeness(card: Printed) -> Printed:
    """Without what neither the rules nor its own text could tell."""
    lines = tuple(replace(each, text="") for each in card.lines if each.ability or each.doubts)
    if card.abilities_beyond_keys:
        return replace(card, lines=lines)
    return replace(card, name="", numbers=(), civilizations=(), cost=None, power=card.power and 1, lines=lines)


def _trials(card: Printed) -> Iterator[Trial]:
    name = card.name
    own = [*((field, name) for field in _OWN_FIELDS), *_RESULT]
    can_stand = card.type in STANDALONE_TYPES
    this = {"card": name} | ({} if can_stand else {"zone": HAND})
    if card.type in (*STANDALONE_TYPES, "weapon", "aura"):
        yield _trial([{"card": name}], {"to_graveyard": [name]}, own)
    if card.type != CASTLE:
        yield _trial([{"name": _OTHER}, {"card": name, "under": _OTHER}], {"to_graveyard": [_OTHER]}, own)
    giver = {"name": _OTHER, "adds_race": {"race": "Phoenix", "zones": list(ZONES)}}
    yield _trial([this, giver], {}, own)
    if any(each.does in (Does.LOSE, Does.WIN) for each in card.abilities):
        rival = {"name": _OTHER, "owner": OPPONENT, "loses_on_leave": True}
        yield _trial([this, rival], {"destroy": [name, _OTHER]}, _RESULT, turn=ANY)
    yield from _beside_what_it_describes(card, own)


def _beside_what_it_describes(card: Printed, own: Sequence[tuple[str, ...]]) -> Iterator[Trial]:
    doubts = [doubt for line in card.lines for doubt in line.doubts if doubt.about is not About.TRAITS]
    wanted = [it for each in card.abilities for it in each.of] + [it for each in doubts for it in each.of]
    this = {"card": card.name, "zone": HAND if card.type == CASTLE else ANY}
    for each in dict.fromkeys(it for it in wanted if not it.is_this):
        other = _fitting(each)
        added = [("races", other["name"], race) for ability in card.abilities for race in ability.races]
        watched = [*own, ("zone", other["name"]), *added]
        yield _trial([this, other], {"maybe": {"to_graveyard": [other["name"]]}}, watched, turn=ANY)


def _fitting(wanted: Description) -> dict[str, Any]:
    """A card of any type, owner and zone, that has whatever else the text asks for."""
    traits = {
        "races": wanted.race and [wanted.race],
        "civilizations": list(wanted.civilizations[:1]),
        "evolution": wanted.is_evolution,
        "power": wanted.least_power,
        "cost": wanted.least_cost,
    }
    stated = {key: value for key, value in traits.items() if value}
    return {"name": f"{wanted.name_has}{_OTHER}", **dict.fromkeys(_PLACING, ANY), **stated}


def _trial(
    cards: list[dict[str, Any]], event: dict[str, Any], watched: Sequence[tuple[str, ...]], **keys: str
) -> Trial:
    scenario = {**keys, "cards": cards} | ({"event": event} if event else {})
    return Trial(scenario, partial(_settled, scenario), watched)


def _settled(scenario: Mapping[str, Any], play: DuelPlay) -> dict[str, Any]:
    """With each unknown written out, or left out where it has its default."""
    cards = []
    for name, card in zip(play.board.cards, scenario["cards"], strict=True):
        values = {key: _PLACING[key](play, name) for key, value in card.items() if key in _PLACING and value == ANY}
        cards.append(
            {key: it for key, it in (card | values).items() if key not in values or it != _PLACING[key].default}
        )
    ways = {"destroy": givens.destroy, "to_graveyard": givens.to_graveyard}
    event = {way: names for way, key in ways.items() if (names := [it for it in play.board.cards if key(play, it)])}
    turn = {"turn": side} if (side := givens.turn(play)) != givens.turn.default else {}
    return turn | {"cards": cards} | ({"event": event} if event else {})
