# The Comprehensive Rules' own examples, and boards that other engines' public bug reports got wrong.
- name: cr-510-1c-2020-example-1 3-2
  source: CR 510.1c example 1 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Vastwood Gorger
    power: 5
    toughness: 6
    colors: [green]
  blockers:
  - name: Pride Guardian
    power: 0
    toughness: 3
    colors: [white]
    keywords: [defender]
    blocks: [Vastwood Gorger]
  - name: Llanowar Elves
    power: 1
    toughness: 1
    colors: [green]
    blocks: [Vastwood Gorger]
  defender: {life: 20}
  choices:
    order:
      Vastwood Gorger: [Pride Guardian, Llanowar Elves]
    assign:
      regular:
        Vastwood Gorger: {Pride Guardian: 3, Llanowar Elves: 2}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: cr-510-1c-2020-example-1 2-3
  source: CR 510.1c example 1 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Vastwood Gorger
    power: 5
    toughness: 6
    colors: [green]
  blockers:
  - name: Pride Guardian
    power: 0
    toughness: 3
    colors: [white]
    keywords: [defender]
    blocks: [Vastwood Gorger]
  - name: Llanowar Elves
    power: 1
    toughness: 1
    colors: [green]
    blocks: [Vastwood Gorger]
  defender: {life: 20}
  choices:
    order:
      Vastwood Gorger: [Pride Guardian, Llanowar Elves]
    assign:
      regular:
        Vastwood Gorger: {Pride Guardian: 2, Llanowar Elves: 3}
  ask: {can: player_damage >= 0}
  expect: {status: illegal}

- name: cr-510-1c-2020-example-2 5-0
  source: CR 510.1c example 2 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Vastwood Gorger
    power: 5
    toughness: 6
    colors: [green]
  blockers:
  - name: Pride Guardian
    power: 3
    toughness: 6
    colors: [white]
    keywords: [defender]
    blocks: [Vastwood Gorger]
  - name: Llanowar Elves
    power: 1
    toughness: 1
    colors: [green]
    blocks: [Vastwood Gorger]
  defender: {life: 20}
  choices:
    order:
      Vastwood Gorger: [Pride Guardian, Llanowar Elves]
    assign:
      regular:
        Vastwood Gorger: {Pride Guardian: 5, Llanowar Elves: 0}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: cr-510-1c-2020-example-2 4-1
  source: CR 510.1c example 2 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Vastwood Gorger
    power: 5
    toughness: 6
    colors: [green]
  blockers:
  - name: Pride Guardian
    power: 3
    toughness: 6
    colors: [white]
    keywords: [defender]
    blocks: [Vastwood Gorger]
  - name: Llanowar Elves
    power: 1
    toughness: 1
    colors: [green]
    blocks: [Vastwood Gorger]
  defender: {life: 20}
  choices:
    order:
      Vastwood Gorger: [Pride Guardian, Llanowar Elves]
    assign:
      regular:
        Vastwood Gorger: {Pride Guardian: 4, Llanowar Elves: 1}
  ask: {can: player_damage >= 0}
  expect: {status: illegal}

- name: cr-510-1c-2020-example-3 3-2
  source: CR 510.1c example 3 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Vastwood Gorger
    power: 5
    toughness: 6
    colors: [green]
  blockers:
  - name: Pride Guardian
    power: 0
    toughness: 3
    colors: [white]
    keywords: [defender]
    prevent: 4
    blocks: [Vastwood Gorger]
  - name: Llanowar Elves
    power: 1
    toughness: 1
    colors: [green]
    blocks: [Vastwood Gorger]
  defender: {life: 20}
  choices:
    order:
      Vastwood Gorger: [Pride Guardian, Llanowar Elves]
    assign:
      regular:
        Vastwood Gorger: {Pride Guardian: 3, Llanowar Elves: 2}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: cr-510-1c-2020-example-3 2-3
  source: CR 510.1c example 3 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Vastwood Gorger
    power: 5
    toughness: 6
    colors: [green]
  blockers:
  - name: Pride Guardian
    power: 0
    toughness: 3
    colors: [white]
    keywords: [defender]
    prevent: 4
    blocks: [Vastwood Gorger]
  - name: Llanowar Elves
    power: 1
    toughness: 1
    colors: [green]
    blocks: [Vastwood Gorger]
  defender: {life: 20}
  choices:
    order:
      Vastwood Gorger: [Pride Guardian, Llanowar Elves]
    assign:
      regular:
        Vastwood Gorger: {Pride Guardian: 2, Llanowar Elves: 3}
  ask: {can: player_damage >= 0}
  expect: {status: illegal}

