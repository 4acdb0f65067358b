"""From the words of one action to a clause. The patterns see each bracket as 〔〕, or 〔P〕 for players."""

import re
from itertools import pairwise

from cardproof.models.vision.text.descriptions import alternatives_of
from cardproof.models.vision.text.lexicon import PILE
from cardproof.models.vision.text.moves import MOVES_BY_NAME, Move, read_move
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft, Form
from cardproof.models.vision.text.selectors import BRACKET, is_target, read_selectors
from cardproof.models.vision.text.subjects import subject_at
from cardproof.models.vision.text.wording import COUNT, LATER, check_wording
from cardproof.plugin.writing import translatable

_DURATION = (
    "(この|その|次の|あなたの|相手の|相手プレイヤーの){0,3}(ターン|戦闘|干渉|[ァ-ー]{0,9}フェイズ)"
    "の?((終了|開始)時?まで、?|(間|中)?、)|このゲームの間、?"
)
_TRIGGER = "^(あなたの|相手の|相手プレイヤーの)?(ターン|戦闘|[ァ-ー]{1,9}フェイズ)(の?(開始|終了)時)?に(?!しか|のみ)、?"
_CARDS = "[^〔]*(?:〔P〕[はがに][^〔]*)?〔〕(?:(?:と|及び|および|、)+〔〕)*"
_VERBS = {
    "draw": ".*(ドロー(する|し|して)?|(カード|枚)を?(引く|引き|引いて))",
    "damage": ".*ダメージを(〔P?〕に)?(与え|受け)[るて]?",
}
# After these, an action with no object of its own is done to the same cards.
_HOLDS_ON = (
    "を、?(全て|すべて|無作為に|選べるだけ)*(選び|選んで|抜き?出して?|公開して?|見て|[表裏]向きにして?|相手プレイヤーに見せて)"
    "|のプレイを無効[とに]して?"
)
# Verbs that move, wake or hand over cards.
_OTHER_MOVES = (
    "(戻|[場界札キ][にへ]、?(出|加え|入れ)|に加え|出[すし]て?$|置[くきいか]|移[すしさるり動]|送[るりっら]|捨て|破壊|起こ[すし]"
    "|アクティブ(状態)?(に|化|[すしさ])|セット[すしさ]|装備[すしさ]|外[すしされ]|入れ替|交換|(コントロール|支配権?)を"
    "|破棄|除外|スリープ(状態)?(に|[すしさ]))(?!.*(?<!なら)(?<!いけ)ない$)"
)
_LEAVES_THE_BOARD_ALONE = (
    ".*(見る|見て|見せ[るて]?|公開(する|し|して)|選[ぶび]|選んで|宣言(する|し|して)|シャッフル(する|し|して)"
    "|ライフ.*|(攻撃|防御)を取り消[すし]|[+\\-−][0-9X]+を得る)"
)
# After or with these, a bracket that names no zone may mean a card that is not on the field.
_SEARCHES = "(デッキ|手札|冥界|地獄|サイドボード).*(見[てる]|公開)"
_FETCHES = "抜き出|場に[^、]*出[すし]|手札に加え|^(のプレイ|をプレイ)"
_ON_THE_FIELD = "セットされている|(キャラクター(?!カード)|あなた|相手|プレイヤー)[^カ「]*〕"
# Paying, and taking a number of cards that no bracket names.
_NEEDS_MORE_THAN_ITS_OBJECTS = "払[ういっ](?!.*ない$)|抜き出|[0-9X一二三四五六七八九十]枚(?!につき|まで|以[上下])"
_QUANTITY = f"(?:の?全て|の?すべて|{COUNT})"
_QUANTITY_OUTSIDE = re.compile(
    f"(?P<before>(?<![^はをにがとの、])(?:(?:全て|すべて|{COUNT})の|各))?(?P<open>(?:目標の、?)?〔)(?P<noun>[^〔〕]*)(?P<close>〕)"
    f"(?:(?P<after>{_QUANTITY})(?=[をはがとの、及]|に(?!つき))"
    f"|(?P<particle>を、?)(?P<floated>(?>{_QUANTITY}))(?![のにとで分目以]|ずつ))?"
)

_EITHER = re.compile(
    "(?P<target>目標の)?〔[^〔〕]*[1一][枚人体](?P<joint>〕(?P<or>、?または、?)(?(target)目標の)〔)[^〔〕]*[1一][枚人体]〕"
)


