"""Keywords, colours, types and the other words of a question, as Japanese cards and players have them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from cardproof.models.mtg.keywords import KEYWORDS
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.reading import folded


def _glossary(text: str) -> dict[str, str]:
    entries = (entry.split("=") for entry in text.split(","))
    return {word: " ".join(english.split()) for words, english in entries for word in words.split()}


JAPANESE_KEYWORDS = {word: each.spelling for each in KEYWORDS.values() for word in each.japanese.split()}

QUALITIES = _glossary("""
    白 白色=white, 青 青色=blue, 黒 黒色=black, 赤 赤色=red, 緑 緑色=green, 無色=colorless, 単色=monocolored,
    多色=multicolored, すべての色 全ての色 各色=each color, すべて 全て=everything, クリーチャー=creature,
    アーティファクト=artifact, エンチャント=enchantment, 土地=land, プレインズウォーカー=planeswalker,
    インスタント=instant, ソーサリー=sorcery, 伝説 伝説の=legendary, 氷雪=snow, トークン=token, 機体=vehicle,
    装備品=equipment, 人間=human, エルフ=elf, ゴブリン=goblin, ゾンビ=zombie, 吸血鬼=vampire, ドラゴン=dragon,
    天使=angel, デーモン=demon, デビル=devil, マーフォーク=merfolk, 兵士=soldier, 騎士=knight, 戦士=warrior,
    ウィザード=wizard, クレリック=cleric, ならず者=rogue, シャーマン=shaman, ドルイド=druid, スピリット=spirit,
    エレメンタル=elemental, ビースト=beast, 恐竜=dinosaur, ワーム=wurm, 壁=wall, 猫=cat, 犬=dog, 鳥=bird, 狼=wolf,
    狼男=werewolf, 熊=bear, 蜘蛛=spider, 蛇=snake, ネズミ=rat, 昆虫=insect, 巨人=giant, ゴーレム=golem,
    構築物=construct, ホラー=horror, ファイレクシアン=phyrexian, エルドラージ=eldrazi, スリヴァー=sliver,
    フェアリー=faerie, ハイドラ=hydra, スフィンクス=sphinx, ツリーフォーク=treefolk, 神=god, 忍者=ninja, 侍=samurai,
    海賊=pirate, ドワーフ=dwarf, オーク=orc, スケルトン=skeleton, 植物=plant, フェニックス=phoenix, アバター=avatar,
    多相の戦士=shapeshifter, 苗木=saproling, 飛行機械=thopter, オーラ=aura, バトル=battle, 同族=kindred, 呪文=spell,
    秘儀=arcane, 食物=food, 英雄譚=saga, 兎=rabbit, ハツカネズミ=mouse, コウモリ=bat, カエル=frog, トカゲ=lizard,
    リス=squirrel, カワウソ=otter, アライグマ=raccoon, 象=elephant, 猪=boar, 狐=fox, 馬=horse, 魚=fish,
    海蛇=serpent, ドレイク=drake, グリフィン=griffin, オーガ=ogre, トロール=troll, ミノタウルス=minotaur,
    ケンタウルス=centaur, ウーズ=ooze, ファンガス=fungus, マイア=myr, イリュージョン=illusion, ナイトメア=nightmare,
    暗殺者=assassin, 射手=archer, 狂戦士=berserker, モンク=monk, スカウト=scout, 工匠=artificer, 邪術師=warlock,
    貴族=noble, 市民=citizen, 同盟者=ally, アドバイザー=advisor, 霊基体=aetherborn, アンテロープ=antelope,
    類人猿=ape, 執政官=archon, アルマジロ=armadillo, 軍団=army, 組立作業員=assembly worker, エイトグ=atog,
    オーロクス=aurochs, アナグマ=badger, バーバリアン=barbarian, バード=bard, バジリスク=basilisk, ビーバー=beaver,
    ビホルダー=beholder, ラクダ=camel, セファリッド=cephalid, キマイラ=chimera, コカトリス=cockatrice,
    臆病者=coward, コヨーテ=coyote, カニ=crab, クロコダイル=crocodile, サイクロプス=cyclops, ダウスィー=dauthi,
    亜神=demigod, 探偵=detective, ジン=djinn, ドローン=drone, ドライアド=dryad, イフリート=efreet, 卵=egg,
    エルダー=elder, 大鹿=elk, フラクタル=fractal, ガーゴイル=gargoyle, 細菌=germ, 光霊=glimmer, ノーム=gnome,
    ヤギ=goat, ゴルゴン=gorgon, グレムリン=gremlin, ハッグ=hag, ハーフリング=halfling, ハムスター=hamster,
    ハーピー=harpy, ヘリオン=hellion, カバ=hippo, ヒポグリフ=hippogriff, ホムンクルス=homunculus, ハイエナ=hyena,
    インプ=imp, インカーネーション=incarnation, ジャッカル=jackal, クラゲ=jellyfish, 巨大戦車=juggernaut,
    カヴー=kavu, 麒麟=kirin, キスキン=kithkin, コボルド=kobold, コー=kor, クラーケン=kraken, ヒル=leech,
    リバイアサン=leviathan, ルアゴイフ=lhurgoyf, マンティコア=manticore, 傭兵=mercenary, ミニオン=minion, ダニ=mite,
    モグラ=mole, 猿=monkey, ムーンフォーク=moonfolk, 乗騎=mount, ミュータント=mutant, ナーガ=naga, ノーマッド=nomad,
    ニンフ=nymph, タコ=octopus, アウフ=ouphe, 雄牛=ox, 農民=peasant, ペガサス=pegasus, 邪魔者=pest, 操縦士=pilot,
    法務官=praetor, レインジャー=ranger, レベル=rebel, サイ=rhino, ロボット=robot, サラマンダー=salamander,
    サテュロス=satyr, カカシ=scarecrow, 末裔=scion, 蠍=scorpion, 霊気装置=servo, シェイド=shade, サメ=shark,
    羊=sheep, セイレーン=siren, ナメクジ=slug, サルタリー=soltari, 落とし子=spawn, スペクター=specter,
    スペルシェイパー=spellshaper, スパイク=spike, イカ=squid, スラル=thrull, ティーフリング=tiefling, 玩具=toy,
    海亀=turtle, ユニコーン=unicorn, ヴィダルケン=vedalken, ヴィーアシーノ=viashino, 奇魔=weird, 鯨=whale,
    クズリ=wolverine, 蟲=worm, レイス=wraith, イエティ=yeti,
    基本=basic, 平地=plains, 島=island, 沼=swamp, 山=mountain, 森=forest, 砂漠=desert, 宝物=treasure, 手掛かり=clue""")

_STATES = _glossary("""
    タップ タップ状態=tapped, アンタップ アンタップ状態=untapped, 召喚酔い=summoning sick, 攻撃しない=stays home,
    忠誠 忠誠度=loyalty""")
STAYS_HOME = "攻撃しない"
COUNTERS = _glossary("盾=shield, 麻痺=stun, 最終=finality")
MEASURES = _glossary("パワー=power, タフネス=toughness")
STEPS = _glossary("先制攻撃 先制攻撃ダメージ=first, 通常 通常ダメージ=regular")
TIMES = _glossary("""
    メイン メイン・フェイズ メインフェイズ=main, 戦闘開始時 攻撃クリーチャー指定前 攻撃指定前=before attacks,
    攻撃クリーチャー指定後 攻撃指定後=attacks, ブロック・クリーチャー指定後 ブロック指定後=blocks,
    先制攻撃ダメージの後 先制攻撃後=first strike, 戦闘ダメージの後 ダメージ後=damage""")
_JOINERS = dict.fromkeys(("と", "の", "・", "持ち", "を持つ"), "")
_TERMS = JAPANESE_KEYWORDS | QUALITIES | _STATES | _JOINERS

_COUNT = re.compile(r"^(\d+)[体枚]の ?")
_COUNTERS = re.compile(r"([+-]\d+/[+-]\d+) ?カウンター(?: ?[x×]?(\d+)[個つ]?(?![\d/]))?")
# What is listed with 、 is all names, so that none is taken for a creature type.
_FIGHT = re.compile(r"(?<!、) ((?:[^ ]+、 )*[^ ]+)を(ブロック|攻撃)(?:する)?$")
_DESCRIBING = re.compile(r"([白青黒赤])[いき]|(.+?)(?:持ち|を持つ|の)")


def word_for(value: object, words: Mapping[str, str]) -> Any:
    """The English for one of these words. Any other value comes back as it is."""
    return words.get(folded(value), value) if isinstance(value, str) else value


def keyed_in_english(value: object, words: Mapping[str, str]) -> object:
    """A mapping with English for those of its keys. One that has a key in both languages is left to be refused."""
    if not isinstance(value, Mapping):
        return value
    keyed = {word_for(key, words): each for key, each in value.items()}
    return keyed if len(keyed) == len(value) else value


def in_english_order(line: str) -> str:
    """A creature's line with its count, its counters and its fight where the short form has them."""
    if line.isascii():
        return line
    line = _COUNT.sub(r"\1x ", line)
    line = _COUNTERS.sub(lambda found: f" {found[2] or 1} {found[1]} counters ", line)
    line = _FIGHT.sub(lambda found: f" {'attacks' if found[2] == '攻撃' else 'blocks'} {found[1]}", line)
    return " ".join(re.sub("[ 、]ブロックしない$", " blocks none", line).split())


