# Random boards of invented cards with hands, activated abilities and the counter-attack.
# The brute-force player in tests/models/mtg/whole_boards gives the same answers.
- name: mtg-tricks-example-1
  game: mtg
  attacker:
    life: 8
    mana: "{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 4, value: 4, types: [goblin], colors: [white], token: true}
      - {name: A1, power: 0, toughness: 3, value: 3, types: [goblin], colors: [white], keywords: [flying, rampage 2], text: This creature attacks each combat if able.}
  defender:
    life: 3
    mana: "{G}{W}"
    battlefield:
      - {name: B0, power: 4, toughness: 3, value: 1, types: [goblin, artifact], colors: [red], keywords: [hexproof]}
      - {name: B1, power: 1, toughness: 1, value: 2, types: [goblin], colors: [white], counters: {+1/+1: 2}}
    hand:
      - {name: Charm1, types: [instant], cost: '{1}{W}', text: Destroy target attacking creature.}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, 'min 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, -12]}

- name: mtg-tricks-example-2
  game: mtg
  attacker:
    life: 5
    mana: "{W}"
    battlefield:
      - {name: A0, power: 3, toughness: 1, value: 3, types: [soldier], colors: [white], text: 'Whenever another creature you control dies, each opponent loses 1 life.'}
      - {name: A1, power: 2, toughness: 3, value: 3, types: [goblin, artifact], colors: [red], keywords: [bushido 1], counters: {+1/+1: 1}}
    hand:
      - {name: Mantle1, types: [enchantment, aura], cost: '{W}', text: "Enchant creature\nEnchanted creature gets +1/+1."}
  defender:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: B0, power: 3, toughness: 1, value: 4, types: [soldier], colors: [white]}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, 'max 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [1, 0, 4]}

- name: mtg-tricks-example-3
  game: mtg
  attacker:
    life: 3
    mana: "{G}{R}"
    battlefield:
      - {name: A0, power: 4, toughness: 2, value: 4, types: [goblin], colors: [red], keywords: [reach, haste], summoning_sick: true}
      - {name: A1, power: 2, toughness: 3, value: 4, types: [soldier], colors: [white]}
    hand:
      - {name: Charm1, types: [instant], cost: '{1}{R}', text: Charm1 deals 2 damage to any target.}
  defender:
    life: 3
    mana: "{W}"
    battlefield:
      - {name: B0, power: 1, toughness: 1, value: 2, types: [goblin], colors: [red], keywords: [reach, menace, hexproof], attached: [{name: Gear3, types: [artifact, equipment], text: "Equipped creature gets +1/+1 and has menace.\nEquip {6}"}]}
      - {name: B1, power: 2, toughness: 2, value: 3, types: [soldier], colors: [red], summoning_sick: true}
    hand:
      - {name: Charm2, types: [instant], cost: '{W}', text: Creatures you control get +2/+0 until end of turn.}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, max player_damage, min loss_value, 'min cast["Charm1"]']}
  expect: {status: optimal, values: [0, 0, 2, 4, 1]}

- name: mtg-tricks-example-8
  game: mtg
  attacker:
    life: 7
    mana: "{W}"
    battlefield:
      - {name: A0, power: 3, toughness: 4, value: 1, types: [soldier], colors: [red]}
      - {name: A1, power: 0, toughness: 3, value: 3, types: [goblin], colors: [red]}
    hand:
      - {name: Charm1, types: [instant], cost: '{W}', text: Target creature gets +2/+2 and gains lifelink until end of turn.}
  defender:
    life: 2
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 2, value: 1, types: [soldier], colors: [white], counters: {-1/-1: 1}, summoning_sick: true}
      - {name: B1, power: 1, toughness: 2, value: 3, types: [soldier], colors: [red], counters: {double strike: 1}}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, 'max 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 10]}

- name: mtg-tricks-example-11
  game: mtg
  attacker:
    life: 5
    mana: "{C}{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 1, value: 3, types: [goblin, artifact], colors: [red], text: "This creature gets +1/+1 as long as you control an artifact.\nWhenever this creature attacks, target creature can't block this turn."}
      - {name: A1, power: 2, toughness: 3, value: 3, types: [goblin, artifact], colors: [red], gets: -1/-1}
      - {name: Gear1, types: [artifact, equipment], text: "Equipped creature gets +2/+0.\nEquip {2}"}
  defender:
    life: 4
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 3, value: 3, types: [goblin], colors: [red], gets: +2/+0}
      - {name: B1, power: 4, toughness: 4, value: 1, types: [goblin, artifact], colors: [white]}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, min kill_value - loss_value, 'max life["defender"]']}
  expect: {status: optimal, values: [0, 0, 0, 3]}

