# Every example of the article on the attack procedure.
- &gengar
  name: example 1, both fall and the side with a Bench wins
  game: pokemon
  attacker:
    prizes: 2
    active:
      name: Gengar V
      types: [darkness]
      hp: 210
      remaining: 20
      tags: [V]
      effects: [&belt {name: Choice Belt, kind: tool, deals: 30, against: V, active_only: true}]
    bench: [&spare {name: Spare, hp: 60}]
  defender: {prizes: 2, active: &dragapult {name: Dragapult V, hp: 210, tags: [V], weakness: darkness}}
  attack: {name: Pain Explosion, damage: 190, after: [{counters: 3, to: self}]}
  expect:
    status: resolved
    outcome:
      damage: 440
      knocked_out: {Gengar V: true, Dragapult V: true}
      prizes_taken: {attacker: 2, defender: 2}
      promotes_first: defender
      winner: attacker
- <<: *gengar
  name: with a Bench on both sides it is a draw
  defender: {prizes: 2, active: *dragapult, bench: [&other {name: Other, hp: 60}]}
  expect: {outcome: {winner: draw}}

- &tackle
  name: example 2, Stone Energy works before it is discarded
  game: pokemon
  attacker: {active: {name: Zamazenta V, types: [metal], hp: 230, tags: [V]}}
  defender:
    active: {name: Urshifu VMAX, hp: 330, tags: [VMAX], effects: [{name: Stone, kind: special energy, takes: -20}]}
  attack: {name: Assault Tackle, damage: 130, after: [{discard: special energy}]}
  expect: {outcome: {damage: 110, remaining: {Urshifu VMAX: 220}, winner: none}}
- <<: *tackle
  name: Thunderous Kick discards it first
  attack: {name: Thunderous Kick, damage: 170, before: [{discard: special energy}]}
  expect: {outcome: {damage: 170}}

- &leap
  name: Mew V leaps away from Horror Energy
  game: pokemon
  attacker: {active: {name: Mew V, types: [psychic], hp: 180, remaining: 20, tags: [V]}, bench: [*spare]}
  defender: {active: {name: Ghost, hp: 210, effects: [{name: Horror, kind: special energy, retaliate: 2}]}}
  attack: {name: Psychic Leap, damage: 70, after: [{leave: deck, optional: true}]}
  ask: best
  expect: {choices: {optional: [true]}, outcome: {damage: 70, knocked_out: {Mew V: false}, in_play: {Mew V: false}}}
- <<: *leap
  name: or stays and falls
  choices: {optional: [false]}
  expect: {outcome: {knocked_out: {Mew V: true}, prizes_taken: {defender: 2}}}

- name: two Oricorio do not stack
  game: pokemon
  attacker: {active: &plain {name: Hitter, types: [fire], hp: 100}}
  defender:
    active: {name: Mew V, hp: 180, tags: [V, Fusion Strike]}
    bench:
      - {name: Oricorio 1, hp: 90, effects: &zeal [{name: Lesson in Zeal, takes: -20, covers: Fusion Strike, stacks: false}]}
      - {name: Oricorio 2, hp: 90, effects: *zeal}
  attack: {damage: 100}
  expect: {outcome: {damage: 80}}

- name: a base of zero gets no bonus
  game: pokemon
  attacker: {active: {name: Flipper, types: [darkness], hp: 60, effects: [*belt]}}
  defender: {active: *dragapult}
  attack: {damage: 0, flips: 3, per_heads: 10}
  choices: {coins: [tails, tails, tails]}
  expect: {outcome: {attacked: true, damage: 0}}

- name: a sleeping Pokémon can never attack
  game: pokemon
  attacker: {active: {name: Sleeper, hp: 100, conditions: [asleep]}}
  defender: {active: *dragapult}
  attack: {damage: 100}
  ask: {can: attacked}
  expect: {status: impossible}

- &dizzy
  name: tails on Confusion puts three counters on the attacker
  game: pokemon
  attacker: {active: {name: Dizzy, hp: 100, conditions: [confused], effects: [{attack_coin: true}]}}
  defender: {active: *dragapult}
  attack: {damage: 210}
  choices: {coins: [heads, tails]}
  expect: {outcome: {attacked: false, damage: 0, remaining: {Dizzy: 70}}}
- <<: *dizzy
  name: a failed attack never reaches the Confusion coin
  choices: {coins: [tails]}
  expect: {status: resolved, outcome: {attacked: false, remaining: {Dizzy: 100}}}
- <<: *dizzy
  name: two coins stand between it and a Knock Out
  choices: {}
  ask: {odds: 'knocked_out["Dragapult V"]'}
  expect: {odds: 1/4}

- name: the least printed damage that takes the Knock Out
  game: pokemon
  attacker: {active: {name: Shade, types: [darkness], hp: 100, effects: [*belt]}}
  defender: {active: *dragapult}
  attack: {damage: 0..300}
  require: ['knocked_out["Dragapult V"]']
  ask: {best: [min base_damage]}
  expect: {values: [80]}
