"""A card's own 対象にならない: whom it protects, from what, and when."""

import re

from cardproof.models.vision.text.abilities import Ability, split_abilities
from cardproof.models.vision.text.conditions import exact_conditions
from cardproof.models.vision.text.descriptions import alternatives_of, factored
from cardproof.models.vision.text.headings import split_heading
from cardproof.models.vision.text.lexicon import STATES, meaning
from cardproof.models.vision.text.noun_phrases import NounPhrase, read_noun_phrases
from cardproof.models.vision.text.passage import Passage, read_passage
from cardproof.models.vision.text.reading import Form
from cardproof.models.vision.text.selectors import BRACKET, inside
from cardproof.plugin.reading import QuestionError

_PROTECTS = "(対象|目標)(に|と)は?(なら(ない|ず)|され(ない|ず))"
_FOR_A_WHILE = "終了時?まで"
_SHIELD = re.compile(
    "((?P<condition>[^〔]+?)場合、)?(?P<covered>〔[^〔〕]*〕(?:(?:と|、|、?及び)〔[^〔〕]*〕)*)は、?"
    "((?P<state>アクティブ|スリープ)状態の場合、|(?P<time>[^、]*の間|.*場合)、)?([^、〔]*ず、)?"
    f"((?P<source>.+?)の?(効果の)?)?(?P<verb>{_PROTECTS})(、[^、]*)?"
)


def shields_in(text: str) -> list[Form]:
    """Those of the front face's static abilities. One that an effect grants for a while is not the card's own."""
    shields = []
    for ability in split_abilities(text).abilities:
        is_lasting = ability.kind == "static" or (
            ability.kind == "triggered" and not re.search(f"{_FOR_A_WHILE}|以後|以下の効果", ability.text)
        )
        words = re.sub(r"\s|(?<=。)この効果では[^。]*", "", ability.text)  # What an effect spares is no shield.
        if is_lasting and not ability.face and re.search(_PROTECTS, words):
            shields += _shields(ability)
    return shields


def _shields(ability: Ability) -> list[Form]:
    unread = {"unread": "".join(ability.text.splitlines())}
    try:
        body = split_heading(read_passage(ability.text)[0])[1]
        sentences = body.split_off("[^。]+")[0]
        shields = [_shield(each) for each in sentences if each.find(_PROTECTS)]
        if not shields or any(re.search(_PROTECTS, each.plain) for each in body.split_off("「_+」")[0]):
            return [{"covers": _gains_the_quotation(body), **unread}]
    except QuestionError:
        return [{"covers": {}, **unread}]
    is_whole = len(shields) == len(sentences) and ability.kind == "static" and not (ability.stage or ability.limited_by)
    return [shield if is_whole and is_exact else shield | unread for shield, is_exact in shields]


def _gains_the_quotation(body: Passage) -> Form:
    """Whom a quoted 対象にならない covers, or more: the card that gains it, if it speaks only of that card."""
    subjects = set(re.findall(f"(〔[^〔〕]*〕)は[^。は]*{_PROTECTS}", body.plain))
    is_about_itself = subjects and all(each[0] in ("〔このキャラクター〕", "〔このカード〕") for each in subjects)
    gainer = body.find("(〔[^〔〕]*〕)は[^〔。]*以下の効果を得る", 1)
    return _covered(gainer)[0] if gainer and is_about_itself else {}


def _shield(sentence: Passage) -> tuple[Form, bool]:
    """The shield, and whether that is exactly what the sentence says, or else wider."""
    if not (match := _SHIELD.fullmatch(sentence.text)):
        return {"covers": {}}, False
    covers, is_exact = _covered(sentence.part(match, "covered"))
    if match["state"] and covers.get("this"):
        covers |= meaning("state", STATES, match["state"])
    shield: Form = {"covers": covers}
    against, is_all_said = _against(sentence.part(match, "source"))
    if against:
        shield["against"] = against
    if match["verb"].startswith("目標"):
        shield["targets_only"] = True
    if match["condition"]:
        conditions = exact_conditions(sentence.part(match, "condition"))
        if len(conditions) == 1:
            shield["while"] = conditions[0]
        is_exact &= len(conditions) == 1
    return shield, is_exact and is_all_said and not match["time"] and bool(covers.get("this") or not match["state"])


def _covered(brackets: Passage) -> tuple[Form, bool]:
    phrases = [each for bracket in brackets.split_off(BRACKET)[0] for each in read_noun_phrases(inside(bracket))]
    if not all(map(_is_wider, phrases)) or any(phrase.references for phrase in phrases):
        return {}, False
    options = []
    for phrase in phrases:
        for each in alternatives_of(phrase.selector):
            is_placed = each.keys() & {"zone", "this"} or each.get("type") == "player"
            options.append(_description(each) | ({} if is_placed else {"zone": "field"}))
    return factored(options), not any(phrase.unsaid or phrase.is_counted or phrase.whole_zone for phrase in phrases)


def _against(source: Passage) -> tuple[Form, bool]:
    """An effect is told by its card, so キャラクター効果 is a character."""
    played, source = source.split_off("(?<=プレイヤー)がプレイした(?=カード)")
    _, source = source.split_off("[〔〕]|(?<=キャラクター)効果")
    if not source or source.text == "効果":
        return {}, True
    try:
        phrase, *others = read_noun_phrases(source)
    except QuestionError:
        return {}, False
    against = _description(phrase.selector)
    if others or "player" in str(against) or any(words.find("その") for _, words in phrase.references):
        return {}, False
    if phrase.references:
        against["none_of"] = [*against.get("none_of", ()), {"this": True}]
    return against, not (phrase.unsaid or played)


def _is_wider(phrase: NounPhrase) -> bool:
    return all(each.only_narrows for each in phrase.unsaid)


def _description(selector: Form) -> Form:
    return {key: value for key, value in selector.items() if key not in ("all", "count", "up_to", "at_least", "top")}