- name: mtg-tricks-example-31
  game: mtg
  attacker:
    life: 7
    mana: "{C}{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 1, value: 2, types: [soldier], colors: [red], text: 'When this creature dies, it deals 1 damage to any target.'}
      - {name: Gear1, types: [artifact, equipment], text: "Equipped creature gets +1/+0.\nEquip {2}"}
  defender:
    life: 6
    mana: "{W}"
    battlefield:
      - {name: B0, power: 4, toughness: 1, value: 3, types: [goblin], colors: [red], text: Other Soldiers you control get +1/+1., tapped: true}
      - {name: B1, power: 3, toughness: 1, value: 3, types: [soldier], colors: [red], keywords: [deathtouch, vigilance], counters: {first strike: 1}}
    hand:
      - {name: Charm2, types: [instant], cost: '{W}', text: Creatures you control get +2/+0 until end of turn.}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, 'min gone["B0"] - dies["A0"]', 'min 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 0, -3]}

- name: mtg-tricks-example-32
  game: mtg
  attacker:
    life: 4
    mana: "{W}"
    battlefield:
      - {name: A0, power: 2, toughness: 1, value: 4, types: [soldier], colors: [white], keywords: [menace, battle cry], gets: +1/+1, gains: [double strike], summoning_sick: true}
      - {name: A1, power: 4, toughness: 2, value: 1, types: [goblin], colors: [white], text: '{W}, {T}: Tap target creature.'}
  defender:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: B0, power: 4, toughness: 3, value: 1, types: [soldier], colors: [white], keywords: [menace, persist], gains: [vigilance]}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, 'max 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, -5]}

- name: mtg-tricks-example-38
  game: mtg
  attacker:
    life: 7
    mana: "{C}"
    battlefield:
      - {name: A0, power: 4, toughness: 4, value: 2, types: [goblin], colors: [white]}
  defender:
    life: 2
    mana: "{R}{R}"
    battlefield:
      - {name: B0, power: 0, toughness: 2, value: 1, types: [soldier], colors: [red]}
      - {name: B1, power: 3, toughness: 4, value: 2, types: [goblin], colors: [red], counters: {+1/+1: 1}}
    hand:
      - {name: Charm1, types: [instant], cost: '{R}', text: Charm1 deals 4 damage to target creature.}
      - {name: Charm2, types: [instant], cost: '{R}', text: Charm2 deals 2 damage to target creature.}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, 'max 2 * (kill_value - loss_value) + life["attacker"] - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 1]}

- name: mtg-tricks-example-39
  game: mtg
  attacker:
    life: 3
    mana: "{C}{R}{R}"
    battlefield:
      - {name: A0, power: 2, toughness: 1, value: 3, types: [goblin], colors: [white], tapped: true}
    hand:
      - {name: Charm1, types: [sorcery], cost: '{R}', text: Charm1 deals 3 damage to target creature.}
      - {name: Charm2, types: [instant], cost: '{1}{R}', text: Charm2 deals 3 damage to any target.}
  defender:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: B0, power: 3, toughness: 4, value: 3, types: [soldier], colors: [white], counters: {+1/+1: 1}, summoning_sick: true}
      - {name: B1, power: 0, toughness: 3, value: 4, types: [soldier], colors: [white], keywords: [first strike]}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, 'min gone["B0"] - dies["A0"]', 'min 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [1, 0, 0, 12]}

