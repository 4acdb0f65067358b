"""From the words of one action to a clause. The patterns see each bracket as 〔〕, or 〔P〕 for players."""

import re
from collections.abc import Iterable
from itertools import pairwise

from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft, Form
from cardproof.models.vision.text.selectors import BRACKET, read_selector
from cardproof.models.vision.text.subjects import subject_at

_DURATION = (
    "(この|その|次の|あなたの|相手の|相手プレイヤーの){0,3}(ターン|戦闘|干渉|[ァ-ー]{0,9}フェイズ)"
    "の?((終了|開始)時まで、?|(間|中)?、)"
)
_TRIGGER = "^(あなたの|相手の|相手プレイヤーの)?(ターン|戦闘|[ァ-ー]{1,9}フェイズ)(の?(開始|終了)時)?に(?!しか|のみ)、?"
_DO = "(する|し|して)"
_CARDS = "[^〔]*(〔P〕[はがに][^〔]*)?〔〕((と|及び|および|、)+〔〕)*"
_ADVERBS = "(、|全て|すべて|それぞれ|選んで|無作為に|ランダムに|ゲームから|代わりに)*"
_MOVES = {"discard": "破棄", "exile": "除外", "sleep": "スリープ(状態)?に?"}
_VERBS = {
    **{
        do: f"{_CARDS}(を{_ADVERBS}{verb}{_DO}|[はが]{_ADVERBS}{verb}(され|な)(る|て|り|って)?)"
        for do, verb in _MOVES.items()
    },
    "draw": f".*(ドロー{_DO}?|(カード|枚)を?(引く|引き|引いて))",
    "damage": ".*ダメージを(〔P?〕に)?(与え|受け)[るて]?",
}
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
_SEARCHES = "(デッキ|手札|冥界|サイドボード).*(見[てる]|公開)"
_FETCHES = "抜き出|場に[^、]*出[すし]|手札に加え|^(のプレイ|をプレイ)"
_ON_THE_FIELD = "セットされている|(キャラクター(?!カード)|あなた|相手|プレイヤー)[^カ「]*〕"
# Paying, and taking a number of cards that no bracket names.
_NEEDS_MORE_THAN_ITS_OBJECTS = "払[ういっ](?!.*ない$)|抜き出|[0-9X一二三四五六七八九十]枚(?!につき|まで|以[上下])"
_COUNT = "[0-9XY一二三四五六七八九十]+[枚人体](?:まで|以上)?"
_QUANTITY = f"(?:の?全て|の?すべて|{_COUNT})"
_QUANTITY_OUTSIDE = re.compile(
    f"(?P<before>(?<![^はをにがとの、])(?:(?:全て|すべて|{_COUNT})の|各))?(?P<open>(?:目標の、?)?〔)(?P<noun>[^〔〕]*)(?P<close>〕)"
    f"(?:(?P<after>{_QUANTITY})(?=[をはがとの、及]|に(?!つき))"
    f"|(?P<particle>を、?)(?P<floated>(?>{_QUANTITY}))(?![のにとで分目以]|ずつ))?"
)

# Words that would make an action conditional, optional or one of two, were they understood.
_UNKNOWN_CONNECTIVE = "|".join(
    (
        "または|又は|あるいは|或いは|もしくは|若しくは|さもな[いくけ]|そして|それから|しかし|けれど|従って|ところが",
        "その後|但し|ただし|場合|[てで]も(良|よ|いい)|てから|ながら|つつ|なら(?![なず])|[たっ]ら(?!し)|[えけせてれ]ば(?!ならな|いけな)",
        "(?<=[るた])(前|後|あと|上で|度|たび|ため|為|ので|のに|ごと|毎|際|時(?!点)|とき|限り|と(、|同時|〔)|が、|から、|か(?!ら))",
        "(?<=〕)(か(?!ら)|や|以外|のどちらか|のいずれか|/)|^(次に|同時に|最後に|逆に|その前に|もし|なお)",
        "(?<=[ぁ-ん])(?<![はをにがとでのもへらびて])(?<!より)(?<!につき)、|(?<=る)[.;!?]",
    )
)
# Only a noun with its particle may stand before an action's first comma; anything else there is a conjunction.
_OPENING = (
    "^[^〔、]*(?<![はをが」])(?<!代わりに)(?<!により)(?<![場札キ界ーた]に)(?<![場札キ界]から)(?<!応じて)(?<!につき)、"
)
_NOUNS_AND_PARTICLES = (
    "([^ぁ-ん]|[のはをにがとでへも]|から|まで|[及並]び|および|全て|[そこ]の|あなた|対して|代わり|選んで)*"
)
_VERB_ENDING = "[うくぐすつぬぶむるいきぎしちびみりえけげせてねめれず見得]$|[んい]で$|ドロー$"

