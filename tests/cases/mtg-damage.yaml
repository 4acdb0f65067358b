# One rule at a time, with the assignment that a judge would show.
- name: what is left over goes to the last blocker
  game: mtg
  attackers: [7/7]
  blockers: [2/2, 2/3]
  expect: {choices: {assign: {regular: {A1: {B1: 2, B2: 5}}}}}

- name: a trampler wastes nothing, even where the goal does not care
  game: mtg
  attackers: [7/7 trample]
  blockers: [2/2, 2/3]
  ask: {best: [max kills]}
  expect: {choices: {assign: {regular: {A1: {B1: 2, B2: 3, player: 2}}}}}

- name: a blocker that can be killed gets just what is lethal
  game: mtg
  attackers: [3/9]
  blockers: [5/5, 2/2]
  expect: {choices: {assign: {regular: {A1: {B1: 1, B2: 2}}}}}

- name: two small kills beat one big one
  game: mtg
  attackers: [4/4]
  blockers: [Big 3/3, 2/2, 2/2]
  expect: {outcome: {kills: 2, dies: {Big: false}}}

- &touch
  name: one point of deathtouch is lethal
  source: CR 702.2c
  game: mtg
  attackers: [6/6 deathtouch trample]
  blockers: [5/5 indestructible]
  expect: {outcome: {player_damage: 5}}
- {<<: *touch, name: but not for trample in 2009, rules: 2010-07-15, expect: {rules: 2009-07-11, outcome: {player_damage: 1}}}

- name: another attacker's deathtouch pays for the trampler
  source: CR 702.2c, 702.19b
  game: mtg
  attackers: [1/1 deathtouch, 4/4 trample]
  blockers: [0/9 blocks A1 and A2]
  expect: {outcome: {player_damage: 4}}

- &wither
  name: spreading wither damage saves the attacker
  game: mtg
  attackers: [4/3 first strike wither]
  blockers: [3/5, 3/5]
  ask: {best: [min losses]}
  expect: {values: [0]}
- {<<: *wither, name: and could not under the order, rules: 2020-09-25, expect: {values: [1]}}

- name: toxic gives its poison once for each hit, so the first hit is split
  source: CR 702.164c
  game: mtg
  attackers: [3/3 double strike trample toxic 2 toxic 1]
  blockers: [0/2]
  ask: {best: [max poison]}
  expect: {values: [6], outcome: {player_damage: 4}}

- name: infect costs no life
  source: CR 702.90b
  game: mtg
  attackers: [4/4 infect]
  defender: {life: 1, poison: 5}
  expect: {outcome: {poison: 4, life: {defender: 1}, lethal: false}}

- name: a blocker's lifelink saves its controller in the same step
  source: CR 510.2, 702.15b
  game: mtg
  attackers: [3/3, 1/1]
  blockers: [2/2 lifelink blocks A2]
  defender: {life: 2}
  expect: {outcome: {lethal: false, life: {defender: 1}}}

- name: combat ends when the defender loses to first strike
  source: CR 104.1
  game: mtg
  attackers: [3/3 first strike, 1/1]
  blockers: [2/2 blocks A2]
  defender: {life: 3}
  expect: {outcome: {lethal_early: true, losses: 0}}

- name: the defender spends a shield on the deathtouch damage
  source: CR 615.7
  game: mtg
  attackers: [1/1 deathtouch, 2/2]
  blockers: [{power: 0, toughness: 4, prevent: 1, blocks: [A1, A2]}]
  expect: {outcome: {kills: 0}, choices: {prevent: {regular: {B1: {A1: 1}}}}}

- &shared
  name: a shared blocker kills the dearer attacker
  game: mtg
  attackers: [{power: 1, toughness: 2}, {power: 1, toughness: 2, value: 5}]
  blockers: [3/9 blocks A1 and A2]
  expect: {outcome: {loss_value: 5}}
- {<<: *shared, name: so its safety cannot be required, require: ['not dies["A2"]'], expect: {status: impossible}}
- {<<: *shared, name: and playing it out depends on the blocker, ask: resolve, expect: {open: ['assign["regular"]["B1"]']}}

- name: plain trample stops at a planeswalker
  source: CR 702.19b
  game: mtg
  attackers: [7/7 double strike trample attacks Walker]
  blockers: [0/2]
  planeswalkers: &walker [{name: Walker, loyalty: 3}]
  ask: {best: [max player_damage]}
  expect: {outcome: {player_damage: 0, damage: {Walker: 5}, dies: {Walker: true}, kills: 1}}

- name: trample over planeswalkers goes on
  source: CR 702.19c
  game: mtg
  attackers: [7/7 double strike trample over planeswalkers attacks Walker]
  blockers: [0/2]
  planeswalkers: *walker
  expect: {choices: {assign: {first: {A1: {B1: 2, Walker: 3, player: 2}}, regular: {A1: {player: 7}}}}}

- name: damage by toughness shrinks with counters, and not with marked damage
  game: mtg
  attackers: [{power: 0, toughness: 6, damage: 2, damage_by: toughness}]
  blockers: [1/9 first strike wither]
  expect: {outcome: {damage: {B1: 5}}}

- name: an attacker whose blockers have left deals nothing without trample
  source: CR 509.1h
  game: mtg
  attackers: [{power: 3, toughness: 3, blocked: true}, {power: 2, toughness: 2, blocked: true, keywords: [trample]}]
  expect: {outcome: {player_damage: 2}}

- name: protection knows plurals, and counts colours
  source: CR 702.16e
  game: mtg
  attackers: [2/2 elf, 2/2 red green, 2/2 red]
  blockers:
    - {power: 0, toughness: 9, keywords: [protection from Elves and from multicolored], blocks: [A1, A2, A3]}
  expect: {outcome: {damage: {B1: 2}}}

- name: an order given under today's rules is ignored
  game: mtg
  attackers: [2/9]
  blockers: [1/5, 1/2]
  choices: {order: {A1: [B1, B2]}}
  expect:
    outcome: {kills: 1}
    warnings: ["The rules of 2024-11-08 have no damage assignment order, so 'order' is ignored."]

- name: a choice that contradicts the scenario is illegal
  game: mtg
  attackers: [2/2]
  blockers: [1/1]
  choices: {blocks: {B1: []}}
  expect: {status: illegal}

- name: the size of the numbers does not matter
  game: mtg
  rules: 2020-09-25
  attackers: [900000/900000 double strike trample lifelink, 900000/450000 deathtouch]
  blockers: [{power: 900000, toughness: 450000, prevent: 450000, blocks: [A1, A2]}]
  expect: {outcome: {player_damage: 1350000}}

- name: the order is chosen with the assignment in mind, even where the defender moves in between
  game: mtg
  rules: 2020-09-25
  attackers: [2/9, 1/1]
  blockers: [1/5 blocks A1, 1/2 blocks A1, 1/9 first strike blocks A1 and A2]
  ask: {best: [max player_damage]}
  expect: {choices: {assign: {regular: {A1: {B1: 0, B2: 2}}}}}

- name: an unknown that only sets what may be assigned is open too
  game: mtg
  attackers: [{power: 3, toughness: 3, maybe: [trample]}]
  blockers: [2/2]
  ask: resolve
  expect: {open: ['has["A1"]["trample"]', 'assign["regular"]["A1"]']}

- name: a name is no type
  game: mtg
  attackers: [Dragon 4/4]
  blockers: [2/2 protection from dragons]
  expect: {warnings: ["Dragon is dragon only by name, so B1's protection from dragons does not apply to it."]}
