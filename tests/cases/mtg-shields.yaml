# A shield against damage that is raised (616.1). The values are model-labelled.
- name: the shield may be spent before the doubling
  game: mtg
  attackers: [{power: 4, toughness: 4, deals: x2}]
  blockers: [{name: Giant, power: 3, toughness: 3, prevent: 3}]
  as: defender
  expect: {outcome: {damage: {Giant: 2}, dies: {Giant: false}}, choices: {prevent_first: {regular: {Giant: {A1: 3}}}}}

- name: damage that is all prevented is not raised
  game: mtg
  attackers: [{power: 2, toughness: 4, deals: +2}]
  blockers: [{name: Wall, power: 0, toughness: 2, prevent: 2}]
  ask: {prove: 'dies["Wall"]'}
  expect: {status: refuted}

- name: the order is the shielded side's to pick, so the outcome depends on it
  game: mtg
  attackers: [{power: 4, toughness: 4, deals: x2}]
  blockers: [{power: 3, toughness: 3, prevent: 3}]
  ask: resolve
  expect: {status: depends}

- name: where the goals do not care, the least damage is shown
  game: mtg
  attackers: [{power: 4, toughness: 4, deals: x2}]
  blockers: [{power: 0, toughness: 9, prevent: 3}]
  expect: {outcome: {damage: {B1: 2}}}

- name: an attacker's shield comes first too
  game: mtg
  attackers: [{power: 1, toughness: 1, prevent: 1}]
  blockers: [{power: 1, toughness: 5, deals: +3, keywords: [deathtouch, lifelink]}]
  expect: {outcome: {losses: 0, life_gained: {defender: 0}}}

- name: a shield that comes first has more left for the second step
  game: mtg
  attackers: [{power: 2, toughness: 2, deals: x2, keywords: [double strike, infect]}]
  blockers: [{power: 0, toughness: 1, prevent: 4}]
  expect: {outcome: {kills: 0, counters: {B1: 0}}}

- name: the shield goes to the source whose damage is raised most
  game: mtg
  attackers: [{power: 4, toughness: 4, prevent: 2}]
  blockers: [2/9, {power: 2, toughness: 9, deals: x3}]
  expect: {outcome: {damage: {A1: 2}}, choices: {prevent: {regular: {A1: {B2: 2}}}}}

- name: no shield is spent on damage that protection prevents
  game: mtg
  attackers: [{power: 2, toughness: 2, colors: [red], deals: x2}]
  blockers: [{power: 0, toughness: 1, prevent: 2, keywords: [protection from red]}]
  choices: {prevent_first: {regular: {B1: {A1: 2}}}}
  expect: {status: illegal}

- name: a player's shield may come before the doubling
  game: mtg
  attackers: [{power: 4, toughness: 4, deals: x2}]
  defender: {life: 3, prevent: 3}
  expect: {outcome: {player_damage: 2, lethal: false}, choices: {prevent_first: {regular: {player: {A1: 3}}}}}

- name: a planeswalker's shield may come before the extra damage
  game: mtg
  attackers: [{power: 2, toughness: 2, deals: +2, attacks: Walker}]
  planeswalkers: [{name: Walker, loyalty: 2, prevent: 2}]
  expect: {outcome: {dies: {Walker: false}}}

- name: toxic gives no poison where all the damage to the player is prevented
  game: mtg
  attackers: [2/2 toxic 3]
  defender: {prevent: all}
  expect: {outcome: {player_damage: 0, poison: 0}}

- name: the smallest shield that saves the player
  game: mtg
  attackers: [{power: 5, toughness: 5, deals: x2}]
  defender: {life: 5, prevent: any}
  as: defender
  ask: {best: [min lethal, 'min prevent["player"]']}
  expect: {values: [0, 3]}
