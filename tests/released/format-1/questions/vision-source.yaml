# The worked examples of the VISION wiki's page on objects, and the cases on which its layers part.
- name: Ghastly Dream cannot be played when only Koishi is there
  game: vision
  board: [&koishi {name: Koishi, controller: opponent, untargetable: true}]
  effect: &dream {name: A, do: doom, target: {type: character}}
  expect: {status: resolved, outcome: {playable: false, resolves: {A: false}}}

- name: so its target check can never succeed
  game: vision
  board: [*koishi]
  effect: *dream
  ask: {can: 'resolves["A"]'}
  expect: {status: impossible}

- name: a plain object does not stop the play, only the resolution
  game: vision
  board: [*koishi]
  effect: {name: A, do: doom, object: {type: character}}
  expect: {outcome: {playable: true, resolves: {A: false}}}

- name: Awakening in response makes the target lost
  game: vision
  board: [&hero {name: Hero, controller: opponent}]
  effect: *dream
  responses: [{protect: Hero}]
  expect: {outcome: {playable: true, resolves: {A: false}}}

- name: Ichirin discards Tongo but deals no damage
  game: vision
  board: &warded [*hero, {name: Tongo, type: equipment, controller: opponent, set_on: Hero, protects: true}]
  effect: &ichirin
    sequence:
      - {name: A, do: discard, target: {type: equipment}}
      - {name: B, do: damage, object: {holder_of: A}}
  expect: {outcome: {resolves: {A: true, B: false}}}

- name: the printed rule, read alone, lets that damage through
  game: vision
  rules: printed
  board: *warded
  effect: *ichirin
  expect: {outcome: {resolves: {A: true, B: true}}}

- name: Mugenkoku with too few active cards only hurts you
  game: vision
  board: &two [*hero, {name: Mine}, {name: Sleeper, state: sleep}]
  effect: &mugenkoku
    sequence:
      - {name: A, do: damage, object: {type: player, controller: you}}
      - {name: B, do: sleep, object: {state: active, count: 3}}
  expect: {outcome: {resolves: {A: true, B: false}}}

- name: before the revision it did nothing
  game: vision
  rules: 2010-03-13
  board: *two
  effect: *mugenkoku
  expect: {outcome: {resolves: {A: false, B: false}}}

- name: Youmu is exiled when her optional clause has no object
  game: vision
  board: [{name: Youmu}]
  effect:
    may: {name: A, do: discard, object: {type: spell, controller: you, zone: hand}}
    if_not: {name: B, do: exile, object: {name: Youmu}}
  expect: {outcome: {resolves: {A: false, B: true}}}

- name: the follow-up of "if you did" never resolves alone
  game: vision
  board: [{name: Hero, untargetable: any}, {name: Sword, type: equipment, untargetable: any}]
  effect:
    may: {name: A, do: discard, object: {type: equipment}}
    if_done: {name: B, do: damage, object: {type: character}}
  ask: {prove: 'implies(resolves["B"], resolves["A"])'}
  expect: {status: proved}

- name: Oitsu without Yuuka never looks at the hand
  game: vision
  board: &garden [{name: Yuuka}, {name: Secret, type: spell, controller: opponent, zone: hand}]
  effect: &oitsu
    sequence:
      - {name: A, do: draw, object: {type: player, controller: you}}
      - if: {exists: {name: Yuuka, controller: you}}
        then: {name: B, do: discard, object: {controller: opponent, zone: hand}}
  responses: [{remove: Yuuka}, {protect: Secret}]
  expect: {outcome: {resolves: {A: true, B: false}, failed: {B: false}}}

- name: with Yuuka it looks, and fails
  game: vision
  board: *garden
  effect: *oitsu
  responses: [{protect: Secret}]
  expect: {outcome: {resolves: {A: true, B: false}, failed: {B: true}}}

- name: Q259, without Youmu a lost target does not stop the first clause
  game: vision
  board: [*hero]
  effect: &saigyou
    sequence:
      - {name: A, do: damage, object: {type: character, controller: opponent, all: true}}
      - if: {exists: {name: Youmu, controller: you}}
        then: {name: B, do: damage, target: {type: player, controller: opponent}}
  responses: [{protect: opponent}]
  expect: {outcome: {playable: true, resolves: {A: true, B: false}}}

- name: Q260, the target must be named even when the condition is false
  game: vision
  board: [*hero]
  players: {opponent: {untargetable: true}}
  effect: *saigyou
  expect: {outcome: {playable: false}}

- name: with Youmu and a lost target, the flow table resolves the first clause
  game: vision
  board: &youmu [*hero, {name: Youmu}]
  effect: *saigyou
  responses: [{protect: opponent}]
  expect: {outcome: {resolves: {A: true, B: false}}}

- name: where the printed rule fails both
  game: vision
  rules: printed
  board: *youmu
  effect: *saigyou
  responses: [{protect: opponent}]
  expect: {outcome: {resolves: {A: false, B: false}}}

- name: all of no cards is a valid object
  game: vision
  board: [{name: Youmu}]
  effect: *saigyou
  expect: {outcome: {resolves: {A: true, B: true}}}

- name: two objects of one clause stand or fall together
  game: vision
  board: [*hero]
  effect: {name: A, do: discard, object: [{type: character}, {type: equipment}]}
  expect: {outcome: {resolves: {A: false}}}

- name: so do two joined clauses
  game: vision
  board: [*hero]
  effect:
    together:
      - {name: A, do: damage, object: {type: character}}
      - {name: B, do: discard, object: {type: equipment}}
  expect: {outcome: {resolves: {A: false, B: false}}}