NO_CONNECTIVE = "is no connective that can be read here; use 。その後、 or し、 or 場合、 or a bare 。"
_LATER = "timing is not modelled; the action is read as happening now"
_CAVEATS = {
    "[^、〕はを]*代わりに": "replacement is not modelled; the action is read as an ordinary one, and replaces nothing",
    "選べるだけ|可能な限り|(出来|でき)る(だけ|限り)": "this is not modelled; a bracket needs its full count",
    "[0-9X一二三四五六七八九十]+[枚人]まで(?![^〔]*〕)|(?<=〕を)、?" + _COUNT + "|(?<=〕)" + _COUNT: (
        "a count outside 〔〕 is not checked"
    ),
    "[^、〕はを]*(開始|終了)時に": _LATER,
    "(こと|事)[がも](出来|でき)る|(出来|でき)る$": (
        "this is read as an action that is carried out; write ても良い for a choice"
    ),
}


def read_clause(words: Passage, fragment: Passage, draft: Draft) -> Form:
    """`fragment` is `words` with the connective that ends them."""
    name = draft.add_clause(fragment)
    words = _with_quantities_inside(_without_timing(words, draft))
    matches = list(re.finditer(BRACKET, words.text))
    brackets = [words.part(match) for match in matches]
    selectors: list[Form] = []
    for bracket in brackets:
        selectors.append(read_selector(bracket, selectors, draft))
    edges = [(0, 0), *(match.span() for match in matches), (len(words.text), 0)]
    *gaps, last = [words[before[1] : after[0]] for before, after in pairwise(edges)]
    _check_wording(fragment, words, gaps, draft)

    marks = ["〔P〕" if selector.get("type") == "player" else "〔〕" for selector in selectors]
    shape = "".join(gap.text + mark for gap, mark in zip(gaps, marks, strict=True)) + last.text
    do = next((do for do, pattern in _VERBS.items() if re.fullmatch(pattern, shape)), None)
    _check_action(do, fragment, words, shape, last, draft)
    if "〔P〕は" in shape and any(
        each.get("zone", "field") != "field" and "controller" not in each for each in selectors
    ):
        why = "the cards are read as anyone's, since their bracket does not say whose they are"
        draft.leave_unread(fragment, why, Bearing.CLAUSE)
    _check_zones(words, last, zip(brackets, selectors, strict=True), draft)
    verb = last.split_off("^([をはがの]|に(?!よ|対|つ))、?")[1] if brackets else last
    clause: Form = {"name": name, "do": do or str(verb or last)}
    for role in ("target", "object"):
        chosen = [
            selector
            for bracket, selector in zip(brackets, selectors, strict=True)
            if bracket.text.startswith("目標") == (role == "target")
        ]
        if chosen:
            clause[role] = chosen if len(chosen) > 1 else chosen[0]
        if role == "target":
            draft.targets[name] = chosen
        elif any(map(_is_picked, chosen)):
            subject = subject_at(draft.whole, max(words.places))
            if subject.governs and subject.player != "you":
                why = "the opponent may be the one to pick the cards, but you are read as picking"
                draft.leave_unread(fragment, why, Bearing.PICK)
    draft.named += [(name, selector) for selector in selectors]
    return clause


