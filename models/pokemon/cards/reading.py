"""How each attack, Ability and rule of a card was understood; and one card by itself, for `cardproof card`."""

from collections.abc import Callable
from typing import Any

from cardproof.models.pokemon.cards.files.catalog import catalog_of
from cardproof.models.pokemon.cards.files.records import Card, PrintedAttack
from cardproof.models.pokemon.language.effects import Aside, Flip, If, Instruction, May, OneOf, Static
from cardproof.models.pokemon.language.texts import Activated, AttackText, Meaning, Passage, Triggered
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text import attack_text, passages_of, unknown_words
from cardproof.models.pokemon.text.describing import described
from cardproof.plugin.cards import CardFile
from cardproof.plugin.reading import QuestionError, copies_on

UNDERSTOOD, NO_BEARING, UNREAD = "understood", "no bearing", "unread"


def reading_of(card: Card) -> list[dict[str, str]]:
    """Its Abilities and rules, then its attacks. An unread line may still have no bearing on a given board."""
    return [*map(_of_a_passage, passages_of(card)), *(_of_an_attack(card, each) for each in card.attacks)]


def show_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> dict[str, Any]:
    catalog = catalog_of(files())
    try:
        card = catalog.find(name)
    except QuestionError:
        card = catalog.find(copies_on(name)[1])  # a whole line of a deck list
    keys = card.keys() | {"hp": int(card.hp) if card.hp and card.hp.isdecimal() and len(card.hp) < 10 else card.hp}
    return {
        "name": card.name,
        "id": card.id,
        "printing": catalog.as_listed(card),
        "type_line": " — ".join(filter(None, (card.supertype, ", ".join(card.subtypes)))),
        **({"evolves_from": list(card.evolves_from)} if card.evolves_from else {}),
        **({key: keys[key] for key in ("hp", "types", "weakness", "resistance", "retreat")} if card.is_pokemon else {}),
        **({"prizes": keys["prizes"]} if keys["prizes"] else {}),
        "reading": reading_of(card),
    }


def _of_a_passage(passage: Passage) -> dict[str, str]:
    text = f"{passage.name}: {passage.printed}" if passage.name else passage.printed
    read_as = described(*passage.meanings)
    return _line(text, read_as, passage.meanings, is_idle=all(map(_is_idle, passage.meanings)))


def _of_an_attack(card: Card, attack: PrintedAttack) -> dict[str, str]:
    text = attack_text(card, attack)
    heading = f"{attack.name} ({', '.join(attack.cost) or 'Free'}) {attack.damage}".rstrip()
    is_idle = bool(attack.text) and _does_nothing_here(text)
    return _line(f"{heading}: {attack.text}" if attack.text else heading, described(text), text, is_idle=is_idle)


def _line(text: str, read_as: str, meaning: object, *, is_idle: bool) -> dict[str, str]:
    status = UNREAD if any(True for _ in unknown_words(meaning)) else NO_BEARING if is_idle else UNDERSTOOD
    return {"text": text, "read_as": read_as, "status": status}


def _does_nothing_here(text: AttackText) -> bool:
    does_damage = text.damage or text.bonuses or text.hits or text.copies
    return not does_damage and all(map(_is_idle, text.statics)) and _are_asides((text.before, text.after))


def _is_idle(meaning: Meaning) -> bool:
    """All that it does is passed over, as drawing and searching are."""
    match meaning:
        case Static():
            return isinstance(meaning.change, Aside)
        case Triggered():
            return _are_asides(meaning.does)
        case Activated():
            return _are_asides((meaning.costs, meaning.does))


def _are_asides(steps: object) -> bool:
    return all(
        isinstance(each, Aside | Flip | If | May | OneOf) for each in walk(steps) if isinstance(each, Instruction)
    )
