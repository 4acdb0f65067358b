"""A small card list of invented cards, in the shape of the real one."""

import json


def record(number, name, kind="Character", ability=None, **fields):
    size = dict.fromkeys(("Glaze", "Attack", "Toughness"), "2" if kind == "Character" else "-")
    text = {"Ability": ability} if ability else {}
    return {"No": number, "Name": name, "Type": kind, "Node": "2", "Cost": "1", **size, **text, **fields}


RECORDS = [
    record(
        "001",
        "沼の精",
        Class="妖精",
        Node="1",
        ability="（常時）①：目標の〔「種族：妖精」を持つキャラクター１枚〕に１ダメージを与える。",
    ),
    record("002", "沼の精", Class="妖精／幽霊", Node="4"),
    record("003", "灯台 守", Class="人間", Node="5", Cost="X", Skill="先制 抵抗（２）"),
    record(
        "004", "霧の子", Class="妖怪", ability="【（自動α）〔このキャラクター〕は、他のカードの効果の対象にならない。】"
    ),
    record(
        "005", "石の番人", Class="なし", ability="（自動α）〔このキャラクター〕はスペルカードの効果の目標にならない。"
    ),
    record("006", "潮符「引き波」", "Spell", "目標の〔キャラクター１枚〕を破棄する。", User="灯台 守"),
    record("007", "落石", "Ｃｏｍｍａｎｄ", "目標の〔キャラクター１枚〕に２ダメージを与える。"),
    record(
        "008",
        "貝の盾",
        "Command",
        "（自動α）〔このキャラクター〕は、他のカードの効果の対象にならない。",
        Skill="【装備】",
        Attack="+1",
    ),
    record("009", "泡符「泡の魚」", "Spell", Skill="【幻想生物】", Glaze="1", Attack="1", Toughness="1"),
    record("010", "錆の呪い", "Command", Skill="【呪符】"),
    record(
        "011", "凪の海", "Spell", "（常時）①：目標の〔「世界呪符」を持つカード１枚〕を破棄する。", Skill="【世界呪符】"
    ),
    record(
        "012",
        "網元",
        Class="人間",
        ability="（常時）①：目標の〔装備カード１枚〕を破棄する。その後、〔その装備カードがセットされていたキャラクター１枚〕に１ダメージを与える。\n\n"
        "（自分ターン）Ｓ：〔あなたの手札１枚〕を裏向きにしてあなたの場にアクティブ状態でセットする。"
        "以後、そのカードはキャラクター「案山子（GRAZE０、１／３、種族：藁）」として扱う。",
    ),
    record(
        "013",
        "蛹",
        Class="妖怪",
        Skill="変身",
        ability="（変身後）\n《夜の蝶》\nGRAZE（１）／攻撃力（７）／耐久力（１） 種族：虫\n\n"
        "（常時）①：目標の〔「種族：虫」を持つキャラクター１枚〕に１ダメージを与える。",
    ),
    record("014", "符ノ壱“灯台 守”", Class="人間"),
    record("015", "灯台 守の弟子", Class="人間"),
    record("016", "寝坊", ability="（常時）①：〔冥界にあるこのカード〕を手札に戻す。"),
    record("P01", "PR.001 落石", "Command", "目標の〔キャラクター1枚〕に2ダメージを与える。"),
    record("P02", "PR.002 浜の鐘", "Command", Node="-"),
]


def write_cards(path, records=RECORDS):
    path.write_text(json.dumps({"Cards": {each["No"]: each for each in records}}, ensure_ascii=False), "utf-8-sig")
    return path
