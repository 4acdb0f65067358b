"""Invented cards, in the two shapes of file."""

from itertools import count

_numbers = count(1)
GOES = "このクリーチャーが破壊される時、墓地に置くかわりに"


def japanese(name, race="", text="", kind="クリーチャー", civ="火", power="2000", pack="EX2"):
    card = {"cardname": name, "type": kind, "civ": civ, "power": power, "cost": "3", "race": race, "ability": text}
    return card | {"packid": pack, "packnum": f"{next(_numbers)}/99"}


def english(name, race="", text="", kind="Creature"):
    return {"name": name, "type": kind, "civilizations": ["Water"], "cost": 2, "subtypes": [race], "text": text}


JAPANESE = [
    japanese("赤竜", "アーマード・ドラゴン", "W(ダブル)・ブレイカー", power="7000"),
    japanese("鉄の角(アイアン・ツノ)", "ビーストフォーク"),
    japanese(
        "盾持ち", "ヒューマノイド", "セイバー：ドラゴン(自分のドラゴンが破壊される時、これをかわりに破壊してもよい)"
    ),
    japanese("力の盾", "ヒューマノイド", "セイバー：パワー6000以上"),
    japanese("侍の盾", "ヒューマノイド", "セイバー：サムライ・クリーチャー"),
    japanese("道具の盾", "ヒューマノイド", "セイバー：クロスギア"),
    japanese("帰り竜", "アース・ドラゴン", f"{GOES}自分の手札に戻す。"),
    japanese("土の子", "ツリーフォーク", f"{GOES}マナゾーンに置いてもよい。", civ="自然"),
    japanese(
        "森の主",
        "ツリーフォーク",
        "自分の他の火のクリーチャーが破壊される時、かわりに自分のマナゾーンに置く。",
        civ="自然",
    ),
    japanese(
        "墓竜",
        "ドラゴン・ゾンビ",
        "自分の、《墓竜》以外のドラゴンが破壊された時、このクリーチャーが自分の墓地にあれば、1枚引く。",
    ),
    japanese("見張り", "ゴースト", "相手のターン中に自分のドラゴンが破壊された時、カードを1枚引く。", civ="闇"),
    japanese("弔い", "ゴースト", "相手のクリーチャーが破壊された時、カードを1枚引く。", civ="闇"),
    japanese(
        "竜の旗", "ヒューマノイド", "バトルゾーンと墓地にある自分のカードはすべて、種族にワールド・ドラゴンを追加する。"
    ),
    japanese("爆弾", "ロック・ビースト", "このクリーチャーが破壊された時、クリーチャーを1体破壊する。"),
    japanese("居座り", "ガーディアン", "このクリーチャーがバトルゾーンを離れる時、かわりにとどまる。"),
    japanese("応援団", "ヒューマノイド", "自分のクリーチャーすべてのパワーは+5000される。"),
    japanese("幻", "エイリアン", kind="サイキック・クリーチャー"),
    japanese("禁忌", "", "このカードがバトルゾーン以外のゾーンにあれば、自分はゲームに負ける。"),
    japanese("小太刀", "サムライ", kind="クロスギア", power=""),
    japanese("火花", text="カードを1枚引く。", kind="呪文", power=""),
    japanese("砦", kind="城", power=""),
    japanese("書き直し", "ゴースト", f"{GOES}手札に戻す。", pack="EX10"),
    japanese("書き直し", "ゴースト", "このクリーチャーが破壊された時、カードを1枚引く。", pack="EX9"),
    japanese("鍛冶", "ヒューマノイド", "このクリーチャーが攻撃する時、相手のクロスギアを1枚選び、墓地に置く。"),
    japanese("謎の板", kind="ルール・プラス"),
]
ENGLISH = [
    english("Cinder Wyrm", "Volcano Dragon"),
    english("Page, the Loyal", "Human", "Saver: Armored Dragon (When one of those would be destroyed, ...)"),
    english("Ãœberpup", "Moon Hound", "When this creature would be destroyed, put it into your mana zone instead."),
]