- name: cr-510-1c-2020-example-4
  source: CR 510.1c example 4 (2020-09-25)
  game: mtg
  rules: '2020-09-25'
  attackers:
  - name: Enormous Baloth
    power: 7
    toughness: 7
    colors: [green]
  - name: Durkwood Boars
    power: 4
    toughness: 4
    colors: [green]
  blockers:
  - name: Trained Armodon
    power: 3
    toughness: 3
    colors: [green]
    damage: 2
    blocks: [Enormous Baloth]
  - name: Foriysian Brigade
    power: 2
    toughness: 4
    colors: [white]
    blocks: [Enormous Baloth, Durkwood Boars]
    can_block: 2
  - name: Silverback Ape
    power: 5
    toughness: 5
    colors: [green]
    blocks: [Enormous Baloth]
  - name: Goblin Piker
    power: 2
    toughness: 1
    colors: [red]
    blocks: [Durkwood Boars]
  defender: {life: 20}
  choices:
    order:
      Enormous Baloth: [Trained Armodon, Foriysian Brigade, Silverback Ape]
      Durkwood Boars: [Foriysian Brigade, Goblin Piker]
    assign:
      regular:
        Enormous Baloth: {Trained Armodon: 1, Foriysian Brigade: 1, Silverback Ape: 5}
        Durkwood Boars: {Foriysian Brigade: 3, Goblin Piker: 1}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: cr-510-1c-2024-example 2-2
  source: CR 510.1c example (2024-11-08)
  game: mtg
  rules: '2024-11-08'
  attackers:
  - name: Elvish Regrower
    power: 4
    toughness: 3
    colors: [green]
  blockers:
  - name: Vampire Spawn
    power: 2
    toughness: 3
    colors: [black]
    blocks: [Elvish Regrower]
  - name: Helpful Hunter
    power: 1
    toughness: 1
    colors: [white]
    blocks: [Elvish Regrower]
  defender: {life: 20}
  choices:
    assign:
      regular:
        Elvish Regrower: {Vampire Spawn: 2, Helpful Hunter: 2}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: cr-702-19b-example-1
  source: CR 702.19b example 1 (2020-09-25 and 2024-11-08)
  game: mtg
  attackers:
  - {name: A1, power: 1, toughness: 1}
  - name: A2
    power: 3
    toughness: 3
    keywords: [trample]
  blockers:
  - name: B
    power: 2
    toughness: 2
    blocks: [A1, A2]
    can_block: 2
  defender: {life: 20}
  choices:
    assign:
      regular:
        A1: {B: 1}
        A2: {B: 1, player: 2}
  ask: {can: player_damage == 2}
  expect: {status: possible}

- name: cr-702-19b-example-2-all 2-4
  source: CR 702.19b example 2 (2020-09-25 and 2024-11-08)
  game: mtg
  attackers:
  - name: A
    power: 6
    toughness: 6
    colors: [green]
    keywords: [trample]
  blockers:
  - name: B
    power: 2
    toughness: 2
    keywords: [protection from green]
    blocks: [A]
  defender: {life: 20}
  choices:
    assign:
      regular:
        A: {B: 2, player: 4}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: cr-702-19b-example-2-all 1-5
  source: CR 702.19b example 2 (2020-09-25 and 2024-11-08)
  game: mtg
  attackers:
  - name: A
    power: 6
    toughness: 6
    colors: [green]
    keywords: [trample]
  blockers:
  - name: B
    power: 2
    toughness: 2
    keywords: [protection from green]
    blocks: [A]
  defender: {life: 20}
  choices:
    assign:
      regular:
        A: {B: 1, player: 5}
  ask: {can: player_damage >= 0}
  expect: {status: illegal}

