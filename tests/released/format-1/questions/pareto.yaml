# Trade-offs in each game.
- name: damage goes on one big blocker or two small ones
  game: mtg
  attackers: [4/4]
  blockers: [{name: Big, power: 1, toughness: 4, value: 5}, 1/2, 1/2]
  ask: {pareto: [max kills, max kill_value]}
  expect: {status: optimal, front_values: [[1, 5], [2, 2]]}

- name: the fronts of two fights add up
  game: mtg
  attackers: [3/3 trample, 2/2 trample]
  blockers: [0/1 indestructible blocks A1, 0/1 indestructible blocks A2]
  ask: {pareto: [max player_damage, 'max damage["B1"] + damage["B2"]']}
  expect: {front_values: [[0, 5], [1, 4], [2, 3], [3, 2]]}

- name: power is traded against damage
  game: mtg
  attackers: [1..3/1]
  ask: {pareto: ['min power["A1"]', max player_damage]}
  expect: {front_values: [[1, 1], [2, 2], [3, 3]]}

- name: a front with no end is unbounded
  game: mtg
  attackers: [any/1]
  ask: {pareto: ['min power["A1"]', max player_damage]}
  expect: {status: unbounded}

- name: a requirement that no play meets leaves no front
  game: mtg
  attackers: [2/2]
  blockers: [0/3]
  require: [kills > 0]
  ask: {pareto: [max kills, max player_damage]}
  expect: {status: impossible}

- name: spread counters Knock Out one Pokémon or the other
  game: pokemon
  attacker: {active: {hp: 100}}
  defender: {active: {hp: 200}, bench: [{name: Left, hp: 30}, {name: Right, hp: 40}]}
  attack: {damage: 10, after: [{counters: 4, to: spread, among: bench}]}
  ask: {pareto: ['max knocked_out["Left"]', 'max knocked_out["Right"]']}
  expect: {front_values: [[0, 1], [1, 0]]}

- name: a Saver keeps one card or the other
  game: duelmasters
  cards:
    - {name: Dragon, races: [Armored Dragon]}
    - {name: Guard, races: [Armored Dragon], saver: Dragon}
  event: {destroy: [Dragon]}
  ask: {pareto: ['min destroyed["Dragon"]', 'min destroyed["Guard"]']}
  expect: {front_values: [[0, 1], [1, 0]]}
