- &bound
  name: past a protected blocker, a double-strike trampler pays toughness twice
  game: mtg
  attackers: [Wurm any/7 green double strike trample]
  blockers: [Wall 5/any protection from green]
  ask: {prove: 'player_damage <= max(0, 2 * (power["Wurm"] - toughness["Wall"]))'}
  expect: {status: proved}
- <<: *bound
  name: but not past an indestructible one
  blockers: [Wall 5/any indestructible]
  expect: {status: refuted, unknowns: {'power["Wurm"]': 1, 'toughness["Wall"]': 1}}
- {<<: *bound, name: a proof over no cases is none, require: ['power["Wurm"] < 0'], expect: {status: impossible}}
- {<<: *bound, name: any power has no best, ask: {best: [max player_damage]}, expect: {status: unbounded}}
- {<<: *bound, name: unless the goal has a ceiling, ask: {best: ['max min(player_damage, 1000)']}, expect: {values: [1000]}}

- name: the least power that is lethal, whatever the shield stops
  game: mtg
  attackers: [any/9 trample lifelink, 1/1 deathtouch]
  blockers: [{power: 1, toughness: 5000, prevent: 3, blocks: [A1, A2]}]
  defender: {life: 700000}
  require: [lethal, 'dies["B1"]']
  ask: {best: ['min power["A1"]']}
  expect: {values: [705002]}

- name: the one keyword that saves the blocker
  game: mtg
  attackers: [3/3 wither]
  blockers: [{power: 3, toughness: 3, maybe: [indestructible, first strike]}]
  ask: {can: 'not dies["B1"]'}
  expect: {unknowns: {'has["B1"]["indestructible"]': false, 'has["B1"]["first strike"]': true}}

- name: marked damage that is unknown stays below toughness
  game: mtg
  attackers: [{power: 0, toughness: 3, damage: any}]
  ask: {prove: losses == 0}
  expect: {status: proved}

- &listed
  name: a trampler with two to spare has three plays
  game: mtg
  attackers: [4/4 trample]
  blockers: [0/2]
  ask: {plays: 3}
  expect: {status: resolved, complete: true}
- {<<: *listed, name: so two are not all, ask: {plays: 2}, expect: {complete: false}}