- name: cr-702-19b-example-2-max
  source: CR 702.19b example 2 (2020-09-25 and 2024-11-08)
  game: mtg
  attackers:
  - name: A
    power: 6
    toughness: 6
    colors: [green]
    keywords: [trample]
  blockers:
  - name: B
    power: 2
    toughness: 2
    keywords: [protection from green]
    blocks: [A]
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [4]

- name: cr-702-19b-example-2-short
  source: CR 702.19b example 2 (2020-09-25 and 2024-11-08)
  game: mtg
  attackers:
  - name: A
    power: 6
    toughness: 6
    colors: [green]
    keywords: [trample]
  blockers:
  - name: B
    power: 2
    toughness: 2
    keywords: [protection from green]
    blocks: [A]
  defender: {life: 20}
  choices:
    assign:
      regular:
        A: {B: 1, player: 5}
  ask: {can: player_damage >= 0}
  expect: {status: illegal}

- name: cr-702-19c-example
  source: CR 702.19c example (2024-11-08)
  game: mtg
  rules: '2024-11-08'
  attackers:
  - {name: A1, power: 1, toughness: 1, attacks: PW}
  - name: A2
    power: 7
    toughness: 7
    keywords: [trample over planeswalkers]
    attacks: PW
  blockers: []
  defender: {life: 20}
  planeswalkers:
  - {name: PW, loyalty: 3}
  choices:
    assign:
      regular:
        A1: {PW: 1}
        A2: {PW: 2, player: 5}
  ask: {can: player_damage == 5}
  expect: {status: possible}

- name: cr-120-4d-example-1
  source: CR 120.4d example 1 (2020-09-25 and 2024-11-08)
  game: mtg
  attackers:
  - name: A
    power: 3
    toughness: 3
    keywords: [wither, lifelink]
  blockers:
  - name: B
    power: 2
    toughness: 2
    prevent: 2
    blocks: [A]
  defender: {life: 20}
  ask: {prove: 'life_gained["attacker"] == 1 and not dies["A"] and not dies["B"] and damage["A"] == 2 and damage["B"] == 1'}
  expect: {status: proved}

- name: cr-107-1b-example-1
  source: CR 107.1b example 1 (2026-04-17)
  game: mtg
  attackers:
  - {name: A, power: -2, toughness: 4}
  blockers: []
  defender: {life: 20}
  ask: {prove: player_damage == 0}
  expect: {status: proved}

- name: cr-510-2-example-stays
  source: CR 510.2 example (2020-09-25)
  game: mtg
  attackers:
  - name: Goblin Piker
    power: 2
    toughness: 1
    colors: [red]
  blockers:
  - name: Mogg Fanatic
    power: 1
    toughness: 1
    colors: [red]
    blocks: [Goblin Piker]
  defender: {life: 20}
  ask: {prove: 'player_damage == 0 and dies["Goblin Piker"] and dies["Mogg Fanatic"]'}
  expect: {status: proved}

- name: cr-510-2-example-blocker-gone
  source: CR 510.2 example (2020-09-25)
  game: mtg
  attackers:
  - name: Goblin Piker
    power: 2
    toughness: 1
    colors: [red]
    blocked: true
  blockers: []
  defender: {life: 20}
  ask: {prove: 'player_damage == 0 and not dies["Goblin Piker"]'}
  expect: {status: proved}

- name: cr-702-164b-example
  source: CR 702.164b example (2024-11-08); Annex Sentry ruling of 2023-02-04
  game: mtg
  rules: '2024-11-08'
  attackers:
  - name: A
    power: 2
    toughness: 2
    keywords: [toxic 2, toxic 1]
  blockers: []
  defender: {life: 20}
  ask: {prove: poison == 3}
  expect: {status: proved}

- name: ruling-toxic-plus-damage
  source: Annex Sentry ruling of 2023-02-04
  game: mtg
  rules: '2024-11-08'
  attackers:
  - name: A
    power: 2
    toughness: 2
    keywords: [toxic 1]
  blockers: []
  defender: {life: 20}
  ask: {prove: player_damage == 2 and poison == 1}
  expect: {status: proved}

