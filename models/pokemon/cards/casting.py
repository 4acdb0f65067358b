"""Each card of some files in each place where it can be, for `diff --cards`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.pokemon.cards.files.catalog import Catalog, catalog_of
from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.cards.filling import filled_in
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, TAGS, TYPES
from cardproof.plugin.cards import CardFile, Casting, RealCard
from cardproof.plugin.reading import Path, QuestionError
from cardproof.plugin.searching import check_deadline

_HOST = {"hp": 100}
_BOARDS: tuple[dict[str, Any], ...] = (
    {"active": _HOST, "bench": [_HOST]},
    {
        "active": {"hp": 300, "remaining": 20, "types": "fire", "tags": ["V", "Basic"]},
        "bench": [_HOST] * 3,
        "prizes": 1,
    },
)
"""Two unlike sides. Text that comes out alike against both is taken not to hang on the board."""
_NAME = {"name": "This Pokémon"}


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    catalog = catalog_of(tuple(files))
    for name, spelling in catalog.names():
        check_deadline()
        try:
            card = catalog.find(spelling)
            tried = [_cast(catalog, *each) for each in _parts_for(card, spelling)]
        except QuestionError:
            yield RealCard(name)
            continue
        # Whether an Ability has a bearing is judged on the board in hand, which here is not known.
        is_read = bool(tried) and all(is_firm for _, is_firm in tried) and not (card.abilities or card.ancient_trait)
        yield RealCard(name, [casting for casting, _ in tried], is_read)


def _parts_for(card: Card, spelling: str) -> Iterator[tuple[Path, Mapping[str, Any], str | None]]:
    """Each place, with the Pokémon that stands there and the attack that it uses."""
    if card.is_pokemon or card.can_be_attached:
        pokemon = {"card": spelling} if card.is_pokemon else _HOST | {"attached": [spelling]}
        attacks: list[str | None] = [each.name for each in card.attacks if card.is_pokemon]
        for attack in attacks or [None]:
            yield (ATTACKER, "active"), pokemon, attack
        yield (DEFENDER, "active"), pokemon, None
        yield (DEFENDER, "bench", 0), pokemon, None


def _cast(catalog: Catalog, path: Path, pokemon: Mapping[str, Any], attack: str | None) -> tuple[Casting, bool]:
    """And whether that says all that the card does there."""
    (printed, is_firm), (otherwise, is_still_firm) = (_filled(catalog, each, path, pokemon, attack) for each in _BOARDS)
    keys = printed[path]
    named, blank = {path: {**_NAME, **pokemon}}, {path: _NAME | {"hp": keys["hp"]}}
    if attack:
        named["attack",], blank["attack",] = {"name": attack}, {"damage": printed["attack",].get("damage", 0)}
    words = repr(printed)
    foil: dict[str, Any] = {"maybe": [each for each in (*TYPES, *TAGS) if f"'{each}'" in words or f"'{each} " in words]}
    if path[0] == ATTACKER and (types := keys.get("types")):
        foil |= {"weakness": types[:1], "resistance": f"{types[0]} -any"}
    other = (DEFENDER if path[0] == ATTACKER else ATTACKER, "active")
    casting = Casting(printed=printed, blank=blank, named=named, foils={other: foil})
    return casting, is_firm and is_still_firm and printed == otherwise


def _filled(
    catalog: Catalog, opposing: Mapping[str, Any], path: Path, pokemon: Mapping[str, Any], attack: str | None
) -> tuple[dict[Path, dict[str, Any]], bool]:
    side, place = map(str, path[:2])
    own = {
        "active": _HOST,
        "bench": opposing["bench"],
        place: _NAME | {**pokemon} if place == "active" else [_NAME | {**pokemon}],
    }
    stated = {
        ATTACKER: opposing,
        DEFENDER: opposing,
        side: own,
        "attack": {"name": attack} if attack else {"damage": 10},
    }
    looked_up = filled_in(Battle.read(stated), catalog, attack_by_name=bool(attack))
    battle = looked_up.scenario.model_dump()
    parts = {path: battle[side]["active"] if place == "active" else battle[side]["bench"][0]}
    if attack:
        parts["attack",] = {key: value for key, value in battle["attack"].items() if key != "name"}
    return parts, not looked_up.unread and not looked_up.omissions
