"""What stands in 〔〕, or before ～がいる場合: one or more nouns, each with its qualifiers and its count."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from cardproof.models.vision.text.descriptions import as_well, at_most, both, factored
from cardproof.models.vision.text.lexicon import AND, NUMBERS, NUMERAL, OR, PILE, number
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.qualifiers import Piece, Role, pieces
from cardproof.models.vision.text.reading import Form
from cardproof.models.vision.text.scopes import only_narrows, scoped, starts_with_a_noun
from cardproof.plugin.writing import translatable

LONGEST_NOUN_PHRASE = 100

_OF_A_CHARACTER = {"races", "attack", "toughness", "graze", "battle", "damaged", "holding"}
_TELLS_KINDS_APART = {"races", "skills", "name", "name_contains", "caster", "none_of"}

_MAY_BE_SAID_TWICE = {"state", "face_down", *NUMBERS.values()}


class Unsaid(NamedTuple):
    words: Passage
    only_narrows: bool
    """Whatever the bracket finds with these words, it finds without them."""


@dataclass
class NounPhrase:
    selector: Form = field(default_factory=dict)
    references: list[tuple[str, Passage]] = field(default_factory=list)
    unsaid: list[Unsaid] = field(default_factory=list)
    """The words that no selector key can say."""
    own: Passage | None = None
    """自分, which is whoever the subject is."""
    variable: str = ""
    is_counted: bool = False
    at_least: bool = False
    whole_zone: bool = False
    any_number: Passage | None = None
    """任意の枚数の"""


@dataclass
class _Noun:
    pieces: list[Piece]
    join: Passage | None = None
    """The words between it and the next noun."""
    doubts: list[Unsaid] = field(default_factory=list)

    def having(self, *roles: Role) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role in roles]

    def says(self, key: str, value: object = None) -> bool:
        return any(key in each and value in (None, each[key]) for piece in self.pieces for each in piece.options)

    @property
    def is_counted(self) -> bool:
        """By words after its head. Those before it, as in 全ての, may count the nouns that follow too."""
        return self.pieces[-1].role is Role.QUANTITY

    @property
    def is_definite(self) -> bool:
        return self.says("this") or self.says("type", "player")


def read_noun_phrases(words: Passage) -> list[NounPhrase]:
    """〔AとB〕 and 〔AとB1枚ずつ〕 are two phrases, and 〔AまたはB〕 is one."""
    if len(words.text) > LONGEST_NOUN_PHRASE:
        raise words.error(
            translatable("{words} at character {place} is too long for a bracket; use at most {most} characters"),
            most=LONGEST_NOUN_PHRASE,
        )
    nouns = _nouns(pieces(words))
    for noun in nouns:
        if not (noun.having(Role.HEAD) or (noun.says("zone") and noun.is_counted)):
            raise words.error(
                translatable("{words} at character {place} names no card or player; add a noun such as キャラクター")
            )
    for before, noun in pairwise(nouns):
        _carry_over(before, noun)
    phrases, group = [], []
    for noun in nouns:
        group.append(noun)
        if not noun.join or (re.fullmatch(f"{AND}|、", noun.join.text) and _stands_alone(noun, nouns)):
            phrases += _phrases(group, words)
            group = []
    return phrases


def _stands_alone(noun: _Noun, nouns: list[_Noun]) -> bool:
    is_a_list_of_choices = (
        noun.join and noun.join.text == "、" and any(each.join and each.join.find(OR) for each in nouns)
    )
    return (noun.is_counted or noun.is_definite) and not is_a_list_of_choices


def _nouns(found: list[Piece]) -> list[_Noun]:
    nouns = [_Noun([])]
    for piece in found:
        last = nouns[-1]
        if piece.role is Role.JOIN:
            last.join = piece.words
            nouns.append(_Noun([]))
            continue
        # In AまたはBを持つカード the join may lie within the qualifier.
        while not last.pieces and len(nouns) > 1 and starts_with_a_noun(piece) and _may_be_inner(nouns[-2]):
            before = nouns.pop(-2)
            words = sum((each.words for each in before.pieces[1:]), before.pieces[0].words)
            piece = Piece(Role.UNKNOWN, words + (before.join or words[:0]) + piece.words, widens=True)
        last.pieces.append(piece)
    for noun in nouns:
        noun.pieces = scoped(noun.pieces)
    return nouns


def _may_be_inner(noun: _Noun) -> bool:
    return not noun.is_counted and not (noun.join and noun.join.text == "と、")


def _carry_over(before: _Noun, noun: _Noun) -> None:
    """The qualifiers of the first noun that describe the next one too, as in 場の装備カード、または呪符カード."""
    if noun.says("type", "player") or before.says("type", "player"):
        return
    carried = []
    is_bare = len(noun.pieces) == 1 + noun.is_counted and not before.is_counted
    commas = [place for place, piece in enumerate(before.pieces) if piece.words.text.endswith("、")]
    for place, piece in enumerate(before.pieces):
        keys = {key for option in piece.options for key in option}
        if piece.role is Role.PLACE:
            lacking = {key for key in keys if not noun.says(key)}
            if not (noun.says("zone", "playing") or noun.is_definite or noun.says("set_on")) and (lacking or not keys):
                options = [{key: option[key] for key in option if key in lacking} for option in piece.options]
                carried.append(Piece(Role.PLACE, piece.words, options))
        elif piece.role in (Role.HEAD, Role.QUANTITY) or noun.is_definite or any(map(noun.says, keys - {"skills"})):
            continue
        elif commas and place <= commas[-1]:
            carried.append(piece)
        elif is_bare and not noun.says("zone"):
            if noun.says("type", "character") or not noun.says("type") or not keys & _OF_A_CHARACTER:
                carried.append(piece)
        elif not (before.is_counted or keys & _TELLS_KINDS_APART) and piece.options:
            noun.doubts.append(Unsaid(piece.words, only_narrows="set_on" not in keys))
    noun.pieces = carried + noun.pieces


def _phrases(group: list[_Noun], words: Passage) -> list[NounPhrase]:
    """Nouns that share one count."""
    phrase = NounPhrase()
    alternatives: list[Form] = []
    for noun in group:
        alternatives = at_most(alternatives + _described(noun, phrase, words), words)
    quantities = [piece.words for noun in group for piece in noun.having(Role.QUANTITY)]
    quantity = _quantity(quantities, phrase, words)
    heads = [piece for noun in group for piece in noun.having(Role.HEAD)]
    phrase.whole_zone = not quantity and all(piece.options and "zone" in piece.options[0] for piece in heads)
    if any(each.text == "それらの" for _, each in phrase.references) and "count" not in quantity:
        quantity["all"] = True
    _doubt_the_count(group, quantity, phrase)
    each_of = next((each for each in quantities if each.find("ずつ|それぞれ(?!の)")), None)
    if each_of and len(alternatives) == 1:
        phrase.unsaid.append(Unsaid(each_of, only_narrows=False))
    if quantity.get("count") == 1 and "up_to" not in quantity:
        del quantity["count"]
    phrase.unsaid = list({min(each.words.places): each for each in phrase.unsaid}.values())
    if len(alternatives) > 1 and not each_of and (top := words.find("上(の|から|にある)")):
        phrase.unsaid += [Unsaid(top, only_narrows=True) for each in alternatives if each.pop("top", None)][:1]
    parts = [[each] for each in alternatives] if each_of else [alternatives]
    return [replace(phrase, selector=factored(part) | quantity) for part in parts]


def _described(noun: _Noun, phrase: NounPhrase, words: Passage) -> list[Form]:
    alternatives: list[Form] = [{}]
    phrase.unsaid += noun.doubts
    for piece in noun.pieces:
        if piece.role is Role.REFERENCE:
            key = (
                "holder_of"
                if piece.words.find("されて")
                else "other_than"
                if piece.words.find("別|他|ほか")
                else "same_as"
            )
            phrase.references += [(key, piece.words)] * ((key, piece.words) not in phrase.references)
        elif piece.options and not _is_misplaced(piece, alternatives, noun):
            alternatives = both(alternatives, piece.options, piece.words)
            phrase.own = piece.words.find("自分") or phrase.own
        elif piece.options and all(each.keys() <= _MAY_BE_SAID_TWICE for each in piece.options):
            alternatives = both(alternatives, [as_well(piece.options)], piece.words)
        else:
            phrase.unsaid.append(Unsaid(piece.words, only_narrows(piece, noun.pieces)))
            if piece.role is Role.HEAD and (kind := piece.words.find("(キャラクター|プレイヤー)$")):
                alternatives = both(alternatives, [{"type": "player" if "プ" in kind.text else "character"}], kind)
    if any(each.get("type") == "player" and each.keys() - {"type", "controller"} for each in alternatives):
        raise words.error(
            translatable(
                "{words} at character {place} describes a player as if it were a card; "
                "write あなた, 相手プレイヤー or プレイヤー"
            )
        )
    return alternatives


def _is_misplaced(piece: Piece, so_far: list[Form], noun: _Noun) -> bool:
    """It says what a selector says only once, or only of one pile."""
    keys = piece.options[0].keys()
    if "top" in keys:
        return len(so_far) > 1 or so_far[0].get("zone") not in ("deck", "discard", "hell")
    is_repeated = any(keys & each.keys() - {"races", "skills", "none_of"} for each in so_far)
    return is_repeated and piece.role in (Role.PROPERTY, Role.RELATION)


def _quantity(quantities: list[Passage], phrase: NounPhrase, words: Passage) -> Form:
    quantity: Form = {}
    for each in quantities:
        if count := re.search(f"({NUMERAL})[枚人体つ]", each.text):
            said: Form = {"count": number(count[1])} | ({"up_to": True} if each.find("まで") else {})
            if "count" in quantity and not said.items() <= quantity.items():
                phrase.unsaid.append(Unsaid(each, only_narrows=False))
                continue
            quantity |= said
            phrase.unsaid += [Unsaid(end, only_narrows=True) for end in each.split_off("[上下]から")[0]]
            phrase.is_counted, phrase.at_least = True, bool(each.find("以上"))
            phrase.variable = count[1] if said["count"] == "any" else ""
        elif each.find("枚数"):
            phrase.any_number = each
        elif not each.find("任意"):
            quantity["all"] = True
    if "all" in quantity and "count" in quantity:
        if phrase.at_least and quantity["count"] != "any":
            quantity["at_least"], phrase.at_least = quantity.pop("count"), False
        elif every := words.find(f"^(全て|すべて|それぞれ)の(?={PILE}|.*のうち)"):
            phrase.unsaid.append(Unsaid(every, only_narrows=False))
            del quantity["all"]
        else:
            raise words.error(translatable("{words} at character {place} has both 全て and a count; keep one"))
    if phrase.any_number and not quantity:
        quantity["all"] = True
    elif not quantity:
        phrase.unsaid += [Unsaid(each, only_narrows=False) for each in quantities]
    return quantity


def _doubt_the_count(group: list[_Noun], quantity: Form, phrase: NounPhrase) -> None:
    """Any one card is some one player's, and all cards are all players'. No selector says the other pairings."""
    is_one, is_all = quantity.get("count", 1) == 1, "all" in quantity or phrase.whole_zone
    for piece in (
        piece for noun in group for piece in noun.having(Role.PLACE) if piece.words.find("^[^相あ貴自]*プレイヤー")
    ):
        if piece.words.find("全て|すべて|それぞれ|各"):
            phrase.unsaid += [Unsaid(piece.words, only_narrows=False)] * (not is_all)
        elif not (is_one and not is_all and piece.words.find("^プレイヤー")):
            phrase.unsaid.append(Unsaid(piece.words, only_narrows=True))
    # 〔AとB1枚〕 may be one of the two, or one of each.
    joins = [noun.join for noun in group[:-1] if noun.join and re.fullmatch(AND, noun.join.text)]
    if joins and "count" in quantity and not group[-1].pieces[-1].words.find("ずつ|それぞれ|合わせて|れか|らか"):
        phrase.unsaid.append(Unsaid(joins[0], only_narrows=False))
    # 〔A2枚またはB2枚〕 does not allow one of each.
    if len(group) > 1 and group[0].is_counted and not is_one and group[0].join:
        phrase.unsaid.append(Unsaid(group[0].join, only_narrows=True))
