"""A combat laid out: each creature as an entry with plain keys, and every permanent as a card on the table."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardproof.models.mtg.cards.attaching import attached, standing
from cardproof.models.mtg.cards.catalog import Catalog, catalog_of
from cardproof.models.mtg.cards.drafts import PLANESWALKER, TOKEN, draft_of
from cardproof.models.mtg.cards.graveyards import in_a_graveyard
from cardproof.models.mtg.cards.hands import held_card
from cardproof.models.mtg.cards.holding import COULD_HAVE, about_the_held, held_by
from cardproof.models.mtg.cards.land_mana import pool_of
from cardproof.models.mtg.cards.naming import Aliases, Copy, assumed_of, name_all, name_the_held
from cardproof.models.mtg.input.counters import LOYALTY
from cardproof.models.mtg.input.lineup import Lineup
from cardproof.models.mtg.input.mana import mana_value
from cardproof.models.mtg.input.qualities import check_quality, protected_quality
from cardproof.models.mtg.input.scenario import TABLE_KEYS, Combat, Creature, Permanent, Planeswalker, Player
from cardproof.models.mtg.input.short_form import HOW_TO_WRITE
from cardproof.models.mtg.keywords import needs_a_table
from cardproof.models.mtg.table import Card, Table
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin.cards import CardFile, LookedUp
from cardproof.plugin.reading import ANY, Path, QuestionError, at, folded, shown
from cardproof.plugin.searching import check_deadline
from cardproof.plugin.writing import tr, translated

MOST_WITH_ABILITIES = 200
_LISTS = {ATTACKER: "attackers", DEFENDER: "blockers"}


def laid_out(combat: Combat, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Combat]:
    players = {ATTACKER: combat.attacker, DEFENDER: combat.defender}
    reader = _Reader(files)
    copies = [each for side, player in players.items() for each in reader.copies_of(combat, side, player)]
    warnings = [*reader.warnings(copies), *name_all(copies), *_about_lists(players), *_about_legends(copies)]
    _check_protections(copies)
    own = {side: [each for each in copies if each.side == side] for side in players}
    pools = {side: pool_of(player.mana, own[side]) for side, player in players.items()}
    back = pool_of(combat.defender.mana, own[DEFENDER], untap=True)
    best_pools = pools | ({DEFENDER: back} if combat.has_two_turns() else {})
    held = [
        each for side, it in players.items() for each in held_by(side, it, best_pools[side], copies, reader.catalog_for)
    ]
    name_the_held(held, copies)
    warnings += [each for side, it in players.items() for each in about_the_held(side, it, held, own[side])]
    aliases = Aliases(copies)
    lists = {key: [each for each in copies if each.side == side and each.draft.size] for side, key in _LISTS.items()}
    entries: dict[str, Any] = {key: [_creature(each, aliases) for each in listed] for key, listed in lists.items()}
    lists["planeswalkers"] = [each for each in copies if each.side == DEFENDER and PLANESWALKER in each.draft.types]
    entries["planeswalkers"] = [_planeswalker(each) for each in lists["planeswalkers"]]
    table = Table(
        permanents={each.name: _card(each) for each in sorted(copies, key=lambda each: each.side != ATTACKER)},
        whole_sides=frozenset(side for side, player in players.items() if player.battlefield is not None),
        graveyards={side: reader.graveyard(side, it) for side, it in players.items() if it.graveyard is not None},
        mana={side: pool.sure for side, pool in pools.items()},
        mana_at_most={side: pool.at_most for side, pool in pools.items()},
        doubtful_mana={side: pool.doubtful for side, pool in pools.items()},
        mana_back=back,
        assumed=assumed_of(combat.assume or {}, [*copies, *held]),
        hands={it.name: held_card(it.draft, it.name, it.side, is_only_possible=COULD_HAVE in it.path) for it in held},
    )
    lineup = Lineup.model_construct(
        combat.model_fields_set,
        **({key: getattr(combat, key) for key in Combat.model_fields} | entries),
        written_at={key: [each.path for each in listed] for key, listed in lists.items()},
        table=table,
        places={each.name: each.path for each in (*copies, *held)},
    )
    return LookedUp(lineup, warnings=list(dict.fromkeys(warnings)))


class _Reader:
    """Reads each entry once, and the card files only if one needs them."""

    def __init__(self, files: Callable[[], tuple[CardFile, ...]]) -> None:
        self._files = files
        self._catalog: Catalog | None = None
        self._with_abilities = 0

    def copies_of(self, combat: Combat, side: str, player: Player) -> Iterator[Copy]:
        for place, creature in enumerate(getattr(combat, _LISTS[side])):
            yield from self._copies(creature, side, (_LISTS[side], place), must_fight=True)
        for place, each in enumerate(combat.planeswalkers if side == DEFENDER else ()):
            entry = Permanent.read(each.stated() | {"types": [PLANESWALKER]})
            draft = replace(draft_of(entry, self.catalog_for(entry)), is_vague=True)
            yield from (Copy(draft, side, ("planeswalkers", place)) for _ in range(each.count))
        for path, entry in player.entries("battlefield"):
            yield from self._copies(entry, side, (side, "battlefield", *path))

    def graveyard(self, side: str, player: Player) -> list[Card]:
        cards: list[Card] = []
        for path, entry in player.entries("graveyard"):
            check_deadline()
            with at(side, "graveyard", *path):
                cards += [in_a_graveyard(entry, side, self.catalog_for(entry))] * entry.count
        return cards

    def warnings(self, copies: Sequence[Copy]) -> Iterator[str]:
        # A typed name of several words may be meant for a real card, which is worth reading the files to tell.
        typed = (each.draft for each in copies if each.is_on_a_battlefield and each.draft.size and not each.draft.match)
        if not self._catalog and any(" " in (each.called or "") for each in typed):
            with suppress(QuestionError):
                self._catalog = catalog_of(self._files())
        for draft in {id(each.draft): each.draft for each in copies}.values():
            yield from draft.warnings
            if draft.match or not (name := draft.entry.name) or not draft.size:
                continue
            if self._catalog and self._catalog.has_creature(name):
                yield (
                    tr(
                        "{name} is only a name here, and its card was not read; for that, give 'card' or write "
                        "'{name} (P/T)'.",
                        name=name,
                    )
                )
            if TOKEN in folded(name).split() and TOKEN not in draft.types:
                yield tr("{name} is a token only by name; to make it one, write 'token' after its size.", name=name)

    def _copies(self, entry: Permanent, side: str, path: Path, *, must_fight: bool = False) -> Iterator[Copy]:
        with at(*path):
            draft = standing(draft_of(entry, self.catalog_for(entry), must_fight=must_fight))
        for _ in range(entry.count):
            yield from self._with_attachments(Copy(draft, side, path))

    def _with_attachments(self, host: Copy) -> Iterator[Copy]:
        check_deadline()
        self._count(host)
        yield host
        for place, entry in enumerate(host.draft.entry.attached):
            path = (*host.path, "attached", place)
            with at(*path):
                draft = attached(draft_of(entry, self.catalog_for(entry)), host.draft)
            for _ in range(entry.count):
                yield from self._with_attachments(Copy(draft, entry.controller or host.side, path, host))

    def _count(self, copy: Copy) -> None:
        text, gains = copy.draft.text, copy.draft.entry.gains
        self._with_abilities += bool(text.abilities) or any(map(needs_a_table, (*text.keywords, *gains)))
        if self._with_abilities > MOST_WITH_ABILITIES:
            raise QuestionError(
                tr(
                    "a table may have {most} permanents with abilities beyond plain keywords, and with this one "
                    "it has more; leave out those that take no part",
                    most=MOST_WITH_ABILITIES,
                ),
                copy.path,
            )

    def catalog_for(self, entry: Permanent | None) -> Callable[[], Catalog]:
        def catalog() -> Catalog:
            self._catalog = self._catalog or catalog_of(self._files_for(entry))
            return self._catalog

        return catalog

    def _files_for(self, entry: Permanent | None) -> tuple[CardFile, ...]:
        try:
            return self._files()
        except QuestionError as error:
            if entry is None or entry.power is not None:
                raise
            # It may be a short form whose size was forgotten.
            raise QuestionError(
                tr(
                    "{text} has no power and toughness, so it is taken as a card's name; {problem}. "
                    "If it is no card, {how}",
                    text=shown(entry.card),
                    problem=error.problem,
                    how=translated(HOW_TO_WRITE),
                )
            ) from None


def _check_protections(copies: Sequence[Copy]) -> None:
    """A creature's own keywords are checked with its entry."""
    own_types = {kind for each in copies for kind in each.draft.types}
    for copy in copies:
        entry = copy.draft.entry
        for key, keywords in (("gains", entry.gains), ("keywords", () if copy.draft.size else entry.keywords)):
            for quality in filter(None, map(protected_quality, keywords)):
                with at(*copy.path, key):
                    check_quality(quality, own_types)