def read_clause(words: Passage, fragment: Passage, draft: Draft) -> Form:
    """`fragment` is `words` with the connective that ends them."""
    name = draft.add_clause(fragment)
    words = _with_alternatives_inside(_with_quantities_inside(_without_timing(words, draft)))
    matches = list(re.finditer(BRACKET, words.text))
    brackets = [words.part(match) for match in matches]
    groups = _read_brackets(brackets, draft)
    named = [(bracket, selector) for bracket, group in zip(brackets, groups, strict=True) for selector in group]
    edges = [(0, 0), *(match.span() for match in matches), (len(words.text), 0)]
    *gaps, last = [words[before[1] : after[0]] for before, after in pairwise(edges)]
    check_wording(fragment, words, gaps, draft)
    _check_zones(words, last, named, draft)

    marks = ["〔P〕" if all(map(_is_player, group)) else "〔〕" for group in groups]
    shape = "".join(gap.text + mark for gap, mark in zip(gaps, marks, strict=True)) + last.text
    cards = [selector for _, selector in named if not _is_player(selector)]
    verb = last.split_off("^([をはがの]|に(?!よ|対|つ))、?")[1] if brackets else last
    clause = _with_brackets({"name": name, "do": str(verb or last)}, named, draft)
    if not _read_move(clause, cards, shape, fragment, draft):
        _read_other_action(clause, fragment, words, shape, last, draft)
    if "〔P〕は" in shape and any(each.get("zone", "field") != "field" and "controller" not in each for each in cards):
        why = translatable("the cards are read as anyone's, since their bracket does not say whose they are")
        draft.leave_unread(fragment, why, Bearing.CLAUSE)
    if any(_is_picked(selector) for bracket, selector in named if not is_target(bracket)):
        subject = subject_at(draft.whole, max(words.places))
        if subject.governs and subject.player != "you":
            why = translatable("the opponent may be the one to pick the cards, but you are read as picking")
            draft.leave_unread(fragment, why, Bearing.PICK)
    return clause


def read_targets(words: Passage, draft: Draft) -> list[Form]:
    """A clause for the targets in words that are no action, such as a condition, if they have any."""
    if not (brackets := [each for each in words.split_off(BRACKET)[0] if is_target(each)]):
        return []
    name = draft.add_clause(sum(brackets[1:], brackets[0]))
    groups = _read_brackets(brackets, draft)
    why = translatable("a target outside any action is read as a clause of its own, which does nothing")
    draft.leave_unread(brackets[0], why, Bearing.RESOLUTION)
    named = [(bracket, selector) for bracket, group in zip(brackets, groups, strict=True) for selector in group]
    return [_with_brackets({"name": name, "do": "目標にする"}, named, draft)]


def _read_brackets(brackets: list[Passage], draft: Draft) -> list[list[Form]]:
    groups: list[list[Form]] = []
    for bracket in brackets:
        groups.append(read_selectors(bracket, [selector for group in groups for selector in group], draft))
    return groups


def _with_brackets(clause: Form, named: list[tuple[Passage, Form]], draft: Draft) -> Form:
    for role in ("target", "object"):
        chosen = [selector for bracket, selector in named if is_target(bracket) == (role == "target")]
        if chosen:
            clause[role] = chosen if len(chosen) > 1 else chosen[0]
        if role == "target":
            draft.targets[clause["name"]] = chosen
    draft.named += [(clause["name"], selector) for _, selector in named]
    return clause


def _is_player(selector: Form) -> bool:
    return selector.get("type") == "player"


def _read_move(clause: Form, cards: list[Form], shape: str, fragment: Passage, draft: Draft) -> bool:
    """Reads an action that changes its own cards, or those that the action before it picked."""
    held, draft.in_hand = draft.in_hand, None
    move: Move | None = None
    if match := re.fullmatch(f"{_CARDS}(?P<rest>[^〔]*)", shape):
        rest = match["rest"]
        if re.fullmatch(_HOLDS_ON, rest) and not any(each.keys() == {"zone", "controller", "all"} for each in cards):
            draft.in_hand = clause, cards
        elif rest.startswith(("を", "は", "が")) and (move := read_move(rest[1:], rest[0] != "を", cards)):
            clause |= ({"do": move.do} if move.do else {}) | ({"becomes": move.becomes} if move.becomes else {})
    elif held and re.fullmatch(_HOLDS_ON, f"を{shape}"):
        draft.in_hand = held
    elif held and (move := read_move(shape, False, held[1])):
        held[0]["becomes"] = move.change
    if move:
        draft.last_change = draft.latest
        if not move.is_exact:
            draft.lose_change(fragment)
    return move is not None


