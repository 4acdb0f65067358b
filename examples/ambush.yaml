defines: ambush
sides: [hunter, herd]
kinds:
  - {name: beast, lists: beasts}
keys:
  - {name: bow, type: count, required: true, means: The strength of the shot.}
  - {name: hide, of: beast, type: count, means: The strength that it withstands.}
  - {name: meat, of: beast, type: count, default: 1}
  - {name: nimble, of: beast, type: flag}

steps: [aiming, dodging, shooting]
choices:
  - {name: aim, by: hunter, step: aiming, among: beast, shape: one}
  - {name: dodge, by: herd, step: dodging}

facts:
  - {name: falls, of: beast, type: flag, step: shooting}
rules:
  - id: 1
    says: Only a nimble beast can dodge the shot that is aimed at it.
    restricts: dodge
    holds: implies(dodge, any(aim[beast] and nimble[beast] for beast in beasts))
  - id: 2
    says: A beast falls to a shot that is stronger than its hide.
    decides: falls[beast]
    value: aim[beast] and bow > hide[beast]
  - id: 3
    says: A dodge takes 2 off the shot.
    decides: falls[beast]
    when: dodge
    value: aim[beast] and bow - 2 > hide[beast]
    overrides: 2

outcome:
  - falls
  - {name: catch, value: "sum(meat[beast] for beast in beasts if falls[beast])"}
goals:
  hunter: [max catch]

laws:
  - {says: At most one beast falls., holds: "sum(falls[beast] for beast in beasts) <= 1"}
rulings:
  - {name: A hide stops its equal, bow: 2, beasts: [{hide: 2}], expect: {values: [0]}}
rule_sets:
  - {name: first}
  - name: second
    says: A dodge is worth less.
    replace:
      - {id: 3, says: A dodge takes 1 off the shot., when: dodge, value: "aim[beast] and bow - 1 > hide[beast]"}
