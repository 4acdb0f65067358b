# Double strike with trample, against plain, indestructible and protected blockers.
- name: a dead blocker leaves the whole second hit for the player
  game: mtg
  rules: 2020-09-25
  attackers: [&wurm {name: Wurm, power: 7, toughness: 7, colors: [green], keywords: [double strike, trample]}]
  blockers: [{name: Wall, power: 5, toughness: 5}]
  expect: {status: optimal, outcome: {player_damage: 9, dies: {Wall: true}, damage: {Wurm: 0}}}

- name: damage on an indestructible blocker still counts in the second step
  game: mtg
  rules: 2020-09-25
  attackers: [*wurm]
  blockers: [{name: Wall, power: 5, toughness: 5, keywords: [indestructible]}]
  expect:
    outcome: {player_damage: 9, dies: {Wall: false}, damage: {Wurm: 5, Wall: 5}}
    choices: {assign: {first: {Wurm: {Wall: 5, player: 2}}, regular: {Wurm: {player: 7}}}}

- name: protection makes the attacker pay lethal damage twice
  game: mtg
  rules: 2020-09-25
  attackers: [*wurm]
  blockers: [{name: Wall, power: 5, toughness: 5, keywords: [protection from green]}]
  expect: {outcome: {player_damage: 4, damage: {Wall: 0}}}

- name: the two hits add up to lethal damage
  game: mtg
  rules: 2020-09-25
  attackers: [*wurm]
  blockers: [{name: Wall, power: 3, toughness: 10}]
  expect: {outcome: {player_damage: 4, dies: {Wall: true}, damage: {Wurm: 3}}}

- name: damage from before combat lowers what is owed
  game: mtg
  rules: 2020-09-25
  attackers: [*wurm]
  blockers: [{name: Wall, power: 5, toughness: 5, damage: 3}]
  expect: {outcome: {player_damage: 12}}

- name: a blocker that survives the first step strikes back
  game: mtg
  rules: 2020-09-25
  attackers: [*wurm]
  blockers: [{name: Bear, power: 2, toughness: 4}, {name: Ogre, power: 7, toughness: 5}]
  expect: {outcome: {player_damage: 5, kills: 2, damage: {Wurm: 2}, dies: {Wurm: false}}}

- name: without trample the second hit never reaches the player
  game: mtg
  rules: 2020-09-25
  attackers: [{name: Knight, power: 1..12, toughness: 7, keywords: [double strike]}]
  blockers: [{name: Wall, power: 1, toughness: 1..6}]
  ask: {prove: player_damage == 0}
  expect: {status: proved}

- name: nothing gets past a protected blocker that is tougher than the attacker is strong
  game: mtg
  rules: 2020-09-25
  attackers: [{name: Wurm, power: 1..8, toughness: 7, colors: [green], keywords: [double strike, trample]}]
  blockers: [{name: Wall, power: 0, toughness: 1..8, keywords: [protection from green]}]
  require: ['toughness["Wall"] > power["Wurm"]']
  ask: {can: player_damage > 0}
  expect: {status: impossible}

- name: less than lethal damage cannot trample
  game: mtg
  rules: 2020-09-25
  attackers: [*wurm]
  blockers: [{name: Wall, power: 5, toughness: 5, keywords: [protection from green]}]
  choices: {assign: {first: {Wurm: {Wall: 5, player: 2}}, regular: {Wurm: {player: 7}}}}
  ask: resolve
  expect: {status: illegal}

- name: the least power that wins through protection
  game: mtg
  attackers: [{name: Wurm, power: 1..14, toughness: 7, colors: [green], keywords: [double strike, trample]}]
  blockers: [{name: Wall, power: 5, toughness: 5, keywords: [protection from green]}]
  defender: {life: 9}
  require: [lethal]
  ask: {best: ['min power["Wurm"]']}
  expect: {status: optimal, values: [10]}
