# Open responses, unknown cards, card text, and the readings that are assumed.
- &dream
  name: an open response can always spoil a target
  game: vision
  board: [&hero {name: Hero, controller: opponent}]
  effect: {name: A, do: doom, target: {type: character}}
  responses: any
  ask: best
  expect: {values: [0], choices: {responses: [{remove: Hero}]}}
- {<<: *dream, name: but need not, ask: {can: 'resolves["A"]'}, expect: {status: possible, choices: {responses: []}}}
- {<<: *dream, name: so playing it out depends on it, ask: resolve, expect: {status: depends, open: [responses]}}

- &late
  name: a response can bring the object that was missing
  game: vision
  effect: {name: A, do: sleep, object: {type: spell, count: 2}}
  responses: any
  ask: {can: 'resolves["A"]'}
  expect: {choices: {responses: [{add: {name: R1, type: spell}}, {add: {name: R2, type: spell}}]}}
- <<: *late
  name: but never a target
  effect: {name: A, do: sleep, target: {type: spell}}
  expect: {status: impossible}

- name: a response can make a condition true
  game: vision
  effect: {if: {exists: {name: Youmu}}, then: {name: A, do: draw}}
  responses: any
  ask: {can: 'resolves["A"]'}
  expect: {choices: {responses: [{add: {name: R1, called: Youmu}}]}}

- name: nothing that the opponent does stops an "all" with no minimum
  game: vision
  board: [*hero]
  effect: {name: A, do: damage, object: {all: true}}
  responses: any
  unknown_cards: 2
  ask: {prove: 'resolves["A"]'}
  expect: {status: proved}

- &ward
  name: one unknown card can be a ward
  game: vision
  board: [*hero]
  effect: {name: A, do: doom, target: {type: character}}
  unknown_cards: 1
  ask: {prove: playable}
  expect: {status: refuted, unknowns: {'set_on["U1"]': Hero, 'protects["U1"]': true}}
- <<: *ward
  name: two unknown cards are not three
  board: []
  unknown_cards: 2
  effect: {name: A, do: doom, target: {count: 3}}
  ask: {can: playable}
  expect: {status: impossible}

- name: the greatest count that still resolves
  game: vision
  board: [*hero, {name: Mine}, {name: Hidden, untargetable: true}]
  effect: {name: A, do: sleep, object: {count: any}}
  require: ['resolves["A"]']
  ask: {best: ['max count["A"]']}
  expect: {values: [2]}

- &linked
  name: the first target must leave one for the second
  game: vision
  board: [*hero, {name: Mine}]
  effect:
    sequence:
      - {name: A, do: boost, target: {type: character}}
      - {name: B, do: boost, target: {controller: opponent, other_than: A}}
  expect: {status: resolved, choices: {targets: {A: [Mine], B: [Hero]}}}
- {<<: *linked, name: so naming the other is illegal, choices: {targets: {A: [Hero]}}, expect: {status: illegal}}

- name: card text is read into the same forms
  game: vision
  board: [*hero, {name: Ward, type: equipment, controller: opponent, set_on: Hero, protects: true}]
  text: 目標の〔装備カード１枚〕を破棄する。その後、〔その装備カードがセットされていたキャラクター一枚〕に３ダメージを与える。
  expect:
    outcome: {resolves: {A: true, B: false}}
    unread: []
    reading: {effect: {sequence: [{name: A, do: discard, target: {type: equipment}}, {name: B, do: damage, object: {type: character, holder_of: A}}]}}

- name: a condition that no selector can say is an unknown
  game: vision
  text: あなたのライフが10以下の場合、〔あなた〕はカードを1枚ドローする。
  expect: {status: depends, open: ['holds["A"]']}

- name: the effect's own card is checked once it is named
  game: vision
  board: [{name: Koishi, untargetable: true}]
  this: Koishi
  text: 〔このキャラクター〕をスリープ状態にする。
  expect: {outcome: {failed: {A: true}}, warnings: []}

- name: going on after a declined option is an assumption
  game: vision
  effect: {sequence: [{may: {name: A, do: search}}, {name: B, do: shuffle}]}
  choices: {may: {A: false}}
  expect:
    outcome: {resolves: {A: false, B: true}, failed: {A: false}}
    assumptions:
      - rule: G5.may
        text: >-
          For what follows it, an option counts as resolved if the branch that was taken resolves, or if it was valid
          and declined with no "if you did not" to take.

- name: an unknown card may be another copy of a stated one
  game: vision
  board: [{name: Youmu, zone: discard}]
  unknown_cards: 1
  effect: {if: {exists: {name: Youmu}}, then: {name: A, do: draw}}
  ask: {prove: 'not resolves["A"]'}
  expect: {status: refuted, unknowns: {'name["U1"]': Youmu}}

- name: a proof names the assumption that it rests on
  game: vision
  board: [*hero]
  effect: {name: A, do: draw, object: [{type: spell}, {all: true}]}
  ask: {can: 'resolves["A"]'}
  expect:
    status: impossible
    assumptions: [{rule: G2, text: 'Beside an "all" bracket, a bracket with a count must still be met.'}]

- name: a choice that does not come up is ignored aloud
  game: vision
  effect: {may: {name: A, do: discard, object: {type: spell}}}
  choices: {may: {A: true}}
  expect: {warnings: ["This choice does not come up in the play, and is ignored: you choose to do A."]}
