# The examples of the official rule change notice for 2022-04-08, as questions, with its answers before and after.
- &field
  name: a Saver can protect a Dragon field
  game: duelmasters
  under: [2022-04-08]
  cites: [701.6a, saver]
  cards:
    - {name: World, type: field, races: [Dragon World]}
    - &bolshack {name: Bolshack, races: [Armored Dragon], saver: Dragon}
  event: {to_graveyard: [World]}
  ask: {can: 'destroyed["Bolshack"] and zone["World"] == "battle"'}
  expect: {status: possible}
- <<: *field
  name: a Saver cannot protect a field while only creatures are destroyed
  under: [2022-04-07]
  expect: {status: impossible}

- &aura
  name: a Dragon aura that leaves is destroyed, and wakes Ghoulgenerate
  game: duelmasters
  under: [2022-04-08]
  cites: [701.6a, trigger.race]
  cards:
    - {name: Code, type: aura, races: [Dragon Code]}
    - {name: Ghoul, zone: graveyard, races: [Zombie Dragon], on_destroyed: Dragon}
  event: {to_graveyard: [Code]}
  expect: {status: resolved, outcome: {destroyed: {Code: true}, triggers: {Ghoul: true}}}
- <<: *aura
  name: an aura wakes nothing while only creatures are destroyed
  under: [2022-04-07]
  expect: {status: resolved, outcome: {destroyed: {Code: false}, triggers: {Ghoul: false}}}

- name: a creature taken from under an evolution does not trigger
  game: duelmasters
  under: [2022-04-07, 2022-04-08]
  cites: [200.3a, trigger.self]
  cards: [{name: Evolution}, {name: Alice, under: Evolution, on_destroyed: self}]
  event: {to_graveyard: [Alice]}
  expect: {status: resolved, outcome: {zone: {Alice: graveyard}, triggers: {Alice: false}}}

- name: a Saver cannot protect a Dragon under an evolution
  game: duelmasters
  under: [2022-04-07, 2022-04-08]
  cites: [200.3a, saver]
  cards: [{name: Evolution}, {name: World, type: field, races: [Dragon World], under: Evolution}, *bolshack]
  event: {to_graveyard: [World]}
  ask: {can: 'zone["World"] == "battle"'}
  expect: {status: impossible}

- &rapier
  name: Universe Rapier makes Phoenixes of spells and fields
  game: duelmasters
  under: [2022-04-08]
  cites: ["203", races.added]
  cards:
    - {name: Rapier, adds_race: {race: Phoenix, zones: [mana, hand]}}
    - {name: Spell, type: spell, zone: mana}
    - {name: Field, type: field, zone: hand}
  expect: {status: resolved, outcome: {races: {Spell: [Phoenix], Field: [Phoenix]}}}
- <<: *rapier
  name: Universe Rapier adds nothing to cards that cannot have races
  under: [2022-04-07]
  expect: {status: resolved, outcome: {races: {Spell: [], Field: []}}}

- &mirror
  name: when both copies of Dokindam X fall, only the turn player loses
  game: duelmasters
  under: [2022-04-08]
  cites: ["604.4"]
  cards: [{name: Mine, loses_on_leave: true}, {name: Theirs, owner: opponent, loses_on_leave: true}]
  event: {destroy: [Mine, Theirs]}
  expect: {status: resolved, outcome: {loses: {you: true, opponent: false}}}
- <<: *mirror
  name: when both copies of Dokindam X fall, both players lose
  under: [2022-04-07]
  expect: {status: resolved, outcome: {loses: {you: true, opponent: true}}}
