"""One row for each keyword.

From its row follow its spellings in questions and on cards, its place in the schema and in the scope of `check` and
`diff`, and its names in expressions. What it does is in `rules`.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, Flag, auto
from typing import Any

from cardproof.plugin.keywords import coined_in


class Acts(Flag):
    ON_DAMAGE = auto()
    ON_ATTACKING = auto()
    ON_BLOCKING = auto()
    ON_BEING_BLOCKED = auto()
    BY_LANDS = auto()
    """On being blocked, by way of the defender's lands."""
    AS_TEXT = auto()
    """It stands for abilities, which `text.spelt_out` gives."""
    ON_THE_TABLE = auto()
    """On types, or on what is attached, which only a `Table` holds."""
    ELSEWHERE = auto()
    """On how a card is cast, enters, taps or is targeted."""
    ON_SIZE = auto()
    """As it enters, so that it may not be its printed size."""
    ON_ABILITIES = auto()
    """As it enters, so that it or another may have an ability as well as a counter."""
    UNMODELLED = auto()
    """On combat, in a way that no rule plays. A question that names it is refused."""

    IN_RULES = ON_DAMAGE | ON_ATTACKING | ON_BLOCKING | ON_BEING_BLOCKED


class Takes(Enum):
    """What follows the keyword, with the example that stands for all in the scope."""

    NOTHING = ""
    NUMBER = " 1"
    QUALITY = " from creatures"


@dataclass(frozen=True)
class Keyword:
    spelling: str
    acts: Acts
    japanese: str = ""
    """Its Japanese spellings, with spaces between."""
    _: KW_ONLY
    takes: Takes = Takes.NOTHING
    also: Sequence[str] = ()
    """Further English spellings."""
    in_scope: bool = True
    """`check` and `diff` leave it unknown on every creature, if rules play it."""
    printed: bool = True
    """Cards print this word, and not a sentence to its effect."""
    needs_its_number: bool = True
    """If not, the number tells only how it entered, which a typed size already allows for."""

    @property
    def example(self) -> str:
        return self.spelling + self.takes.value


KEYWORDS: dict[str, Keyword] = {}


def _row(spelling: str, acts: Acts, japanese: str = "", **rest: Any) -> str:
    """The first row for a spelling stands."""
    KEYWORDS.setdefault(spelling, Keyword(spelling, acts, japanese, **rest))
    return spelling


def _rows(acts: Acts, text: str, **rest: Any) -> frozenset[str]:
    entries = (" ".join(entry.split()).partition("=") for entry in text.split(","))
    return frozenset(_row(spelling, acts, japanese, **rest) for spelling, _, japanese in entries)


