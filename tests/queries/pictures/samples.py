"""Questions to draw."""

from xml.etree import ElementTree

HOSTILE = [
    "<script>document.title='run'</script><img src=x>",
    '"]; a -> b [label="\\N &amp; ]]> \\',
    "%%{init: {}}%% `**end**` #35; {{ 7*7 }}",
    "博麗霊夢と霧雨魔理沙の幻想郷大結界の守護者たち、そして永遠の巫女",
    "W" * 200,
]

WURM = {"game": "mtg", "attackers": ["Wurm 7/7 green double strike trample"], "blockers": ["Wall 5/5 indestructible"]}
LADDER = {
    "game": "pokemon",
    "attacker": {"active": {"hp": 210, "types": ["darkness"], "effects": [{"name": "Belt", "deals": 30}]}},
    "defender": {"active": {"hp": 210, "weakness": "darkness"}},
    "attack": {"damage": 190},
}
LOST_TARGET = {
    "game": "vision",
    "board": [{"name": "Hero"}],
    "effect": {"do": "damage", "target": {"type": "character"}},
    "responses": [{"remove": "Hero"}],
}
TRADE_OFFS = {
    "game": "mtg",
    "attackers": ["4/4", "3/3"],
    "blockers": [{"power": 2, "toughness": 4, "blocks": "any"}, {"power": 3, "toughness": 2, "blocks": "any"}],
    "as": "defender",
    "ask": {"pareto": ["min player_damage", "min kills"]},
}


def named(name):
    """A question of each game in which everything that can have a name has this one."""
    pokemon = {"name": name, "hp": 60, "effects": [{"name": name, "takes": -10}]}
    games = [
        {"game": "mtg", "attackers": [{"name": name, "power": 4, "toughness": 1}], "blockers": ["1/1", "1/9"]},
        LADDER | {"defender": {"active": pokemon}, "attack": {"name": name, "damage": 70}},
        {"game": "vision", "board": [{"name": name}], "effect": {"name": name, "do": name, "target": {}}},
        {"game": "duelmasters", "cards": [{"name": name}, {"under": name}], "event": {"destroy": [name]}},
    ]
    return [game | {"name": name} for game in games]


def texts_of(svg):
    return [each.text or "" for each in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]
