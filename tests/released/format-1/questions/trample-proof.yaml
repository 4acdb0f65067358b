name: a wall holds back at least its toughness
game: mtg
attackers: [Wurm 1..20/7 trample]
blockers: [Wall 0/5]
require: ['power["Wurm"] >= 5']
ask: {prove: 'player_damage <= power["Wurm"] - 5'}
expect: {status: proved}
