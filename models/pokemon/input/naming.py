"""What choices call Pokémon and cards: one spelling to print, and the many that are read."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import NoReturn, TypeVar

from cardproof.models.pokemon.cards.files.spelling import as_printed, as_typed
from cardproof.models.pokemon.japanese import in_english
from cardproof.models.pokemon.table.pieces import Heap, InPlay, Piece, Place
from cardproof.models.pokemon.table.scenes import ARRIVALS, FROM, ON, Action, Route
from cardproof.models.pokemon.table.table import Table
from cardproof.plugin.reading import QuestionError, shown, suggestion
from cardproof.plugin.writing import tr, translatable, translated

T = TypeVar("T", bound=Hashable)


def called(table: Table, piece: Piece) -> str:
    """Where its side has different cards of one name, it goes by the spelling that the question used."""
    namesakes = (each for there in table.reach.values() for each in there if each.name == piece.name)
    if piece.card and any(each.side == piece.side and each.card not in (None, piece.card) for each in namesakes):
        return next((name for name, card in table.cards.items() if card == piece.card), piece.name)
    return piece.name


def matching(table: Table, text: str, among: Iterable[T], *spellings: Callable[[T], Iterable[str]]) -> list[T]:
    """Those that have the text among their first spellings or, if none has, their next. It may have a set's code."""
    among, card = list(among), table.cards.get(text)
    bare = [*([card.name] if card else []), *(each.name for each in as_printed(text)), text.partition(" (")[0]]
    bare.append(in_english(text))
    ways: list[tuple[str, Callable[[str], str]]] = [(text, str), *((as_typed(it), as_typed) for it in (text, *bare))]
    for wanted, folded in ways:
        for spelt in spellings:
            if found := [each for each in among if wanted in map(folded, spelt(each))]:
                return found
    return []


def pokemon_meant(table: Table, text: str, among: Iterable[str]) -> list[str]:
    """By the name that it keeps, or else by its card."""
    pokemon = (table.pokemon[each] for each in among)
    return [each.key for each in matching(table, text, pokemon, lambda it: [it.name], lambda it: _cards_of(table, it))]


def pieces_meant(table: Table, text: str, among: Iterable[Piece]) -> list[Piece]:
    return matching(table, text, among, lambda it: [called(table, it)], lambda it: [it.name])


def all_pieces(table: Table) -> list[Piece]:
    own = (each.piece for each in table.pokemon.values() if each.piece)
    return list(dict.fromkeys([*(each for there in table.reach.values() for each in there), *own]))


def refuse(text: str, what: str, names: Collection[str]) -> NoReturn:
    raise QuestionError(
        tr(
            "there is no {what} {text}; {advice}",
            what=translated(what),
            text=shown(text),
            advice=suggestion(text, dict.fromkeys(names)),
        )
    )


class Options:
    """The options of a decision, by name. Those that share one are alike, or are stages of one Pokémon."""

    def __init__(self, table: Table, options: Sequence[str], action: Action | None, *, are_cards: bool) -> None:
        self._table, self._action, self._are_cards = table, action, are_cards
        self.names: Mapping[str, str] = {each: self._spellings(each)[0] for each in options}

    def meant(self, text: str) -> list[str]:
        """None, if it is on the table and is no option."""
        table = self._table
        if found := matching(table, text, self.names, lambda it: [self.names[it]], self._spellings):
            return [each for each, name in self.names.items() if name in map(self.names.get, found)]
        if not self._are_cards:
            if not pokemon_meant(table, text.partition(" into ")[0], table.pokemon):
                refuse(
                    text,
                    translatable("Pokémon"),
                    [*self.names.values(), *(each.name for each in table.pokemon.values())],
                )
        elif not pieces_meant(table, text.partition(" from ")[0].partition(" to ")[0], all_pieces(table)):
            refuse(text, translatable("card"), self.names.values() or [each.name for each in all_pieces(table)])
        return []

    def _spellings(self, option: str) -> list[str]:
        """The one to print comes first."""
        table, action = self._table, self._action
        if action and self._are_cards:
            return _spellings_of(table, action, action.options[option][0])
        own = table.pokemon[option]
        names = [own.name, *_cards_of(table, own)]
        if not (action and isinstance(action.does, ARRIVALS) and own.evolves and own.piece):
            return names
        names += _cards_of(table, own.evolves)
        in_full = f"{own.name} into {called(table, own.piece)}"
        rivals = (table.pokemon[each] for each in action.reach)
        is_unclear = any(each.name == own.name and each.piece is not own.piece for each in rivals)
        return [in_full, *names] if is_unclear else [*names, in_full]


def _cards_of(table: Table, pokemon: InPlay) -> list[str]:
    return [pokemon.species, *(name for name, card in table.cards.items() if card == pokemon.card)]


def telling_apart(table: Table, action: Action, route: Route) -> tuple[str, Place | None, Place | None]:
    """The card, with where it comes from and where it goes if there are several such places."""
    source, piece, to, _ = route
    name = called(table, piece)
    if isinstance(source, str) and not piece.card:
        labels = table.pokemon[source].labels
        name = next(label for each, label in labels.items() if (each.name, each.effect) == (piece.name, piece.effect))
    starts = {_names(table, each.source)[0] for each in action.routes}
    has_one_start = (FROM in action.ends and action.has_one(FROM)) or len(starts) < 2
    return name, None if has_one_start else source, None if action.has_one(ON) else to


def _spellings_of(table: Table, action: Action, route: Route) -> list[str]:
    name, start, end = telling_apart(table, action, route)
    starts, ends = (
        [*[""] * (needed is None), *(f" {word} {it}" for it in _names(table, at)), ""]
        for word, at, needed in (("from", route.source, start), ("to", route.to, end))
    )
    return [card + start + end for card in (name, route.piece.name) for start in starts for end in ends]


def _names(table: Table, place: Place | None) -> list[str]:
    if isinstance(place, Heap):
        return [str(place), f"the {place.pile.value}", place.pile.value]
    return [table.pokemon[place].name, table.pokemon[place].species] if place else []