def _without_timing(words: Passage, draft: Draft) -> Passage:
    """How long an action lasts changes no check, and the moment that sets off a 自動 ability is taken to have come."""
    durations, words = words.split_off(_DURATION)
    for duration in durations:
        if not duration.find("(まで|間|中)、?$") and duration.find("次の|フェイズ"):
            draft.leave_unread(duration, _LATER)
    _, words = words.split_off("^(更に|さらに|また(?!は)|直ちに)、?")
    if draft.is_automatic and not draft.mentions_cards and len(draft.clauses) == 1:
        _, words = words.split_off(_TRIGGER)
    return words


def _check_action(do: str | None, fragment: Passage, words: Passage, shape: str, last: Passage, draft: Draft) -> None:
    """Notes what the action does to the board, and whether it needs more than its objects."""
    if do not in _MOVES and words.find(f"({'|'.join(_MOVES.values())})(する|し(?!な|た)|させ|される)(?![^〔]*〕)"):
        why = "it is not plainly the bracketed cards that this moves, so it changes no card"
        draft.leave_unread(fragment, why, Bearing.RESOLUTION)
    elif do in _MOVES:
        draft.last_change = draft.latest
    elif do == "draw":
        draft.lose_change(fragment, "hand", "deck")
    elif not do:
        if last.find(_OTHER_MOVES) or not re.fullmatch(_LEAVES_THE_BOARD_ALONE, last.text):
            draft.lose_change(fragment)
        if "〔〕を" not in shape and re.search(_NEEDS_MORE_THAN_ITS_OBJECTS, shape):
            draft.leave_unread(fragment, "what it takes is in no bracket, and is taken to be there", Bearing.SUCCESS)


def _check_zones(words: Passage, last: Passage, brackets: Iterable[tuple[Passage, Form]], draft: Draft) -> None:
    if draft.is_searching or last.find(_FETCHES):
        for bracket, selector in brackets:
            if not selector.keys() & {"zone", "this", "same_as", "holder_of"} and not bracket.find(_ON_THE_FIELD):
                why = "this does not say where the card is, so it is read as on the field"
                draft.leave_unread(bracket, why, Bearing.CLAUSE)
    draft.is_searching |= bool(words.find(_SEARCHES))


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
    return selector.get("type") != "player" and not selector.keys() & {"all", "this", "holder_of", "same_as"}


def _check_wording(fragment: Passage, words: Passage, gaps: list[Passage], draft: Draft) -> None:
    """Refuses, or reports, whatever around the brackets could bear on whether the clause resolves."""
    _, outside = words.split_off("(?<=〔)[^〕]+|可能な限り|(出来|でき)る限り")
    if link := outside.find("その後(?![のろ])"):
        raise link.error("has no 。 before it; end the action before it with 。")
    if connective := outside.find(_UNKNOWN_CONNECTIVE) or outside.find(_OPENING):
        raise connective.error(NO_CONNECTIVE)
    if unbracketed := outside.find("目標の[^〔、をにはが]*[枚人]|【[^】]*[枚人]】"):
        raise unbracketed.error("has no 〔〕; write it as in 目標の〔キャラクター1枚〕")
    if not words.find(_VERB_ENDING):
        raise fragment.error("does not end in a verb; finish the action, as in 〔キャラクター1枚〕を破棄する")
    for index, gap in enumerate(gaps):
        if gap.find("^[をにはが].*(する|与える|受ける|引く)$") and index:
            raise gap.error("runs into the next bracket; put 。 or a connective after it")
        adverb = not index and gap and re.search(_OPENING, gap.text.rstrip("、") + "、")
        if adverb or gap.text.endswith("の") or not re.fullmatch(_NOUNS_AND_PARTICLES, gap.text):
            if not index and gap.find("^[ぁ-ん]+(?<![のる])$"):
                raise gap.error(NO_CONNECTIVE)
            draft.leave_unread(gap, "words before a bracket are not read as limiting it", Bearing.CLAUSE)
    for pattern, why in _CAVEATS.items():
        if caveat := outside.find(pattern):
            draft.leave_unread(caveat, why, Bearing.CLAUSE)
    if random := outside.find("(無作為|ランダム)に"):
        draft.leave_unread(random, "a random pick is read as your choice", Bearing.PICK)
    if target := outside.find("目標の(?!、?〔)"):
        draft.leave_unread(target, "with no 〔〕 after it, this names no target")