def _creature(copy: Copy, aliases: Aliases) -> Creature:
    """It is not checked again, since a printed toughness may be 0."""
    draft = copy.draft
    keys = {key: value for key, value in draft.entry.stated().items() if key not in (*TABLE_KEYS, "count")}
    if copy.is_on_a_battlefield:
        value = 1 if TOKEN in draft.types else 1 + mana_value(draft.cost or "")
        keys = {"attacks" if copy.side == ATTACKER else "blocks": ANY, "value": value} | keys
    lists = {"colors": draft.colors, "types": draft.types, "keywords": draft.text.keywords}
    keys |= {"name": copy.name, **draft.size, **{key: each for key, each in lists.items() if each or key in keys}}
    return Creature.model_construct(**aliases.in_keys(keys))


def _planeswalker(copy: Copy) -> Planeswalker:
    draft = copy.draft
    with at(*copy.path):
        if draft.size:
            raise QuestionError(
                tr("{name} is both a creature and a planeswalker, which only the attacker's may be", name=copy.name)
            )
        shield = {"prevent": draft.entry.prevent} if draft.entry.prevent else {}
        return Planeswalker.read({"name": copy.name, LOYALTY: draft.loyalty, **shield})


def _card(copy: Copy) -> Card:
    """The loyalty of the defender's planeswalkers is in their entries, and the attacker's have it as counters."""
    draft = copy.draft
    card = draft.card(
        copy.name, copy.side, copy.host.name if copy.host else None, is_current=not copy.is_on_a_battlefield
    )
    if PLANESWALKER not in draft.types:
        return card
    counters = {kind: number for kind, number in (card.counters or {}).items() if kind != LOYALTY}
    if copy.side == DEFENDER:
        return card if card.counters is None else replace(card, counters=counters)
    if "prevent" in draft.entry.model_fields_set and not draft.size:
        raise QuestionError(
            tr("a shield on the attacker's planeswalker is not supported; remove it"), (*copy.path, "prevent")
        )
    if not isinstance(draft.loyalty, int | None):
        raise QuestionError(tr("only the defender's planeswalkers may have an unknown loyalty"), (*copy.path, LOYALTY))
    return replace(card, counters=counters | {LOYALTY: draft.loyalty}) if draft.loyalty else card


def _about_lists(players: dict[str, Player]) -> Iterator[str]:
    for side, player in players.items():
        for key in ("battlefield", "graveyard", "hand", COULD_HAVE):
            if player.has_a_sideboard(key):
                yield tr("The sideboard in the {side}'s {key} is left out.", side=side, key=key)


def _about_legends(copies: Sequence[Copy]) -> Iterator[str]:
    legends = (each for each in copies if "legendary" in each.draft.types and each.draft.called)
    for (side, name), number in Counter((each.side, each.draft.called) for each in legends).items():
        if number > 1:
            yield tr(
                "The {side} has {number} of the legendary {name}. They all stay, as if there were no legend rule.",
                side=side,
                number=number,
                name=name,
            )
