# This revision has a mistake in it, on purpose. The new rule overrides the general rule, 801.4, but its author forgot
# that a face-down card may not stay: the two rules disagree on a face-down fortress.
# Try: cardproof check duelmasters examples/revisions/fortresses-stand.yaml
game: duelmasters
name: fortresses-stand
says: Under the old rules, an uncovered fortress stays in the battle zone.
base: 2022-04-07
add:
  - id: house.1
    says: A fortress stays in the battle zone when it is uncovered.
    decides: may_stay[card]
    when: type[card] == "fortress"
    value: true
    overrides: [801.4]
