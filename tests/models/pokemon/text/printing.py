"""Invented cards that bear one text, and what is read from them."""

from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.text import attack_text, passages_of

OPPOSING = "your opponent's Active Pokémon"
HOLDER = "Pokémon this card is attached to"
ONCE = "Once during your turn,"
HIT = "an attack from your opponent's Pokémon"
AFTER, BEFORE = "(after applying Weakness and Resistance)", "(before applying Weakness and Resistance)"
CUB = {"name": "Cub", "supertype": "Pokémon", "hp": "100"}


def attack(text, damage="30"):
    card = Card.read({**CUB, "attacks": [{"name": "Nip", "cost": ["Fire", "Free"], "damage": damage, "text": text}]})
    return attack_text(card, card.attacks[0])


def meanings(text, kind="Ability"):
    """`kind` is "Ability", or the subtype of a Trainer, or "Special" for an Energy."""
    if kind == "Ability":
        record = {**CUB, "abilities": [{"name": "Knack", "type": kind, "text": text}]}
    else:
        supertype = "Energy" if kind == "Special" else "Trainer"
        record = {"name": "Thing", "supertype": supertype, "subtypes": [kind], "rules": [text]}
    return tuple(meaning for passage in passages_of(Card.read(record)) for meaning in passage.meanings)
