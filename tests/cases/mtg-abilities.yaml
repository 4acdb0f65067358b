# Random boards of invented cards with static abilities, attachments, counters and triggers.
# The brute-force player in tests/models/mtg/whole_boards gives the same answers.
- name: mtg-abilities-example-0
  game: mtg
  attacker:
    life: 9
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 2, value: 2, types: [soldier], colors: [white], keywords: [indestructible], counters: {flying: 1}}
      - {name: A1, power: 4, toughness: 4, value: 2, types: [goblin], colors: [red], text: 'When this creature dies, each opponent loses 2 life.'}
      - {name: A2, power: 3, toughness: 3, value: 1, types: [goblin], colors: [white], keywords: [first strike, flying], gains: [lifelink]}
  defender:
    life: 10
    mana: "{C}"
    battlefield:
      - {name: B0, power: 1, toughness: 1, value: 3, types: [goblin], colors: [red], counters: {vigilance: 1}, gains: [indestructible]}
      - {name: B1, power: 1, toughness: 3, value: 2, types: [soldier], colors: [red]}
      - {name: Banner1, types: [enchantment], text: Creatures you control have indestructible.}
  turns: 1
  ask: {can: player_damage == 2 and kills >= 1}
  expect: {status: impossible}

- name: mtg-abilities-example-1
  game: mtg
  attacker:
    life: 2
    mana: "{C}"
    battlefield:
      - {name: A0, power: 4, toughness: 3, value: 1, types: [soldier], colors: [red], keywords: [lifelink]}
      - {name: A1, power: 2, toughness: 2, value: 2, types: [soldier, artifact], colors: [white], keywords: [first strike, lifelink, battle cry], text: 'When this creature dies, it deals 1 damage to any target.'}
  defender:
    life: 7
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 2, value: 2, types: [soldier], colors: [red]}
      - {name: B1, power: 2, toughness: 1, value: 2, types: [soldier], colors: [red], text: "Other creatures you control get +1/+1.\nOther white creatures you control get +1/+1.", token: true, tapped: true}
      - {name: Banner1, types: [enchantment], text: White creatures you control get +1/+0 and have first strike.}
  turns: 1
  ask: {prove: not (player_damage == 5 and kills >= 1)}
  expect: {status: refuted}

- name: mtg-abilities-example-2
  game: mtg
  attacker:
    life: 9
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 1, value: 3, types: [goblin], colors: [white], text: This creature attacks each combat if able.}
      - {name: A1, power: 2, toughness: 2, value: 2, types: [goblin], colors: [red], keywords: [reach, exalted, double strike], text: 'Whenever this creature deals combat damage to a player, put a +1/+1 counter on it.'}
      - {name: Banner1, types: [enchantment], text: Soldier creatures you control get +0/+1.}
  defender:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: B0, power: 3, toughness: 4, value: 2, types: [soldier], colors: [white], keywords: [lifelink], counters: {trample: 1}}
      - {name: B1, power: 4, toughness: 2, value: 1, types: [soldier], colors: [white], keywords: [first strike]}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, max kill_value - loss_value, 'min life["defender"]']}
  expect: {status: optimal, values: [0, 0, -3, 8]}

- name: mtg-abilities-example-3
  game: mtg
  attacker:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 1, value: 4, types: [goblin, artifact], colors: [red], keywords: [rampage 1, double strike], text: 'Whenever this creature deals combat damage to a player, put a +1/+1 counter on it.'}
      - {name: A1, power: 0, toughness: 2, value: 4, types: [soldier], colors: [red], keywords: [first strike, undying], summoning_sick: true}
  defender:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 3, value: 3, types: [goblin], colors: [white], keywords: [deathtouch]}
      - {name: B1, power: 3, toughness: 4, value: 3, types: [soldier], colors: [red], token: true, gets: -1/-1, summoning_sick: true}
      - {name: Banner1, types: [enchantment], text: Creatures you control get +1/+1.}
  turns: 1
  ask: {prove: 'not (not lethal and not attacker_loses and not gone["B0"] and final_toughness["B0"] == 4)'}
  expect: {status: refuted}

