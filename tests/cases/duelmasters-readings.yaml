# Cases that the notice has no example of.
- &saved
  name: a saved card keeps its pile, and the Saver leaves with its own
  game: duelmasters
  cards:
    - &dragon {name: Dragon, races: [Armored Dragon]}
    - {name: Egg, under: Dragon}
    - &guard {name: Guard, races: [Armored Dragon], saver: Dragon}
    - {name: Squire, under: Guard}
  event: {destroy: [Dragon]}
  choices: {saver: {Dragon: Guard}}
  expect: {status: resolved, assumptions: [], outcome: {zone: {Dragon: battle, Egg: battle, Guard: graveyard, Squire: graveyard}}}
- {<<: *saved, name: null declines a Saver, choices: {saver: {Dragon: null}}, expect: {outcome: {zone: {Egg: graveyard, Guard: battle}}}}
- {<<: *saved, name: an open Saver leaves the outcome open, choices: {}, expect: {status: depends, open: ['saver["Dragon"]']}}
- {<<: *saved, name: a Saver that is leaving too saves nothing, event: {destroy: [Dragon, Guard]}, expect: {status: illegal}}
- {<<: *saved, name: a card with no Saver saves nothing, choices: {saver: {Dragon: Squire}}, expect: {status: illegal}}
- {<<: *saved, name: a card that the event leaves alone is not saved, event: {}, expect: {status: illegal}}

- name: a Saver saves one card
  game: duelmasters
  cards: [*dragon, {<<: *dragon, name: Twin}, *guard]
  event: {destroy: [Dragon, Twin]}
  ask: {prove: 'destroyed["Dragon"] or destroyed["Twin"]'}
  expect: {status: proved}

- &gained
  name: a field that gains a race and is destroyed takes two changes
  game: duelmasters
  cards:
    - {name: Field, type: field, adds_race: {race: Dragon, zones: [battle]}}
    - {name: Ghoul, zone: graveyard, on_destroyed: Dragon}
  event: {destroy: [Field]}
  expect: {outcome: {triggers: {Ghoul: true}}}
- {<<: *gained, name: the same field before, rules: 2022-04-07, expect: {outcome: {triggers: {Ghoul: false}}}}

- &discarded
  name: a discarded aura is not destroyed
  game: duelmasters
  cards: [{name: Top}, {name: Aura, type: aura, under: Top, loses_on_leave: true}]
  event: {to_graveyard: [Top]}
  expect: {outcome: {destroyed: {Aura: false}, zone: {Aura: graveyard}, winner: none}}
- <<: *discarded
  name: discarding a face-down card rests on no assumption
  cards: [{name: Top}, {name: Seal, face_down: true, under: Top}]
  expect: {assumptions: [], outcome: {zone: {Seal: graveyard}}}

- &pennies
  name: the turn player commits to a Saver first
  game: duelmasters
  cards: [*dragon, *guard, {<<: *dragon, name: Foe, owner: opponent}, {<<: *guard, name: Their guard, owner: opponent}]
  event: {destroy: [Dragon, Foe]}
  ask: {best: ['max destroyed["Dragon"] == destroyed["Foe"]']}
  expect: {values: [0]}
- {<<: *pennies, name: the other player may answer it, turn: opponent, expect: {values: [1]}}
- {<<: *pennies, name: best picks an unknown turn, turn: any, expect: {values: [1], unknowns: {turn: opponent}}}

- name: has_race matches by whole words, and by containment in Japanese
  game: duelmasters
  cards: [*dragon, {name: Soldier, races: [Dragonoid]}, {name: Zombie, races: [ドラゴン・ゾンビ]}]
  ask: {prove: 'has_race["Dragon"]["Dragon"] and not has_race["Soldier"]["Dragon"] and has_race["Zombie"]["ドラゴン"]'}
  expect: {status: proved}
