# Every example of the rule change notice for 2022-04-08, before and after.
- &one
  name: example 1, Saver protects a Dragon field
  game: duelmasters
  cards:
    - {name: World, type: field, races: [Dragon World]}
    - &guard {name: Bolshack, races: [Armored Dragon], saver: Dragon}
  event: {to_graveyard: [World]}
  ask: {can: 'destroyed["Bolshack"] and zone["World"] == "battle"'}
  expect: {status: possible}
- {<<: *one, name: example 1 before, rules: 2022-04-07, expect: {status: impossible}}

- &two
  name: example 2, a Dragon aura wakes Ghoulgenerate
  game: duelmasters
  cards:
    - {name: Code, type: aura, races: [Dragon Code]}
    - {name: Ghoul, zone: graveyard, races: [Zombie Dragon], on_destroyed: Dragon}
  event: {to_graveyard: [Code]}
  expect: {status: resolved, outcome: {destroyed: {Code: true}, triggers: {Ghoul: true}}}
- {<<: *two, name: example 2 before, rules: 2022-04-07, expect: {outcome: {destroyed: {Code: false}, triggers: {Ghoul: false}}}}

- &three
  name: example 3, a buried creature does not trigger
  game: duelmasters
  cards: [{name: Evolution}, {name: Alice, under: Evolution, on_destroyed: self}]
  event: {to_graveyard: [Alice]}
  expect: {outcome: {zone: {Alice: graveyard, Evolution: battle}, triggers: {Alice: false}}}
- {<<: *three, name: example 3 before, rules: 2022-04-07}

- &four
  name: example 4, Saver cannot see a buried Dragon
  game: duelmasters
  cards: [{name: Evolution}, {name: World, type: field, races: [Dragon World], under: Evolution}, *guard]
  event: {to_graveyard: [World]}
  ask: {can: 'destroyed["Bolshack"]'}
  expect: {status: impossible}
- {<<: *four, name: example 4 before, rules: 2022-04-07}

- &rebuild
  name: reconstruction stops at a tamaseed
  game: duelmasters
  cards:
    - {name: Top}
    - {name: Spell, type: spell, under: Top}
    - {name: Hidden, face_down: true, under: Spell}
    - {name: Seed, type: tamaseed, under: Hidden}
    - {name: Base, under: Seed}
  event: {to_graveyard: [Top]}
  expect: {outcome: {on_top: {Seed: true, Base: false}, zone: {Spell: graveyard, Hidden: graveyard, Base: battle}}}
- {<<: *rebuild, name: reconstruction before, rules: 2022-04-07, expect: {outcome: {on_top: {Base: true}, zone: {Seed: graveyard}}}}

- &rapier
  name: Universe Rapier makes a spell a Phoenix
  game: duelmasters
  cards:
    - {name: Rapier, adds_race: {race: Phoenix, zones: [mana, hand]}}
    - {name: Spell, type: spell, zone: mana}
    - {name: Beast, zone: hand, races: [Beast Folk]}
  expect: {outcome: {races: {Spell: [Phoenix], Beast: [Beast Folk, Phoenix]}}}
- {<<: *rapier, name: Universe Rapier before, rules: 2022-04-07, expect: {outcome: {races: {Spell: [], Beast: [Beast Folk, Phoenix]}}}}

- &mirror
  name: in the Dokindam X mirror the turn player loses
  game: duelmasters
  turn: you
  cards: [{name: Mine, loses_on_leave: true}, {name: Theirs, owner: opponent, loses_on_leave: true}]
  event: {destroy: [Mine, Theirs]}
  expect: {outcome: {loses: {you: true, opponent: false}, winner: opponent}}
- {<<: *mirror, name: the mirror before, rules: 2022-04-07, expect: {outcome: {loses: {you: true, opponent: true}, winner: draw}}}

- name: a Dragonoid is no Dragon
  game: duelmasters
  cards: [{name: Soldier, races: [Dragonoid]}, *guard]
  event: {destroy: [Soldier]}
  expect: {status: resolved, outcome: {destroyed: {Soldier: true, Bolshack: false}}}