# The order of these rows breaks ties between the witnesses of `check` and `diff`.
DEATHTOUCH = _row("deathtouch", Acts.ON_DAMAGE, "接死")
DOUBLE_STRIKE = _row("double strike", Acts.ON_DAMAGE, "二段攻撃")
FIRST_STRIKE = _row("first strike", Acts.ON_DAMAGE, "先制攻撃 先制")
INDESTRUCTIBLE = _row("indestructible", Acts.ON_DAMAGE, "破壊不能 破壊されない")
INFECT = _row("infect", Acts.ON_DAMAGE, "感染")
LIFELINK = _row("lifelink", Acts.ON_DAMAGE, "絆魂")
TRAMPLE = _row("trample", Acts.ON_DAMAGE, "トランプル")
TRAMPLE_OVER_PLANESWALKERS = _row(
    "trample over planeswalkers",
    Acts.ON_DAMAGE,
    "プレインズウォーカー越えトランプル プレインズウォーカー超えトランプル",
)
WITHER = _row("wither", Acts.ON_DAMAGE, "萎縮")
TOXIC = _row("toxic", Acts.ON_DAMAGE, "毒性", takes=Takes.NUMBER)
PROTECTION = _row("protection", Acts.ON_DAMAGE, "プロテクション", takes=Takes.QUALITY)
BANDING = _row("banding", Acts.ON_DAMAGE, "バンド", in_scope=False)
FLYING = _row("flying", Acts.ON_BEING_BLOCKED | Acts.ON_BLOCKING, "飛行")
FEAR = _row("fear", Acts.ON_BEING_BLOCKED, "畏怖")
INTIMIDATE = _row("intimidate", Acts.ON_BEING_BLOCKED, "威嚇")
SHADOW = _row("shadow", Acts.ON_BEING_BLOCKED | Acts.ON_BLOCKING, "シャドー シャドウ")
HORSEMANSHIP = _row("horsemanship", Acts.ON_BEING_BLOCKED | Acts.ON_BLOCKING, "馬術")
SKULK = _row("skulk", Acts.ON_BEING_BLOCKED, "潜伏")
MENACE = _row("menace", Acts.ON_BEING_BLOCKED, "威迫")
UNBLOCKABLE = _row(
    "unblockable",
    Acts.ON_BEING_BLOCKED,
    "ブロックされない アンブロッカブル",
    also=["can't be blocked", "cannot be blocked"],
    printed=False,
)
MUST_BE_BLOCKED = _row(
    "must be blocked",
    Acts.ON_BEING_BLOCKED,
    "可能ならブロックされなければならない ブロックされなければならない",
    printed=False,
)
LURE = _row("lure", Acts.ON_BEING_BLOCKED, "寄せ餌 ルアー", printed=False)
REACH = _row("reach", Acts.ON_BLOCKING, "到達")
CANT_BLOCK = _row(
    "can't block",
    Acts.ON_BLOCKING,
    "ブロックできない ではブロックできない ブロック不可",
    also=["cannot block"],
    printed=False,
)
MUST_BLOCK = _row(
    "must block", Acts.ON_BLOCKING, "可能ならブロックする ブロックしなければならない ブロック強制", printed=False
)
DEFENDER_KEYWORD = _row("defender", Acts.ON_ATTACKING, "防衛")