- name: bulletin-foundations 2-1
  source: https://magic.wizards.com/en/news/announcements/foundations-update-bulletin
  game: mtg
  rules: '2024-11-08'
  attackers:
  - {name: A, power: 3, toughness: 3}
  blockers:
  - name: B1
    power: 1
    toughness: 4
    blocks: [A]
  - name: B2
    power: 1
    toughness: 4
    blocks: [A]
  defender: {life: 20}
  choices:
    assign:
      regular:
        A: {B1: 2, B2: 1}
  ask: {can: player_damage >= 0}
  expect: {status: possible}

- name: issue-xmage-290
  source: https://github.com/magefree/mage/issues/290
  game: mtg
  attackers:
  - name: A
    power: 4
    toughness: 4
    keywords: [deathtouch, trample]
  blockers:
  - name: B
    power: 0
    toughness: 4
    blocks: [A]
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [3]

- name: issue-xmage-11567
  source: https://github.com/magefree/mage/issues/11567
  game: mtg
  attackers:
  - {name: A1, power: 3, toughness: 5}
  - name: A2
    power: 4
    toughness: 4
    keywords: [trample]
  - {name: A3, power: 4, toughness: 4}
  blockers:
  - name: Guardian of the Gateless
    power: 6
    toughness: 6
    colors: [white]
    keywords: [flying]
    blocks: [A1, A2, A3]
    can_block: all
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [4]

- name: issue-phase-7329
  source: https://github.com/phase-rs/phase/pull/7329
  game: mtg
  attackers:
  - name: A
    power: 5
    toughness: 5
    keywords: [double strike, trample]
  blockers:
  - name: B
    power: 0
    toughness: 6
    blocks: [A]
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [4]

- name: derived-deathtouch-trample-2009-07-11
  source: CR 702.2b, 702.17b (2009-07-11); worked out from the rule
  game: mtg
  rules: '2009-07-11'
  attackers:
  - name: A
    power: 4
    toughness: 4
    keywords: [deathtouch, trample]
  blockers:
  - name: B
    power: 0
    toughness: 4
    blocks: [A]
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [0]

- name: derived-deathtouch-trample-2010-07-16
  source: CR 702.2b (2010-07-16); worked out from the rule
  game: mtg
  rules: '2010-07-16'
  attackers:
  - name: A
    power: 4
    toughness: 4
    keywords: [deathtouch, trample]
  blockers:
  - name: B
    power: 0
    toughness: 4
    blocks: [A]
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [3]

- name: derived-ds-deathtouch-trample-indestructible
  source: CR 702.2c, 702.19b, 702.12b; worked out from the rule
  game: mtg
  attackers:
  - name: A
    power: 4
    toughness: 4
    keywords: [double strike, deathtouch, trample]
  blockers:
  - name: B
    power: 0
    toughness: 5
    keywords: [indestructible]
    blocks: [A]
  defender: {life: 20}
  ask:
    best: [max player_damage]
  expect:
    status: optimal
    values: [6]

- name: derived-ds-toxic
  source: CR 702.164c, 702.4b; worked out from the rule
  game: mtg
  rules: '2024-11-08'
  attackers:
  - name: Jawbone Duelist
    power: 1
    toughness: 1
    colors: [white]
    keywords: [double strike, toxic 1]
  blockers: []
  defender: {life: 20}
  ask: {prove: player_damage == 2 and poison == 2}
  expect: {status: proved}

- name: derived-wither-indestructible
  source: CR 702.80a, 704.5f; worked out from the rule
  game: mtg
  attackers:
  - name: A
    power: 3
    toughness: 4
    keywords: [wither]
  blockers:
  - name: B
    power: 3
    toughness: 3
    keywords: [indestructible]
    blocks: [A]
  defender: {life: 20}
  ask: {prove: 'not dies["A"] and dies["B"] and damage["A"] == 3'}
  expect: {status: proved}

- name: derived-lifelink-saves
  source: CR 510.2, 120.3f, 120.4c, 704.5a; worked out from the rule
  game: mtg
  attackers:
  - {name: A1, power: 3, toughness: 3}
  - {name: A2, power: 1, toughness: 1}
  blockers:
  - name: B
    power: 2
    toughness: 2
    keywords: [lifelink]
    blocks: [A2]
  defender: {life: 2}
  ask: {prove: not lethal}
  expect: {status: proved}