def implied_by(name: str) -> str:
    """The English for the term that a name opens with: the flying of 飛行持ちの巨獣, or the red of 赤い竜."""
    return _TERMS.get(found[1] or found[2], "") if (found := _DESCRIBING.match(name)) else ""


def is_in_terms(text: str) -> bool:
    """Some run of its Japanese is made up of known terms, whatever a revision has coined."""
    _, term, run = _patterns()
    return any("".join(term.findall(found[1])) == found[1] for found in run.finditer(text))


def in_english(text: str, separator: str = ", ") -> str:
    """Folded text with its Japanese terms translated. Any other Japanese is left as it is, and so is refused later."""
    if text.isascii():
        return text
    protection, term, run = _patterns()

    def protections(found: re.Match[str]) -> str:
        qualities = (_TERMS[each] for each in term.findall(found[1] or found[2]))
        return f"\0protection from {' and from '.join(filter(None, qualities))}\0"

    def terms(found: re.Match[str]) -> str:
        words = term.findall(found[1])
        if "".join(words) != found[1] or coined_in(found[1]):
            return found[0]
        return "".join(f"\0{_TERMS[word]}" for word in words) + f" {found[2] or found[3] or ''}\0"

    text = protection.sub(protections, text.replace("2段", "二段"))
    text = re.sub(r"プロテクション ?\(([^()]+)\)", "\0protection from \\1\0", text)  # from a quality not listed here
    text = re.sub(r"護法 ?(\d+)点のライフを支払う。?", "\0ward pay \\1 life\0", text)
    text = re.sub("([白青黒赤緑])からの呪禁", lambda found: f"\0hexproof from {QUALITIES[found[1]]}\0", text)
    parts = run.sub(terms, text).split("\0")
    return separator.join(part.strip() for part in parts if part.strip())


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    def longest_of(words: dict[str, str]) -> str:
        return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"

    quality = longest_of(QUALITIES)
    qualities = f"{quality}(?: ?[と,、] ?{quality})*"
    return (
        re.compile(rf"(?:プロテクション|プロテク|プロ) ?(?:\( ?({qualities}) ?\)|:? ?({qualities})(?![^\0-~]))"),
        re.compile(longest_of(_TERMS)),
        re.compile(r"([^\0-~]+)(?:[ :]?(\d+|(?:\{\w+\})+)| ?\((\d+)\))?"),
    )
