"""From the words of one action to a clause. The patterns see each bracket as 〔〕, or 〔P〕 for players."""

import re
from itertools import pairwise

from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Draft, Form
from cardproof.models.vision.text.selectors import BRACKET, read_selector

_DURATION = (
    "(この|その|次の|あなたの|相手の|相手プレイヤーの){0,3}(ターン|戦闘|[ァ-ー]{0,9}フェイズ)"
    "の?((終了|開始)時まで、?|(間|中)?、)"
)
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

# Words that would make an action conditional, optional or one of two, were they understood.
_UNKNOWN_CONNECTIVE = "|".join(
    (
        "または|又は|あるいは|或いは|もしくは|若しくは|さもな[いくけ]|そして|それから|しかし|けれど|従って|ところが",
        "その後|但し|ただし|場合|[てで]も(良|よ|いい)|てから|ながら|つつ|なら(?![なず])|[たっ]ら(?!し)|[えけせてれ]ば(?!ならな|いけな)",
        "(?<=[るた])(前|後|あと|上で|度|たび|ため|為|ので|のに|ごと|毎|際|時(?!点)|とき|限り|と(、|同時|〔)|が、|から、|か(?!ら))",
        "(?<=〕)(か(?!ら)|や|以外|のどちらか|のいずれか|/)|^(次に|同時に|最後に|逆に|その前に|もし|なお)",
        "(?<=[ぁ-ん])(?<![はをにがとでのもへらびて])(?<!より)、|(?<=る)[.;!?]",
    )
)
# Only a noun with its particle may stand before an action's first comma; anything else there is a conjunction.
_OPENING = "^[^〔、]*(?<![はをが」])(?<!代わりに)(?<!により)(?<![場札キ界ーた]に)(?<![場札キ界]から)(?<!応じて)、"
_NOUNS_AND_PARTICLES = (
    "([^ぁ-ん]|[のはをにがとでへも]|から|まで|[及並]び|および|全て|[そこ]の|あなた|対して|代わり|選んで)*"
)
_VERB_ENDING = "[うくぐすつぬぶむるいきぎしちびみりえけげせてねめれず見得]$|[んい]で$|ドロー$"

NO_CONNECTIVE = "is no connective that can be read here; use 。その後、 or し、 or 場合、 or a bare 。"
_CAVEATS = {
    "[^、〕はを]*代わりに": "replacement is not modelled; the action is read as an ordinary one, and replaces nothing",
    "選べるだけ|可能な限り|(出来|でき)る(だけ|限り)": "this is not modelled; a bracket needs its full count",
    "[0-9X一二三四五六七八九十]+[枚人]まで(?![^〔]*〕)|(?<=〕を)、?[0-9X一二三四五六七八九十]+[枚人]": (
        "a count outside 〔〕 is not checked"
    ),
    "[^、〕はを]*(開始|終了)時に": "timing is not modelled; the action is read as happening now",
    "(こと|事)[がも](出来|でき)る": "this is read as an action that is carried out; write ても良い for a choice",
    "目標の(?!、?〔)": "with no 〔〕 after it, this names no target",
}


def read_clause(words: Passage, fragment: Passage, draft: Draft) -> Form:
    """`fragment` is `words` with the connective that ends them."""
    name = draft.add_clause(fragment)
    durations, words = words.split_off(_DURATION)
    for duration in durations:
        draft.leave_unread(duration, "how long an effect lasts is not modelled")
    _, words = words.split_off("^(更に|さらに|また(?!は))、?")
    matches = list(re.finditer(BRACKET, words.text))
    brackets = [words.part(match) for match in matches]
    selectors = [read_selector(bracket, draft) for bracket in brackets]
    edges = [(0, 0), *(match.span() for match in matches), (len(words.text), 0)]
    *gaps, last = [words[before[1] : after[0]] for before, after in pairwise(edges)]
    _check_wording(fragment, words, gaps, draft)

    marks = ["〔P〕" if selector.get("type") == "player" else "〔〕" for selector in selectors]
    shape = "".join(gap.text + mark for gap, mark in zip(gaps, marks, strict=True)) + last.text
    do = next((do for do, pattern in _VERBS.items() if re.fullmatch(pattern, shape)), None)
    if do not in _MOVES and words.find(f"({'|'.join(_MOVES.values())})(する|し(?!な|た)|させ|される)(?![^〔]*〕)"):
        draft.leave_unread(fragment, "it is not plainly the bracketed cards that this moves, so it changes no card")
    if "〔P〕は" in shape and any(
        each.get("zone", "field") != "field" and "controller" not in each for each in selectors
    ):
        draft.leave_unread(fragment, "the cards are read as anyone's, since their bracket does not say whose they are")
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
    draft.named += [(name, selector) for selector in selectors]
    return clause


def _check_wording(fragment: Passage, words: Passage, gaps: list[Passage], draft: Draft) -> None:
    """Refuses, or reports, whatever around the brackets could bear on whether the clause resolves."""
    _, outside = words.split_off("(?<=〔)[^〕]+|可能な限り|(出来|でき)る限り")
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
            draft.leave_unread(gap, "words before a bracket are not read as limiting it")
    for pattern, why in _CAVEATS.items():
        if caveat := outside.find(pattern):
            draft.leave_unread(caveat, why)
