# Boards from public bug reports on other engines, with invented cards; model-labelled by the rules.
- name: a ping on blocking adds to combat damage
  source: https://github.com/magefree/mage/issues/2816
  game: mtg
  attackers: [Lord 3/4]
  blockers: [{name: Wolf, power: 3, toughness: 2, text: "Whenever this creature blocks or becomes blocked by a creature, this creature deals 2 damage to that creature."}]
  expect: {outcome: {dies: {Lord: true}, damage: {Lord: 5}}}
- name: do not gang up on what destroys its blockers
  source: https://github.com/Card-Forge/forge/pull/11790
  game: mtg
  attackers: [{name: Wurm, power: 7, toughness: 7, text: "Whenever this creature blocks or becomes blocked by a creature, destroy that creature."}]
  blockers: [3x 6/4 blocks any]
  defender: {life: 20}
  as: defender
  expect: {outcome: {kills: 0, player_damage: 7}}
- name: twenty creatures with no power, and one battle cry
  source: https://github.com/magarena/magarena/issues/759
  game: mtg
  attacker: {battlefield: [Pest 0/1 battle cry, 20x 0/2]}
  defender: {life: 20, battlefield: []}
  ask: {best: [max lethal]}
  expect: {values: [1]}
- name: at most one blocker
  source: https://github.com/phase-rs/phase/issues/1840
  game: mtg
  attackers: [{name: Tiger, power: 3, toughness: 3, text: "This creature can't be blocked by more than one creature."}]
  blockers: [2x 2/2 blocks any]
  ask: {can: 'dies["Tiger"]'}
  expect: {status: impossible}
