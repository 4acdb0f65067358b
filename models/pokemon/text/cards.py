"""The texts of a printed card, and the kind of reading that each gets."""

import re
from dataclasses import replace
from functools import lru_cache

from cardproof.models.pokemon.cards.files.records import Ability, Card, PrintedAttack, malformed
from cardproof.models.pokemon.language.effects import Unknown
from cardproof.models.pokemon.language.texts import AttackText, Passage
from cardproof.models.pokemon.text.attacks import attack_of
from cardproof.models.pokemon.text.passages import meanings, played, unattached
from cardproof.models.pokemon.text.reading import read
from cardproof.models.pokemon.text.sentences import Sentence, sentences
from cardproof.plugin.reading import QuestionError, folded, shown
from cardproof.plugin.writing import tr

_PRINTED_DAMAGE = re.compile(r"(?P<number>[0-9]*)\s*(?P<sign>.*)", re.DOTALL)
_SIGNS = {"": "", "+": "+", "＋": "+", "-": "-", "−": "-", "–": "-", "×": "×", "x": "×", "X": "×", "?": "×"}
_BOILERPLATE = re.compile(
    r"you (?:may|can) play only (?:1|one) (?:Supporter|Stadium) card (?:during your|each) turn"
    r"|put it (?:next to|into) the Active Spot, and discard it if another Stadium comes into play"
    r"|a Stadium with the same name can't be played"
    r"|this (?:card|Stadium) stays in play when you play it"
    r"|discard (?:this card|it) if another Stadium(?: card)? comes into play"
    r"|if (?:another card|a Stadium) with the same name is in play, you can't play this card"
    r"|when you play this card, put it next to your Active Pokémon|when your turn ends, discard this card"
)
_WHOSE_TURN_IT_IS = ((r"\b(?:that player|the player|they)\b(?!'s)", "you"), (r"\b(?:their|that player's)\b", "your"))


def attack_text(card: Card, attack: PrintedAttack) -> AttackText:
    if _PRINTED_DAMAGE.findall(attack.damage)[0][1] not in _SIGNS:
        problem = tr("expected damage such as 30, 30+ or 30×, and found {damage}", damage=shown(attack.damage))
        raise malformed(card.id or card.name, QuestionError(problem, ("attacks",)))
    return _attack_text(attack, card.name if card.name.removesuffix(" LV.X") in attack.text else None)


@lru_cache(maxsize=8192)
def _attack_text(attack: PrintedAttack, own_name: str | None) -> AttackText:
    number, printed_sign = _PRINTED_DAMAGE.findall(attack.damage)[0]
    sign = _SIGNS[printed_sign]
    cost = tuple(each.lower() for each in attack.cost if each != "Free")
    text = printed = AttackText(name=attack.name, cost=cost, damage=0 if sign == "×" else int(number or 0))
    if attack.text:
        text = read(sentences(attack.text, own_name), lambda clauses: attack_of(clauses, printed, sign))
    is_explained = text.bonuses or (sign == "×" and text.hits) or any(isinstance(each, Unknown) for each in text.after)
    if sign and not is_explained:
        return replace(text, after=(*text.after, Unknown(f"{attack.damage} damage")))
    return text


@lru_cache(maxsize=4096)
def passages_of(card: Card) -> tuple[Passage, ...]:
    """Each Ability, Poké-Power, Poké-Body and Ancient Trait, and then the card's own rules."""
    powers = (*filter(None, [card.ancient_trait]), *card.abilities)
    return (*(_power(each, card.name) for each in powers), *_rules(card))


@lru_cache(maxsize=4096)
def _power(ability: Ability, card_name: str) -> Passage:
    found = read(sentences(ability.text, card_name), lambda clauses: meanings(clauses, card_name))
    return Passage(ability.name, ability.text, found, is_ability=ability.type == "Ability")


def _rules(card: Card) -> tuple[Passage, ...]:
    own = sentences(" ".join(card.text), card.name if card.is_pokemon else None)
    own = [each for each in own if not _BOILERPLATE.fullmatch(each.plain)]
    if not own or card.basic_energy:
        return ()
    printed = " ".join(each.printed for each in own)
    if card.is_pokemon or card.can_be_attached:
        found = read(own, lambda clauses: meanings(clauses, card.name))
    elif "stadium" in map(folded, card.subtypes):
        found = read([_to_you(each) for each in own] if "each player's turn" in printed else own, unattached)
    else:
        found = read(own, played)
    return (Passage("", printed, found),)


def _to_you(sentence: Sentence) -> Sentence:
    plain = sentence.plain
    for old, new in _WHOSE_TURN_IT_IS:
        plain = re.sub(old, new, plain)
    return sentence._replace(plain=plain)