LANDWALK = _rows(
    Acts.BY_LANDS,
    """landwalk=土地渡り, plainswalk=平地渡り, islandwalk=島渡り, swampwalk=沼渡り, mountainwalk=山渡り,
    forestwalk=森渡り, desertwalk=砂漠渡り, nonbasic landwalk=基本でない土地渡り, legendary landwalk=伝説の土地渡り,
    artifact landwalk=アーティファクト土地渡り, snow landwalk=氷雪土地渡り, snow plainswalk=氷雪平地渡り,
    snow islandwalk=氷雪島渡り, snow swampwalk=氷雪沼渡り, snow mountainwalk=氷雪山渡り, snow forestwalk=氷雪森渡り""",
)
CHANGELING = _row("changeling", Acts.ON_THE_TABLE, "多相")
UMBRA_ARMOR = _row("umbra armor", Acts.ON_THE_TABLE, "陰影鎧 族霊鎧", also=["totem armor"])
WARD = _row("ward", Acts.ELSEWHERE, "護法")
_rows(
    Acts.AS_TEXT,
    """battle cry=喊声, decayed=腐乱, dethrone=廃位, enlist=後援, exalted=賛美, flanking=側面攻撃, melee=会戦,
    mentor=教導, myriad=無尽, persist=頑強, provoke=挑発, soulbond=結魂, training=訓練, undying=不死""",
)
_rows(
    Acts.AS_TEXT,
    """absorb=吸収, afflict=加虐, afterlife=死後, annihilator=滅殺, bushido=武士道, firebending=火の技, frenzy=激情,
    mobilize=応召, modular=接合, poisonous=有毒, rampage=ランページ, renown=高名""",
    takes=Takes.NUMBER,
)
_AS_IT_ENTERS = {"takes": Takes.NUMBER, "needs_its_number": False}
_rows(
    Acts.AS_TEXT | Acts.ON_SIZE,
    "amplify=増幅, bloodthirst=狂喜, devour=貪食, fabricate=製造, graft=移植",
    **_AS_IT_ENTERS,
)
_rows(Acts.AS_TEXT | Acts.ON_SIZE, "ravenous=貪欲, sunburst=烈日")
_rows(Acts.ON_SIZE, "prototype=試作")
_rows(Acts.AS_TEXT | Acts.ON_ABILITIES, "backup=賛助, tribute=貢納", **_AS_IT_ENTERS)
_rows(Acts.AS_TEXT | Acts.ON_ABILITIES, "riot=暴動, unleash=解鎖")
_rows(
    Acts.ELSEWHERE,
    """haste=速攻, vigilance=警戒, flash=瞬速, hexproof=呪禁, shroud=被覆, prowess=果敢,
    devoid=欠色, phasing=フェイジング, affinity=親和, ascend=昇殿, bargain=協約, bestow=授与,
    blitz=奇襲, boast=誇示, cascade=続唱, champion=覇権, channel=魂力, companion=相棒,
    convoke=召集, craft=作製, crew=搭乗, cumulative upkeep=累加アップキープ, cycling=サイクリング,
    dash=疾駆, daybound=日暮, delve=探査, demonstrate=実演, disguise=変装, disturb=降霊,
    dredge=発掘, echo=エコー, embalm=不朽, emerge=現出, encore=再演, escape=脱出, eternalize=永遠,
    evoke=想起, evolve=進化, exploit=濫用, extort=強請, fading=消散, flashback=フラッシュバック,
    foretell=予顕, haunt=憑依, hideaway=秘匿, impending=兆候, improvise=即席, ingest=嚥下,
    kicker=キッカー, landcycling=土地サイクリング, level up, living metal, madness=マッドネス,
    megamorph=大変異, miracle=奇跡, morph=変異, multikicker=多重キッカー, mutate=変容,
    nightbound=夜明, ninjutsu=忍術, offering=献身, offspring=新生, outlast=長久, partner=共闘,
    plot=計画, prowl=徘徊, reconfigure=換装, reinforce=補強, saddle=騎乗, scavenge=活用,
    soulshift=転生, spectacle=絢爛, split second=刹那, squad=分隊, storm=ストーム, surge=怒濤,
    suspend=待機, transmute=変成, undaunted=不抜, unearth=蘇生, vanishing=消失, warp=ワープ""",
)
_rows(Acts.UNMODELLED, "bands with other, regenerate=再生, regeneration")

PLAYED = tuple(each for each in KEYWORDS.values() if each.acts & Acts.IN_RULES)
NUMBERED = tuple(each.spelling for each in PLAYED if each.takes is Takes.NUMBER)
"""Copies of these add up."""
WITH_A_NUMBER = tuple(each.spelling for each in KEYWORDS.values() if each.takes is Takes.NUMBER)
MATTER_ON_A_TABLE = ("haste", "vigilance", "hexproof", "shroud", "ward", "flash", "split second")
"""These decide who may attack, what may be targeted, and when a spell may be cast."""
PROTECTION_FROM = f"{PROTECTION} from "


def that_act(acts: Acts) -> list[str]:
    """In any of these ways."""
    return [each.spelling for each in KEYWORDS.values() if each.acts & acts]


_BEYOND_KEYS = frozenset(that_act(Acts.AS_TEXT | Acts.ON_THE_TABLE | Acts.BY_LANDS))


def row_of(keyword: str) -> Keyword | None:
    """Of a keyword in its one spelling, with or without its number or its cost."""
    return KEYWORDS.get(keyword.partition(" {")[0].partition(" pay ")[0].rstrip(" 0123456789"))


def needs_a_table(keyword: str) -> bool:
    """A revision that coins a keyword gives it the only meaning that it has."""
    return keyword.rstrip(" 0123456789") in _BEYOND_KEYS and not coined_in(keyword)
