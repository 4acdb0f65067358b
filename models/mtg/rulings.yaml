# Worked examples of the Comprehensive Rules, and two that follow from them for double strike, as boards.
- name: a trampler may count damage that another attacker assigns
  game: mtg
  under: &always [2009-07-11, 2010-07-16, 2024-11-08]
  cites: [702.19b]
  attackers: [1/1, 3/3 trample]
  blockers: [2/2 blocks A1 and A2]
  ask: {best: [max player_damage]}
  expect: {values: [2]}

- name: protection does not lower what a trampler owes
  game: mtg
  under: *always
  cites: [702.19b, 702.16e]
  attackers: [6/6 green trample]
  blockers: [2/2 protection from green]
  expect: {outcome: {player_damage: 4, kills: 0}}

- name: a trampler owes a protected blocker lethal damage in both steps
  game: mtg
  under: *always
  cites: [702.19b, 702.16e, 702.4b]
  attackers: [7/7 green double strike trample]
  blockers: [5/5 protection from green]
  expect: {outcome: {player_damage: 4}}

- name: damage on an indestructible blocker still counts in the second step
  game: mtg
  under: *always
  cites: [702.19b, 702.12b, 120.6]
  attackers: [7/7 double strike trample]
  blockers: [5/5 indestructible]
  expect: {outcome: {player_damage: 9, kills: 0}}

- name: the second in the order gets nothing until the first has lethal damage
  game: mtg
  under: [2009-07-11, 2010-07-16]
  cites: [510.1c]
  attackers: [5/6]
  blockers: [0/3, 1/1]
  choices: {order: {A1: [B1, B2]}, assign: {regular: {A1: {B1: 2, B2: 3}}}}
  expect: {status: illegal}

- name: trample over planeswalkers counts damage that others assign to the planeswalker
  game: mtg
  under: *always
  cites: [702.19c]
  attackers: [1/1 attacks Walker, 7/7 trample over planeswalkers attacks Walker]
  planeswalkers: [{name: Walker, loyalty: 3}]
  expect: {outcome: {player_damage: 5}}

- name: only damage that gets through a shield withers and gains life
  game: mtg
  under: *always
  cites: [615.7, 702.80a, 702.15b]
  attackers: [3/3 wither lifelink]
  blockers: [{power: 2, toughness: 2, prevent: 2}]
  expect: {outcome: {counters: {B1: 1}, life_gained: {attacker: 1}}}

- name: toxic values add up
  game: mtg
  under: *always
  cites: [702.164c]
  attackers: [2/2 toxic 2 toxic 1]
  expect: {outcome: {poison: 3, player_damage: 2}}
