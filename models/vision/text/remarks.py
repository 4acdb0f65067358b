"""Sentences that say something about the effect rather than do something."""

from cardproof.models.vision.text.noun_phrases import read_noun_phrases
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft
from cardproof.models.vision.text.selectors import pass_over
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import translatable

_BUT = "(?:但し|ただし|また)、?"
_CANNOT = "(?:こと|事)[がは](?:出来|でき)ない$"
_VARIABLE = (
    "^(また、?)?[A-Z](の値)?(は|が.*に等しい$)|^[XY]と[XY]は"
    f"|^({_BUT})?[XY](の最[大小低高]値は[0-9]+と(する|なる)|は[0-9]+以[上下]にはならない)$"
)
_LASTING = "^(以後|以降)|^[こそ]の(カード|キャラクター)[はが]、?(以後|以降)"
_WHEN = (
    "(あなた|自分|相手|プレイヤー|ターン|[ァ-ー]{1,9}?フェイズ|戦闘|干渉|タイミング|(スペル|コマンド)カード"
    "|まで|つき|の(?!み)|[0-9一度回枚にで中、])"
)
# Sentences on when, and how often, the effect may be played. It is taken to be played at such a time.
_TIMING = (
    f"^({_BUT})?(この効果|〔?このカード〕?)は、?((?>{_WHEN}+)(しか|のみ)、?(プレイ|使用|解決)(する(こと|事)[がは])?"
    "(出来ない|できない|出来る|できる|されない|しない)|重複しない|累積しない)$"
    f"|^{_BUT}この効果では?「_+」を([1一]度|1ターン)に複数枚[^、〔]*{_CANNOT}"
)
_BARS_TARGETS = f"^{_BUT}この効果では?、?(?P<noun>[^〔、]+)を(目標|対象)にする{_CANNOT}"
# A proviso that only forbids, and speaks neither of playing nor of naming, bears on nothing before resolution.
_ONLY_FORBIDS = "^(?!.*(目標|対象|プレイ(?!ヤー)|使用|選|場合)).*(出来ない|できない|ならない)$"
_REMARKS = {
    "^(但し|ただし)": translatable("a proviso is not modelled, and the rest is read as if it were not there"),
    f"({_LASTING}).*(〔|場合|時に)": translatable("a lasting change is not modelled"),
    "(しか|のみ|なければ|このカード〕?は)、?(プレイ|使用)(する(こと|事)[がは])?(出来|でき)(ない|る)$": (
        translatable("a limit on playing is taken to be met")
    ),
    "^(また、?)?この効果(は.*(重複しない|累積しない|無効[にと]なる)$|で?は[^〔]*$|のコスト)": (
        translatable("a remark on the effect is not modelled")
    ),
}


def says_what_x_is(sentence: Passage) -> bool:
    return bool(sentence.find(_VARIABLE))


def is_remark(sentence: Passage) -> bool:
    return any(map(sentence.find, (_TIMING, _LASTING, *_REMARKS)))


def read_remark(sentence: Passage, draft: Draft) -> None:
    if sentence.find(_TIMING) or _read_barred_targets(sentence, draft):
        return
    if why := next((why for pattern, why in _REMARKS.items() if sentence.find(pattern)), None):
        pass_over(sentence, why, draft, Bearing.RESOLUTION if sentence.find(_ONLY_FORBIDS) else Bearing.ANYTHING)
    else:
        draft.lose_change(sentence)


def _read_barred_targets(sentence: Passage, draft: Draft) -> bool:
    """但し、この効果で～を目標にすることは出来ない narrows the effect's one target."""
    targets = [selector for selectors in draft.targets.values() for selector in selectors]
    noun = sentence.find(_BARS_TARGETS, "noun")
    if not noun or len(targets) != 1 or targets[0].get("type") == "player":
        return False
    if sentence.find("を対象に") and len(draft.named) > 1:
        return False
    try:
        phrase, *others = read_noun_phrases(noun)
    except QuestionError:
        return False
    is_plain = not (others or phrase.unsaid or phrase.references or phrase.own or phrase.is_counted)
    if is_plain and phrase.selector and not phrase.selector.keys() & {"all", "top"}:
        targets[0]["none_of"] = [*targets[0].get("none_of", ()), phrase.selector]
    else:
        why = translatable("no selector can say which cards this bars, so the target is read without it")
        clause = next(name for name, selectors in draft.targets.items() if selectors)
        draft.leave_unread(sentence, why, Bearing.CANDIDATES, targets[0], clause)
    return True