- name: mtg-abilities-example-5
  game: mtg
  attacker:
    life: 2
    mana: "{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 3, value: 3, types: [soldier, artifact], colors: [red], keywords: [reach, hexproof], text: 'When this creature dies, it deals 1 damage to any target.'}
      - {name: A1, power: 1, toughness: 1, value: 2, types: [soldier], colors: [red], keywords: [battle cry], text: 'Whenever this creature blocks or becomes blocked by a creature, this creature deals 1 damage to that creature.', attached: [{name: Gear1, types: [artifact, equipment], text: "Equipped creature gets +0/+2 and has menace.\nEquip {6}"}], gets: +2/+0}
  defender:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: B0, power: 0, toughness: 1, value: 3, types: [goblin], colors: [white], token: true}
      - {name: B1, power: 3, toughness: 2, value: 4, types: [goblin], colors: [white], text: 'Whenever this creature blocks or becomes blocked by a creature, this creature deals 1 damage to that creature.'}
      - {name: B2, power: 2, toughness: 2, value: 3, types: [soldier], colors: [red]}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, min kill_value - loss_value, 'max life["defender"]']}
  expect: {status: optimal, values: [0, 0, 5, 1]}

- name: mtg-abilities-example-10
  game: mtg
  attacker:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: A0, power: 2, toughness: 3, value: 2, types: [goblin], colors: [white], keywords: [exalted], text: 'Whenever this creature attacks, it gets +2/+2 until end of turn.'}
      - {name: A1, power: 1, toughness: 3, value: 3, types: [goblin], colors: [white], keywords: [flying, training]}
  defender:
    life: 6
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 3, value: 2, types: [soldier], colors: [white], keywords: [trample, reach]}
      - {name: B1, power: 2, toughness: 1, value: 2, types: [soldier], colors: [red]}
  turns: 1
  ask: {can: lethal and losses == 0}
  expect: {status: possible}

- name: mtg-abilities-example-22
  game: mtg
  attacker:
    life: 8
    mana: "{C}"
    battlefield:
      - {name: A0, power: 3, toughness: 1, value: 3, types: [goblin], colors: [red], keywords: [double strike, flanking]}
      - {name: A1, power: 1, toughness: 2, value: 4, types: [soldier, artifact], colors: [red], keywords: [exalted], summoning_sick: true}
      - {name: A2, power: 4, toughness: 3, value: 3, types: [soldier], colors: [white], keywords: [double strike], attached: [{name: Mantle1, types: [enchantment, aura], text: "Enchant creature\nEnchanted creature gets +2/+2."}]}
  defender:
    life: 7
    mana: "{C}"
    battlefield:
      - {name: B0, power: 0, toughness: 3, value: 2, types: [soldier], colors: [white], keywords: [hexproof]}
      - {name: B1, power: 1, toughness: 3, value: 2, types: [goblin], colors: [white], keywords: [first strike]}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, 'min 2 * (kill_value - loss_value) + life["attacker"] - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 9]}

- name: mtg-abilities-example-29
  game: mtg
  attacker:
    life: 2
    mana: "{C}"
    battlefield:
      - {name: A0, power: 3, toughness: 2, value: 1, types: [goblin], colors: [white], counters: {menace: 1}}
      - {name: A1, power: 3, toughness: 1, value: 2, types: [goblin], colors: [white], keywords: [haste, mentor], gets: +2/+0, summoning_sick: true}
      - {name: A2, power: 3, toughness: 3, value: 1, types: [goblin], colors: [white], gets: -1/-1}
      - {name: Banner1, types: [enchantment], text: Goblin creatures you control get +0/+1 and have first strike.}
  defender:
    life: 10
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 4, value: 3, types: [goblin], colors: [red], summoning_sick: true}
      - {name: B1, power: 1, toughness: 3, value: 1, types: [soldier], colors: [white]}
  turns: 1
  ask: {prove: not (kills >= 2 and losses == 0)}
  expect: {status: refuted}

- name: mtg-abilities-example-36
  game: mtg
  attacker:
    life: 3
    mana: "{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 2, value: 1, types: [soldier], colors: [red], keywords: [hexproof]}
      - {name: A1, power: 2, toughness: 2, value: 1, types: [goblin], colors: [white], keywords: [first strike, indestructible]}
  defender:
    life: 7
    mana: "{C}"
    battlefield:
      - {name: B0, power: 1, toughness: 2, value: 2, types: [soldier], colors: [red], keywords: [first strike]}
      - {name: B1, power: 2, toughness: 3, value: 2, types: [goblin], colors: [white], keywords: [double strike], counters: {+1/+1: 1}, tapped: true}
      - {name: B2, power: 2, toughness: 1, value: 1, types: [goblin, artifact], colors: [red], text: Other creatures you control have vigilance., counters: {-1/-1: 1}}
      - {name: Banner1, types: [enchantment], text: Red creatures you control get +1/+1.}
  turns: 1
  ask: {prove: 'not (dies["B0"] and not dies["A1"])'}
  expect: {status: proved}

