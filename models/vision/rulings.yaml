# The official Q&A that the source quotes.
- name: Q259, a false condition leaves its lost target unchecked
  game: vision
  under: &since [wiki, printed, as-written]
  cites: [Q259]
  board: [{name: Hero, controller: opponent}]
  effect: &compound
    sequence:
      - {name: A, do: damage, object: {type: character, controller: opponent, all: true}}
      - if: {exists: {name: Youmu, controller: you}}
        then: {name: B, do: damage, target: {type: player, controller: opponent}}
  responses: [{protect: opponent}]
  expect: {outcome: {resolves: {A: true, B: false}, failed: {B: false}}}

- name: Q260, a target must be named even under a false condition
  game: vision
  under: *since
  cites: [P1]
  players: {opponent: {untargetable: true}}
  effect: *compound
  expect: {outcome: {playable: false}}
