"""A scenario with its cards filled in: first their printed values, then their text, then the attack."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from cardproof.models.pokemon.cards.attacks.reading import read_attack
from cardproof.models.pokemon.cards.effects.reading import may_change_type, read_attached, read_own_text
from cardproof.models.pokemon.cards.effects.uses import Use, unused, usable
from cardproof.models.pokemon.cards.files.catalog import Catalog, as_typed
from cardproof.models.pokemon.cards.files.records import Card, malformed
from cardproof.models.pokemon.cards.gaps import not_given
from cardproof.models.pokemon.cards.table import OPPOSING, OWN, OWN_BENCH, InPlay, Table
from cardproof.models.pokemon.checkup import Checkup, standing_conditions
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF, Attack
from cardproof.models.pokemon.input.scenario import Battle, Player, Pokemon
from cardproof.models.pokemon.words import ANY_TYPE, BASIC_ENERGY, COLORLESS, SPECIAL_ENERGY
from cardproof.plugin.cards import LookedUp
from cardproof.plugin.reading import Path, QuestionError, at, folded, shown
from cardproof.plugin.writing import listing


def filled_in(battle: Battle, catalog: Catalog, attack_by_name: bool) -> LookedUp[Battle]:
    table = Table(battle, [_in_play(catalog, *each) for each in _places(battle)], battle.attack)
    table.warnings += _name_after_cards(table.everyone)
    for each in table.everyone:
        each.may_change_type = may_change_type(each)
    # Text may ask what is attached, to its own Pokémon or another, so Energy is read first and Abilities last.
    uses = []
    for each in table.everyone:
        with at(*each.path):
            uses += _read_energy(table, each)
    for each in table.everyone:
        with at(*each.path):
            uses += [use for card in each.attached if not _is_energy(card) for use in read_attached(table, each, card)]
    for each in table.everyone:
        with at(*each.path):
            uses += read_own_text(table, each, each.card) if each.card else []
    if attack_by_name:
        with at("attack"):
            table.attack = _attack_named(table, battle.attack.name or "")
    uses = usable(table, uses)
    filled = {
        "attacker": _player(battle.attacker, table.at(OWN)),
        "defender": _player(battle.defender, table.at(OPPOSING)),
        "attack": table.attack,
    }
    battle = Battle.read(battle.stated() | filled)
    conditions = [*standing_conditions(battle, table.cures_attacker), *table.conditions_given]
    checkup = Checkup(conditions, table.checkup_abilities)
    omissions = [*checkup.omissions(), *unused(uses, checkup), *not_given(table, attack_is_typed=not attack_by_name)]
    return LookedUp(battle, table.unread(), list(dict.fromkeys(table.warnings)), omissions)


def _is_energy(card: Card) -> bool:
    return card.kind in (BASIC_ENERGY, SPECIAL_ENERGY)


def _read_energy(table: Table, holder: InPlay) -> list[Use]:
    """`energy` describes the attached cards too, so only what they do not account for is left in it."""
    typed = len(holder.effects)
    uses = [use for card in holder.attached if _is_energy(card) for use in read_attached(table, holder, card)]
    if holder.pokemon.energy:
        rest, of_any_type = list(holder.pokemon.energy), 0
        for unit in (unit for effect in holder.effects[typed:] for unit in effect.provides):
            if unit in rest:
                rest.remove(unit)
            else:
                of_any_type += unit == ANY_TYPE or (unit == COLORLESS and holder.energy_is_vague)
        # Which of several types stand for those cards is then a guess.
        holder.energy_is_vague |= 0 < of_any_type < len(rest) and len(set(rest) - {COLORLESS}) > 1
        rest.sort(key=lambda unit: unit == COLORLESS)
        holder.pokemon = holder.pokemon.model_copy(update={"energy": tuple(rest[: max(len(rest) - of_any_type, 0)])})
    return uses


def _places(battle: Battle) -> Iterator[tuple[Pokemon, str, Path]]:
    for side, player, active, bench in (
        ("attacker", battle.attacker, SELF, OWN_BENCH),
        ("defender", battle.defender, ACTIVE, BENCH),
    ):
        yield player.active, active, (side, "active")
        yield from ((each, bench, (side, "bench", index)) for index, each in enumerate(player.bench))


def _in_play(catalog: Catalog, given: Pokemon, place: str, path: Path) -> InPlay:
    keys = {key: value for key, value in given.stated().items() if key not in ("card", "attached")}
    card = None
    if given.card:
        with at(*path, "card"):
            card = catalog.find(given.card)
            keys = _printed_keys(card) | keys
    attached = []
    for index, name in enumerate(given.attached):
        with at(*path, "attached", index):
            attached.append(_attachment(catalog.find(name)))
    attacks = [(card, each) for each in card.attacks] if card else []
    return InPlay(
        Pokemon.read(keys),
        place,
        path,
        card,
        attached,
        list(given.effects),
        attacks,
        "attached" in given.model_fields_set,
    )


def _printed_keys(card: Card) -> dict[str, Any]:
    if not card.is_pokemon:
        advice = "put it in 'attached'" if card.can_be_attached else "name a Pokémon"
        raise QuestionError(f"{shown(card.name)} is no Pokémon; {advice}")
    try:
        if not (card.hp or "").isdecimal():
            raise QuestionError(f"expected a number, and found {shown(card.hp)}", ("hp",))
        return Pokemon.read(card.keys()).stated()
    except QuestionError as error:
        raise malformed(card.id or card.name, error) from None


def _attachment(card: Card) -> Card:
    if not card.can_be_attached:
        raise QuestionError(f"{shown(card.name)} cannot be attached; name a Pokémon Tool or an Energy card")
    return card


def _name_after_cards(everyone: Sequence[InPlay]) -> Iterator[str]:
    taken = {folded(each.pokemon.name) for each in everyone if each.pokemon.name}
    for each in everyone:
        if each.card and not each.pokemon.name:
            printed = each.card.name
            names = (printed if number == 1 else f"{printed} {number}" for number in count(1))
            name = next(name for name in names if folded(name) not in taken)
            taken.add(folded(name))
            each.pokemon = each.pokemon.model_copy(update={"name": name})
            if name != printed:
                yield f"there is more than one {printed}, so {each.where} is called {name!r}"


def _attack_named(table: Table, name: str) -> Attack:
    attacker = table.attacker
    for card, attack in attacker.attacks:
        if as_typed(attack.name) == as_typed(name):
            return read_attack(table, card, attack)
    if attacker.card is None:
        raise QuestionError(f"{shown(name)} is only a name; give the attack's 'damage', or the attacker's 'card'")
    has = listing(repr(attack.name) for _, attack in attacker.attacks) or "none"
    raise QuestionError(f"{attacker.card.name} has no attack {shown(name)}; it has {has}")


def _player(given: Player, side: Sequence[InPlay]) -> dict[str, Any]:
    active, *bench = (
        each.pokemon.stated()
        | ({"effects": each.effects} if each.effects else {})
        | ({"weakness": ()} if each.weakness_removed else {})
        for each in side
    )
    return given.stated() | {"active": active, "bench": bench}
