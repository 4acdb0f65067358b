"""The words of an action outside its brackets: what could bear on whether it resolves is refused or reported."""

import re

from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft
from cardproof.plugin.writing import translatable

NO_CONNECTIVE = translatable(
    "{words} at character {place} is no connective that can be read here; use 。その後、 or し、 or 場合、 or a bare 。"
)
LATER = translatable("timing is not modelled; the action is read as happening now")
COUNT = "[0-9XY一二三四五六七八九十]+[枚人体](?:まで|以上)?"

# Words that would make an action conditional or optional, or one of two, were they understood.
_UNKNOWN_CONNECTIVE = "|".join(
    (
        "^(または|又は|あるいは|或いは|もしくは|若しくは)|(?<=る)、?(または|又は|あるいは|或いは|もしくは|若しくは|か(?=[、〔]))",
        "さもな[いくけ]|そして|それから|しかし|けれど|従って|ところが|ながら|つつ|[たっ]ら(?!し)",
        "^(次に(?!【)|同時に|最後に|逆に|その前に|もし|なお)|(?<=る)[.;!?]|(?<=[るた])(が|から|ので|のに|と)、",
    )
)
# Words that hang the action on a time or a condition, but make no sentence of their own.
_DEPENDS = "|".join(
    (
        "その後|但し|ただし|場合|[てで]も(良|よ|いい)|なら(?![なず])|(?<!可能であ)[えけせてれ]ば(?!ならな|いけな)",
        "(?<=[るた])(前|後|あと|上で|度|たび|ため|為|ごと|毎|際|時(?!点)|とき|(?<![来き]る)限り|と(同時|〔)|(こと|事)で|ターン[、に])",
    )
)
_BETWEEN_BRACKETS = "(?<=〕)、?(または|又は|あるいは|もしくは|か(?!ら)|や|以外|のどちらか|のいずれか|/)"
# A few letters that end in kana, with no noun and particle among them.
_CONJUNCTION = (
    "^(?!代わりに|直ちに|あなた|可能な|(出来|でき)る限り)[^ぁ-ん〔「]{0,2}[ぁ-ん]+"
    "(?<![はをがの])(?<![場札キ界ーた]に)(?<![場札キ界]から)"
)
_NOUNS_AND_PARTICLES = (
    "([^ぁ-ん]|[のはをにがとでへも]|から|まで|[及並]び|および|または|全て|すべて|[そこ]の|あなた"
    "|対して|代わり|選んで|直ち|それぞれ)*"
)
_VERB_ENDING = "[うくぐすつぬぶむるいきぎしちびみりえけげせてねめれず見得]$|[んい]で$|ドロー$"
_CAVEATS = {
    "[^、〕はを]*[代か]わりに": (
        translatable("replacement is not modelled; the action is read as an ordinary one, and replaces nothing")
    ),
    "選べるだけ|可能な限り|可能であれば|(出来|でき)る(だけ|限り)": (
        translatable("this is not modelled; a bracket needs its full count")
    ),
    f"[0-9X一二三四五六七八九十]+[枚人]まで(?![^〔]*〕)|(?<=〕を)、?{COUNT}|(?<=〕){COUNT}": (
        translatable("a count outside 〔〕 is not checked")
    ),
    "[^、〕はを]*(開始|終了)時に": LATER,
    "(こと|事)[がも](出来|でき)る|(出来|でき)る$": (
        translatable("this is read as an action that is carried out; write ても良い for a choice")
    ),
    _DEPENDS: translatable("what the action depends on here is not modelled"),
    "(?<=〕)の(効果の)?(対象|目標)に": translatable(
        "the bracket before this may describe an effect, but is read as an object"
    ),
}


def check_wording(fragment: Passage, words: Passage, gaps: list[Passage], draft: Draft) -> None:
    """`gaps` has the words before each bracket."""
    _, outside = words.split_off("(?<=〔)[^〕]+|か、そうでないか")
    if link := outside.find("その後(?![のろ])"):
        raise link.error(
            translatable("{words} at character {place} has no 。 before it; end the action before it with 。")
        )
    if connective := outside.find(_UNKNOWN_CONNECTIVE) or outside.find(f"{_CONJUNCTION}、"):
        raise connective.error(NO_CONNECTIVE)
    if unbracketed := outside.find("目標の[^〔、をにはが]*[枚人](?!数)|【[^】]*[枚人]】"):
        raise unbracketed.error(
            translatable("{words} at character {place} has no 〔〕; write it as in 目標の〔キャラクター1枚〕")
        )
    if not words.find(_VERB_ENDING):
        raise fragment.error(
            translatable(
                "{words} at character {place} does not end in a verb; "
                "finish the action, as in 〔キャラクター1枚〕を破棄する"
            )
        )
    for index, gap in enumerate(gaps):
        _check_gap(gap, not index, draft)
    for pattern, why in _CAVEATS.items():
        if caveat := outside.find(pattern):
            draft.leave_unread(caveat, why, Bearing.CLAUSE)
    if choice := outside.find(_BETWEEN_BRACKETS):
        draft.leave_unread(
            choice, translatable("each bracket is read as needed, though this may leave a choice"), Bearing.CLAUSE
        )
    if random := outside.find("(無作為|無造作|ランダム)に"):
        draft.leave_unread(random, translatable("a random pick is read as your choice"), Bearing.PICK)
    if not any(draft.targets.values()) and not words.find("目標の、?〔") and (target := outside.find("目標の")):
        draft.leave_unread(target, translatable("with no 〔〕 after it, this names no target"))


def _check_gap(gap: Passage, is_first: bool, draft: Draft) -> None:
    if gap.find("^[をにはが].*(する|与える|受ける|引く)$") and not is_first:
        raise gap.error(
            translatable("{words} at character {place} runs into the next bracket; put 。 or a connective after it")
        )
    is_adverb = is_first and gap.find(f"{_CONJUNCTION}、?$|(?<![場札キ界ーたちり])に、?$")
    if is_adverb or gap.text.endswith("の") or not re.fullmatch(_NOUNS_AND_PARTICLES, gap.text):
        if is_first and gap.find("^[ぁ-ん]+(?<![のるはがを])$"):
            raise gap.error(NO_CONNECTIVE)
        draft.leave_unread(gap, translatable("words before a bracket are not read as limiting it"), Bearing.CLAUSE)
