"""A scenario with its cards found, and their printed values filled in."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from cardproof.models.pokemon.cards.files.catalog import Catalog
from cardproof.models.pokemon.cards.files.records import Card, malformed
from cardproof.models.pokemon.cards.traits import traits_of
from cardproof.models.pokemon.input.card_lists import with_places
from cardproof.models.pokemon.input.dealt import Dealt, Found
from cardproof.models.pokemon.input.scenario import Battle, Player, Pokemon
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, STADIUM
from cardproof.plugin.cards import LookedUp
from cardproof.plugin.reading import QuestionError, at, folded, shown
from cardproof.plugin.writing import tr


def filled_in(battle: Battle, catalog: Catalog) -> LookedUp[Battle]:
    filler = _Filler(battle, catalog)
    players = {side: filler.player(side, it) for side, it in ((ATTACKER, battle.attacker), (DEFENDER, battle.defender))}
    if battle.stadium:
        with at("stadium"):
            if STADIUM not in traits_of(card := filler.find(battle.stadium)):
                raise QuestionError(tr("{card} is no Stadium; name one, or remove this", card=shown(card.name)))
    forebears = {each: list(filler.forebears(each)) for each in filler.cards.values() if battle.turn}
    return LookedUp(
        Dealt.of(battle.model_copy(update=players), Found(filler.cards, forebears)), warnings=filler.warnings
    )


class _Filler:
    def __init__(self, battle: Battle, catalog: Catalog) -> None:
        self._catalog = catalog
        self.cards: dict[str, Card] = {}
        self.warnings: list[str] = []
        everyone = (each for it in (battle.attacker, battle.defender) for each in (it.active, *it.bench))
        self._taken = {folded(each.name) for each in everyone if each.name}

    def find(self, text: str) -> Card:
        self.cards[text] = self._catalog.find(text)
        return self.cards[text]

    def player(self, side: str, player: Player) -> Player:
        with at(side, "active"):
            active = self._pokemon(player.active, tr("the {side}'s Active Pokémon", side=side))
        bench = []
        for place, each in enumerate(player.bench):
            with at(side, "bench", place):
                bench.append(
                    self._pokemon(each, tr("the {side}'s Benched Pokémon {number}", side=side, number=place + 1))
                )
        for key in ("hand", "discard"):
            for path, name in with_places(getattr(player, key) or ()):
                with at(side, key, *path):
                    if (card := self.find(name)).is_pokemon:
                        _printed_keys(card)
        return player.model_copy(update={"active": active} | ({"bench": bench} if bench else {}))

    def forebears(self, card: Card) -> Iterator[str]:
        for name in card.evolves_from if "Stage 2" in card.subtypes else ():
            with suppress(QuestionError):
                yield from (below for each in self._catalog.called(name) for below in each.evolves_from)

    def _pokemon(self, given: Pokemon, where: str) -> Pokemon:
        for path, name in with_places(given.attached):
            with at("attached", *path):
                if not (card := self.find(name)).can_be_attached:
                    raise QuestionError(
                        tr("{card} cannot be attached; name a Pokémon Tool or an Energy card", card=shown(card.name))
                    )
        if not given.card:
            return given
        with at("card"):
            keys = _printed_keys(card := self.find(given.card))
        if not given.name:
            names = (card.name if number == 1 else f"{card.name} {number}" for number in count(1))
            keys["name"] = name = next(each for each in names if folded(each) not in self._taken)
            self._taken.add(folded(name))
            if name != card.name:
                self.warnings.append(
                    tr(
                        "there is more than one {card}, so {where} is called {name!r}",
                        card=card.name,
                        where=where,
                        name=name,
                    )
                )
        return Pokemon.read(keys | given.stated())


def _printed_keys(card: Card) -> dict[str, Any]:
    if not card.is_pokemon:
        if card.can_be_attached:
            raise QuestionError(tr("{card} is no Pokémon; put it in 'attached'", card=shown(card.name)))
        raise QuestionError(tr("{card} is no Pokémon; name a Pokémon", card=shown(card.name)))
    try:
        if not (card.hp or "").isdecimal():
            raise QuestionError(tr("expected a number, and found {hp}", hp=shown(card.hp)), ("hp",))
        return Pokemon.read(card.keys()).stated()
    except QuestionError as error:
        raise malformed(card.id or card.name, error) from None
