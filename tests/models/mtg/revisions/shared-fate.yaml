# It ties the fights together by a threshold of its own.
game: mtg
base: 2010-07-16
add:
  - id: house.1
    says: If the attackers assign 2 or more to the player in a step, no blocker dies in it.
    decides: dies[permanent, step]
    when: permanent in blockers and sum(assigned[a, "player", step] for a in attackers) >= 2
    value: false
    overrides: [704.5g, 704.5h, 704.5f]
