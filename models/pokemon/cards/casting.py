"""Each card of some files in each place where it can be, for `diff --cards`."""

from collections.abc import Iterator, Sequence

from cardproof.models.pokemon import text
from cardproof.models.pokemon.cards.as_keys import Keys, Typist, traits_asked_of_the_holder
from cardproof.models.pokemon.cards.files.catalog import Catalog, catalog_of
from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.cards.filling import filled_in
from cardproof.models.pokemon.input.attack import Attack
from cardproof.models.pokemon.input.scenario import Battle, Pokemon
from cardproof.models.pokemon.language.texts import AttackText, Passage
from cardproof.models.pokemon.words import ABILITY, ATTACKER, DEFENDER, TAGS, TYPES
from cardproof.plugin.cards import CardFile, Casting, RealCard
from cardproof.plugin.reading import Path, QuestionError
from cardproof.plugin.searching import check_deadline

_HOST = {"hp": 100}
_NAME = {"name": "This Pokémon"}


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    catalog = catalog_of(tuple(files))
    for name, spelling in catalog.names():
        check_deadline()
        typist = Typist()
        try:
            castings = list(_castings(catalog, spelling, typist))
        except QuestionError:
            castings = []
        yield RealCard(name, castings, bool(castings) and typist.is_whole)


def _castings(catalog: Catalog, spelling: str, typist: Typist) -> Iterator[Casting]:
    card = catalog.find(spelling)
    if not (card.is_pokemon or card.can_be_attached):
        return
    host = {} if card.is_pokemon else _host_for(card)
    named = host | ({"attached": [spelling]} if host else {"card": spelling})
    printed = host or _printed(named, catalog)
    active, benched = (printed | {"effects": [*_effects(card, typist, is_benched=so)]} for so in (False, True))
    for each in (active, benched):
        Pokemon.read(each)
    for attack in card.attacks if card.is_pokemon else ():
        yield _cast((ATTACKER, "active"), named, active, (attack.name, _typed(text.attack_text(card, attack), typist)))
    if not (card.is_pokemon and card.attacks):
        yield _cast((ATTACKER, "active"), named, active)
    yield _cast((DEFENDER, "active"), named, active)
    yield _cast((DEFENDER, "bench", 0), named, benched)
    if any(each.get("covers") for each in benched["effects"]):
        yield _cast((ATTACKER, "bench", 0), named, benched)


def _printed(named: Keys, catalog: Catalog) -> Keys:
    battle = Battle.read({ATTACKER: {"active": named}, DEFENDER: {"active": _HOST}, "attack": {}})
    stated = filled_in(battle, catalog).scenario.attacker.active.stated()
    return {key: list(it) if isinstance(it, tuple) else it for key, it in stated.items() if key not in ("card", "name")}


def _host_for(card: Card) -> Keys:
    meanings = (each for passage in text.passages_of(card) for each in passage.meanings)
    traits = list(dict.fromkeys(trait for each in meanings for trait in traits_asked_of_the_holder(each)))
    lists = {"types": [each for each in traits if each in TYPES], "tags": [each for each in traits if each in TAGS]}
    return _HOST | {key: own for key, own in lists.items() if own}


def _effects(card: Card, typist: Typist, *, is_benched: bool) -> Iterator[Keys]:
    """A card or an Ability is one even if it does nothing, for an attack to count or discard."""
    if card.basic_energy:
        yield {"name": card.name, "kind": card.kind, "provides": [card.basic_energy]}
        return
    for passage in text.passages_of(card) or [Passage("", "", ())] * (not card.is_pokemon):
        kind = ABILITY if passage.is_ability else None if card.is_pokemon else card.kind
        own = {"name": passage.name or card.name} | ({"kind": kind} if kind else {})
        said = [keys for each in passage.meanings if (keys := typist.effect(each, is_benched=is_benched))]
        yield from (own | each for each in said or [{}] * bool(kind))


def _typed(printed: AttackText, typist: Typist) -> Keys:
    try:
        Attack.read(keys := typist.attack(printed))
    except QuestionError:
        typist.is_whole, keys = False, {"damage": printed.damage}
    return keys


def _cast(path: Path, pokemon: Keys, keys: Keys, attack: tuple[str, Keys] | None = None) -> Casting:
    printed, named, blank = {path: _NAME | keys}, {path: _NAME | pokemon}, {path: _NAME | {"hp": keys["hp"]}}
    if attack:
        name, typed = attack
        printed["attack",], named["attack",], blank["attack",] = typed, {"name": name}, {"damage": typed["damage"]}
    words = repr(printed)
    foil: Keys = {"maybe": [each for each in (*TYPES, *TAGS) if f"'{each}'" in words or f"'{each} " in words]}
    if path[0] == ATTACKER and (types := keys.get("types")):
        foil |= {"weakness": types[:1], "resistance": f"{types[0]} -any"}
    other = (DEFENDER if path[0] == ATTACKER else ATTACKER, "active")
    return Casting(printed=printed, blank=blank, named=named, keeps=("energy",), foils={other: foil})
