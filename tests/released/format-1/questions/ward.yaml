name: can the damage ever land?
game: vision
board:
  - {name: Hero, type: character, controller: opponent}
  - {name: Ward, type: equipment, controller: opponent, set_on: Hero, protects: true}
text: 目標の〔装備カード1枚〕を破棄する。その後、〔その装備カードがセットされていたキャラクター1枚〕に3ダメージを与える。
ask: {can: 'resolves["B"]'}
