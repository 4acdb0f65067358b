# Corners of open blocks, banding and changes between the damage steps. docs/mtg.md states each reading.
- name: a block on a band meets the requirement of only the creature that it is declared on
  game: mtg
  attackers:
    - {power: 1, toughness: 1, band: x, keywords: [banding, lure]}
    - {power: 1, toughness: 1, band: x, keywords: [lure]}
    - 1/1 lure
  blockers: [0/9 blocks any]
  ask: {can: 'blocking["B1"]["A3"]'}
  expect: {status: possible}

- name: a given block may name the whole band, flier included
  game: mtg
  attackers: [{power: 1, toughness: 1, band: x, keywords: [banding]}, {power: 3, toughness: 3, band: x, keywords: [flying]}]
  blockers: [0/9 blocks any]
  choices: {blocks: {B1: [A1, A2]}}
  ask: resolve
  expect: {status: resolved, outcome: {player_damage: 0, damage: {B1: 4}}}

- name: a band stays blocked as a whole when its blocker has left
  game: mtg
  attackers: [{power: 1, toughness: 1, band: x, keywords: [banding], blocked: true}, {power: 3, toughness: 3, band: x}]
  expect: {outcome: {player_damage: 0}}

- name: nothing changes between the steps once the defender has lost
  game: mtg
  attackers: [{power: 3, toughness: 3, keywords: [first strike], after_first_strike: {toughness: 0}}]
  defender: {life: 3}
  expect: {outcome: {lethal_early: true, losses: 0}}

- name: one change does not set off another
  game: mtg
  attackers:
    - {name: Lord, power: 2, toughness: 2, keywords: [first strike], after_first_strike: {removed: true}}
    - {power: 3, toughness: 3, after_first_strike: {if_dies: Lord, power: 2}}
  ask: resolve
  expect:
    outcome: {player_damage: 5, losses: 0}
    warnings: ["A2 changes only if first-strike damage kills Lord, and not if Lord's own 'after_first_strike' kills or removes it."]

- name: an illegal block is explained on a board with several requirements
  game: mtg
  attackers: [3/3 lure flying, 2/2 menace must be blocked, 4/4, 1/1]
  blockers: [1/1 reach blocks any, 2/2 must block blocks any, 3/3 blocks any, 1/4 blocks any]
  choices: {blocks: {B1: [A3]}}
  expect: {status: illegal}

- name: a written block keeps an open one company against menace
  game: mtg
  attackers: [3/3 menace]
  blockers: [1/1 blocks A1, 2/2 blocks any]
  ask: {can: 'dies["A1"]'}
  expect: {status: possible}

- name: among equal plays, a blocker takes its attackers in the order written
  game: mtg
  attackers: [1/2, 1/2]
  blockers: [{power: 2, toughness: 5, blocks: [A2, A1]}]
  expect: {outcome: {dies: {A1: false, A2: true}}}

- name: a given assignment settles an unknown power and an open block
  game: mtg
  attackers: [{power: any, toughness: 3}, 2/2]
  blockers: [2/2 blocks any, 1/2 blocks any]
  choices: {assign: {regular: {A1: {B1: 3}}}}
  ask: {best: [min losses]}
  expect: {values: [1]}

- name: 3x is three creatures, not a name
  game: mtg
  attackers: [3x 2/2]
  blockers: [1/1 blocks any]
  defender: {life: 4}
  ask: {can: lethal}
  expect: {status: possible}

- name: a block that nobody wrote is not assumed against flying
  game: mtg
  attackers: [3/3 flying attacks any]
  blockers: [5/5]
  defender: {life: 2}
  expect: {outcome: {lethal: true}}