- name: mtg-abilities-example-41
  game: mtg
  attacker:
    life: 5
    mana: "{C}"
    battlefield:
      - {name: A0, power: 1, toughness: 2, value: 4, types: [goblin], colors: [red], keywords: [deathtouch, lifelink], text: 'Whenever this creature blocks or becomes blocked by a creature, this creature deals 1 damage to that creature.', counters: {-1/-1: 1}}
      - {name: A1, power: 3, toughness: 3, value: 3, types: [soldier], colors: [white], keywords: [lifelink, training]}
      - {name: A2, power: 1, toughness: 2, value: 1, types: [goblin], colors: [red], keywords: [double strike], text: 'Whenever this creature deals combat damage to a player, put a +1/+1 counter on it.'}
      - {name: Banner1, types: [enchantment], text: Attacking creatures you control get +1/+0 and have menace.}
  defender:
    life: 6
    mana: "{C}"
    battlefield:
      - {name: B0, power: 1, toughness: 3, value: 1, types: [goblin, artifact], colors: [white], keywords: [flying], token: true}
      - {name: B1, power: 2, toughness: 1, value: 4, types: [goblin], colors: [white], attached: [{name: Mantle2, types: [enchantment, aura], text: "Enchant creature\nEnchanted creature gets +1/+2 and has deathtouch."}], counters: {+1/+1: 1}, summoning_sick: true}
  turns: 1
  as: attacker
  ask: {best: [max lethal, min attacker_loses, 'max 3 * (kill_value - loss_value) - life["defender"]']}
  expect: {status: optimal, values: [0, 0, 8]}

- name: mtg-abilities-example-42
  game: mtg
  attacker:
    life: 8
    mana: "{C}"
    battlefield:
      - {name: A0, power: 0, toughness: 1, value: 2, types: [goblin, artifact], colors: [white], keywords: [menace, afflict 2, persist, mentor], text: "This creature can't be blocked by more than one creature.\nThis creature can't be blocked by creatures with power 2 or less."}
      - {name: A1, power: 2, toughness: 1, value: 1, types: [goblin], colors: [red]}
      - {name: A2, power: 0, toughness: 3, value: 3, types: [goblin], colors: [white], gets: -1/-1}
  defender:
    life: 8
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 1, value: 4, types: [goblin], colors: [red], gets: +2/+0}
      - {name: B1, power: 3, toughness: 1, value: 2, types: [goblin, artifact], colors: [red], keywords: [trample, deathtouch, indestructible]}
      - {name: B2, power: 3, toughness: 1, value: 4, types: [soldier], colors: [white]}
  turns: 1
  ask: {can: 'dies["A0"] and not gone["B1"]'}
  expect: {status: impossible}

- name: mtg-abilities-example-46
  game: mtg
  attacker:
    life: 2
    mana: "{C}"
    battlefield:
      - {name: A0, power: 3, toughness: 1, value: 1, types: [soldier, artifact], colors: [white], keywords: [first strike], text: 'Whenever this creature attacks, defending player loses 1 life and you gain 1 life.', summoning_sick: true}
      - {name: A1, power: 4, toughness: 1, value: 3, types: [goblin], colors: [white], keywords: [flying, vigilance], text: "Whenever this creature attacks, target creature can't block this turn.\nThis creature gets +2/+2 as long as you control an artifact.", gains: [deathtouch]}
      - {name: A2, power: 0, toughness: 1, value: 1, types: [soldier], colors: [white]}
  defender:
    life: 4
    mana: "{C}"
    battlefield:
      - {name: B0, power: 2, toughness: 1, value: 1, types: [goblin], colors: [white], keywords: [reach]}
      - {name: B1, power: 4, toughness: 3, value: 2, types: [soldier, artifact], colors: [white], counters: {+1/+1: 1}}
      - {name: B2, power: 2, toughness: 2, value: 1, types: [goblin], colors: [white], counters: {menace: 1}}
  turns: 1
  as: defender
  ask: {best: [min lethal, max attacker_loses, min kill_value - loss_value, 'max life["defender"]']}
  expect: {status: optimal, values: [1, 0, 0, -2]}