- name: mtg-counter-attack-example-3
  game: mtg
  attacker:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 2, value: 2, types: [soldier, artifact], colors: [red], token: true}
      - {name: A1, power: 3, toughness: 2, value: 3, types: [goblin], colors: [red], keywords: [trample], text: 'When this creature dies, it deals 1 damage to any target.'}
  defender:
    life: 6
    mana: "{C}"
    battlefield:
      - {name: B0, power: 4, toughness: 3, value: 4, types: [goblin], colors: [white], keywords: [double strike], tapped: true}
      - {name: B1, power: 0, toughness: 2, value: 1, types: [soldier], colors: [red], keywords: [lifelink, flying, persist]}
  turns: 2
  as: attacker
  ask: {best: [max lethal, min attacker_loses, min lethal_back, 'max 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 0, -5]}

- name: mtg-counter-attack-example-6
  game: mtg
  attacker:
    life: 1
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 3, value: 2, types: [soldier], colors: [white], keywords: [persist, vigilance]}
      - {name: A1, power: 2, toughness: 2, value: 1, types: [goblin], colors: [white], keywords: [flying], summoning_sick: true}
  defender:
    life: 4
    mana: "{G}"
    battlefield:
      - {name: B0, power: 0, toughness: 1, value: 2, types: [goblin], colors: [white], counters: {deathtouch: 1}}
      - {name: B1, power: 1, toughness: 3, value: 3, types: [goblin], colors: [red], text: This creature can't be blocked by more than one creature.}
    hand:
      - {name: Charm1, types: [sorcery], cost: '{G}', text: Target creature gets +2/+2 and gains trample until end of turn.}
  turns: 2
  as: attacker
  ask: {best: [max lethal, min attacker_loses, min lethal_back, max kill_value - loss_value, 'min life["defender"]']}
  expect: {status: optimal, values: [0, 0, 1, 0, 4]}

- name: mtg-counter-attack-example-9
  game: mtg
  attacker:
    life: 1
    mana: "{C}"
    battlefield:
      - {name: A0, power: 3, toughness: 2, value: 2, types: [soldier], colors: [white], keywords: [deathtouch, vigilance]}
      - {name: A1, power: 3, toughness: 3, value: 3, types: [goblin, artifact], colors: [white], keywords: [double strike]}
  defender:
    life: 8
    mana: "{C}"
    battlefield:
      - {name: B0, power: 0, toughness: 3, value: 1, types: [soldier, artifact], colors: [white], text: This creature gets +1/+1 as long as you control an artifact.}
      - {name: B1, power: 2, toughness: 1, value: 3, types: [goblin], colors: [red]}
  turns: 2
  as: defender
  ask: {best: [min lethal, max attacker_loses, max lethal_back, 'min 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 0, -5]}

- name: mtg-counter-attack-example-11
  game: mtg
  attacker:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 3, value: 4, types: [soldier], colors: [white]}
      - {name: A1, power: 1, toughness: 1, value: 4, types: [goblin], colors: [white], keywords: [battle cry]}
  defender:
    life: 12
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 1, value: 4, types: [goblin], colors: [white], keywords: [double strike], text: 'Whenever this creature deals combat damage to a player, put a +1/+1 counter on it.'}
  turns: 2
  as: defender
  ask: {best: [min lethal, max attacker_loses, max lethal_back, min player_damage, max loss_value]}
  expect: {status: optimal, values: [0, 0, 0, 0, 0]}

- name: mtg-counter-attack-example-12
  game: mtg
  attacker:
    life: 2
    mana: "{W}"
    battlefield:
      - {name: A0, power: 2, toughness: 1, value: 2, types: [goblin], colors: [red], keywords: [haste], text: "This creature can't be blocked by creatures with power 2 or less.\nOther Goblins you control get +1/+1.", counters: {+1/+1: 2}, summoning_sick: true}
    hand:
      - {name: Charm1, types: [instant], cost: '{W}', text: Destroy target attacking creature.}
  defender:
    life: 10
    mana: "{C}"
    battlefield:
      - {name: B0, power: 1, toughness: 1, value: 1, types: [goblin], colors: [white], keywords: [double strike], counters: {+1/+1: 1}, tapped: true}
      - {name: B1, power: 2, toughness: 4, value: 4, types: [goblin, artifact], colors: [white]}
  turns: 2
  as: attacker
  ask: {best: [max lethal, min attacker_loses, min lethal_back, 'max gone["B0"] - dies["A0"]', 'max 3 * (kill_value - loss_value) - life["defender"]', 'min cast["Charm1"]']}
  expect: {status: optimal, values: [0, 0, 0, 0, -10, 0]}

- name: mtg-counter-attack-example-14
  game: mtg
  attacker:
    life: 2
    mana: "{C}"
    battlefield:
      - {name: A0, power: 3, toughness: 4, value: 1, types: [goblin], colors: [white]}
  defender:
    life: 4
    mana: "{C}{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 3, value: 4, types: [soldier], colors: [white], attached: [{name: Gear1, types: [artifact, equipment], text: "Equipped creature gets +1/+1 and has lifelink.\nEquip {2}"}]}
      - {name: B1, power: 1, toughness: 1, value: 3, types: [goblin], colors: [white], keywords: [indestructible, hexproof]}
  turns: 2
  as: attacker
  ask: {best: [max lethal, min attacker_loses, min lethal_back, 'max 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 1, -4]}

- name: mtg-counter-attack-example-16
  game: mtg
  attacker:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 2, value: 3, types: [goblin], colors: [white], keywords: [flying], gets: +2/+0, tapped: true}
  defender:
    life: 7
    mana: "{B}"
    battlefield:
      - {name: B0, power: 1, toughness: 2, value: 1, types: [goblin], colors: [red], text: '{B}: This creature gets +1/+1 until end of turn.'}
      - {name: B1, power: 3, toughness: 3, value: 3, types: [goblin], colors: [white], token: true, counters: {-1/-1: 1}}
  turns: 2
  as: defender
  ask: {best: [min lethal, max attacker_loses, max lethal_back, 'min 2 * (kill_value - loss_value) + life["attacker"] - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 1, -4]}

- name: mtg-counter-attack-example-17
  game: mtg
  attacker:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 1, value: 1, types: [soldier], colors: [red]}
      - {name: A1, power: 1, toughness: 3, value: 1, types: [goblin], colors: [white]}
      - {name: A2, power: 3, toughness: 3, value: 4, types: [goblin], colors: [red], keywords: [vigilance]}
  defender:
    life: 6
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 2, value: 2, types: [goblin], colors: [red], keywords: [hexproof, bushido 2], token: true}
      - {name: B1, power: 1, toughness: 2, value: 1, types: [soldier], colors: [red]}
  turns: 2
  as: attacker
  ask: {best: [max lethal, min attacker_loses, min lethal_back, 'min life["defender"]', max kills - losses]}
  expect: {status: optimal, values: [0, 0, 0, 6, 0]}
