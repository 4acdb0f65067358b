"""Real cards: a scenario's `card`, `attached` and named attack, turned into plain keys.

files/              card files, and finding a card in them
text/               card text in one wording, and the tables of patterns that read it
attacks/, effects/  an attack's text as its keys; the text of a card in play as an effect
bearing             where text that is not modelled could matter
afflicting, gaps    the Poison and Burn that text gives; what text asks and the question does not give
table, filling      the battle with all of that written in, and what it leaves out
reading             how a card's text was understood, for `cardproof card`
casting             every card of some files, in each part that it can play
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.pokemon.checkup import Checkup, standing_conditions
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.plugin.cards import CardFile, ListedCard, LookedUp, RealCard, Sweep, SweptCard
from cardproof.plugin.reading import QuestionError, shown


def look_up(battle: Battle, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Battle]:
    attacker = battle.attacker.active
    by_name = battle.attack.model_fields_set == {"name"}
    if by_name and not attacker.card and not attacker.attached:
        problem = f"{shown(battle.attack.name)} is only a name; give the attack's 'damage', or the attacker's 'card'"
        raise QuestionError(problem, ("attack",))
    everyone = [each for player in (battle.attacker, battle.defender) for each in (player.active, *player.bench)]
    if not any(each.card or each.attached for each in everyone):
        return LookedUp(battle, omissions=Checkup(list(standing_conditions(battle))).omissions())

    # Imported here, so that a scenario without cards never pays for compiling the templates.
    from cardproof.models.pokemon.cards.files.catalog import catalog_of
    from cardproof.models.pokemon.cards.filling import filled_in

    return filled_in(battle, catalog_of(files()), attack_by_name=by_name)


def list_cards(files: Sequence[CardFile]) -> Sequence[ListedCard]:
    from cardproof.models.pokemon.cards.files.catalog import catalog_of

    return catalog_of(tuple(files)).listed


def has_cards(files: Sequence[CardFile]) -> bool:
    from cardproof.models.pokemon.cards.files.catalog import catalog_of

    return catalog_of(files).has_cards


def swept_cards(sweep: Sweep, files: Callable[[], tuple[CardFile, ...]]) -> Iterator[SweptCard]:
    from cardproof.models.pokemon.cards.files import sweeping

    return sweeping.swept_cards(sweep, files)


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    from cardproof.models.pokemon.cards import casting

    return casting.real_cards(files)


def show_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> Mapping[str, Any]:
    from cardproof.models.pokemon.cards import reading

    return reading.show_card(name, files)


def card_heading(card: Mapping[str, Any]) -> list[str]:
    kind = card["type_line"] + "".join(f", evolves from {each}" for each in card.get("evolves_from", ()))
    if "hp" not in card:
        return [card["printing"], kind]
    weakness, resistance = (", ".join(card[key]).title() or "none" for key in ("weakness", "resistance"))
    size = [f"{card['hp']} HP", *card["types"], *([f"{card['prizes']} Prizes"] if "prizes" in card else [])]
    corners = f"Weakness {weakness}; Resistance {resistance}; Retreat Cost {card['retreat']}"
    return [card["printing"], kind, ", ".join(size), corners]
