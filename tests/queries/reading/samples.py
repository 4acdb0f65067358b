"""One question of each game, as a tidy person would save it."""

MTG = """\
game: mtg
rules: 2020-09-25
attackers:
  - {name: ワーム, power: 7, toughness: 7, keywords: [double strike, trample]}
blockers:
  - {name: Wall, power: 5, toughness: 5, blocks: ワーム}
ask: {best: [max player_damage]}
expect: {values: [9]}
"""
POKEMON = """\
game: pokemon
rules: 2020-09-25
attacker:
  active: {name: リザードン, hp: 170, types: [fire, dragon]}
defender:
  active: {name: Wall, hp: 270, weakness: fire, tags: [Single Strike]}
attack: {damage: 70}
ask: {best: [max damage]}
expect: {values: [140]}
"""
VISION = """\
game: vision
rules: 2020-09-25
board:
  - {name: ルーミア, type: character}
  - {name: Wall, type: equipment, set_on: ルーミア}
unknown_cards: 0
text: 目標の〔キャラクター1枚〕を破棄する。
ask: {best: ['max resolves["A"] + 7']}
expect: {values: [8]}
"""
DUEL_MASTERS = """\
game: duelmasters
rules: 2022-04-08
cards:
  - {name: ワールド, type: cross gear, races: [Dragon World, Phoenix]}
  - {name: Wall, saver: Dragon}
event: {destroy: [ワールド]}
ask: {best: ['max destroyed["Wall"] + 7']}
expect: {values: [8]}
"""
QUESTIONS = {"mtg": MTG, "pokemon": POKEMON, "vision": VISION, "duelmasters": DUEL_MASTERS}