def _without_timing(words: Passage, draft: Draft) -> Passage:
    """How long an action lasts changes no check, and the moment that sets off a 自動 ability is taken to have come."""
    durations, words = words.split_off(_DURATION)
    for duration in durations:
        if not duration.find("(まで|間|中)、?$") and duration.find("次の|フェイズ"):
            draft.leave_unread(duration, LATER)
    _, words = words.split_off("^(更に|さらに|また(?!は)|直ちに)、?")
    if draft.is_automatic and not draft.mentions_cards and len(draft.clauses) == 1:
        _, words = words.split_off(_TRIGGER)
    return words


def _read_other_action(
    clause: Form, fragment: Passage, words: Passage, shape: str, last: Passage, draft: Draft
) -> None:
    """Notes what the action does to the board, and whether it needs more than its objects."""
    do = next((do for do, pattern in _VERBS.items() if re.fullmatch(pattern, shape)), None)
    clause["do"] = do or clause["do"]
    if words.find(f"({MOVES_BY_NAME})(する|し(?!な|た)|させ|される)(?![^〔]*〕)"):
        why = translatable("it is not plainly the bracketed cards that this moves, so it changes no card")
        draft.leave_unread(fragment, why, Bearing.RESOLUTION)
    elif do == "draw":
        draft.lose_change(fragment, "hand", "deck")
    elif do == "damage":
        if "〔〕" in shape:
            draft.lose_change(fragment, key="damaged")
    else:
        if last.find(_OTHER_MOVES) or not re.fullmatch(_LEAVES_THE_BOARD_ALONE, last.text):
            draft.lose_change(fragment)
        if "〔〕を" not in shape and re.search(_NEEDS_MORE_THAN_ITS_OBJECTS, shape):
            draft.leave_unread(
                fragment, translatable("what it takes is in no bracket, and is taken to be there"), Bearing.SUCCESS
            )


def _check_zones(words: Passage, last: Passage, named: list[tuple[Passage, Form]], draft: Draft) -> None:
    """A card taken from a pile just looked through is in that pile, and one whose play is cancelled is being played."""
    is_from_the_pile = last.find("^を.*抜き?出") or words.find("その中(に含まれ|から|の)")
    for bracket, selector in named if draft.is_searching or last.find(_FETCHES) else ():
        if any(each.keys() & {"zone", "this", "same_as", "holder_of", "set_on"} for each in alternatives_of(selector)):
            continue
        if last.find("^のプレイを無効") and not _is_player(selector):
            selector["zone"] = "playing"
        elif draft.searched and is_from_the_pile and not _is_player(selector) and not is_target(bracket):
            selector |= draft.searched | selector
        elif not bracket.find(_ON_THE_FIELD):
            why = translatable("this does not say where the card is, so it is read as on the field")
            draft.leave_unread(bracket, why, Bearing.CLAUSE, selector)
    draft.is_searching |= bool(words.find(_SEARCHES))
    if named:
        pile = named[-1][1]
        is_search = words.find(f"{PILE}(全て|すべて)?〕を(見て|公開し)") and pile.keys() == {
            "zone",
            "controller",
            "all",
        }
        draft.searched = {"controller": pile["controller"], "zone": pile["zone"]} if is_search else None


def _with_alternatives_inside(words: Passage) -> Passage:
    """〔A1枚〕または〔B1枚〕, as if one bracket held both."""
    if (
        not (match := _EITHER.search(words.text))
        or words[: match.start()].find("目標の$")
        or words.find(f"〔[^〕]*({PILE}|の).*または")
    ):
        return words
    return words[: match.start("joint")] + words.part(match, "or") + words[match.end("joint") :]


def _with_quantities_inside(words: Passage) -> Passage:
    """全ての〔X〕, 〔X〕2枚を and 〔X〕を全て, as if the bracket held the quantity. One with its own is left alone."""
    moved, end = words[:0], 0
    for match in _QUANTITY_OUTSIDE.finditer(words.text):
        if not re.search(f"{_QUANTITY}|各", match["noun"]):
            moved, end = moved + words[end : match.start()], match.end()
            for group in ("open", "before", "noun", "after", "floated", "close", "particle"):
                moved += words.part(match, group)
    return moved + words[end:]


def _is_picked(selector: Form) -> bool:
    return selector.get("type") != "player" and not selector.keys() & {"all", "this", "holder_of", "same_as", "top"}
