# It makes the usual assignment, lethal damage to one victim after another, illegal.
game: mtg
add:
  - id: house.1
    says: A creature assigns no more to one creature that it fights than 1 more than to another that is still there.
    restricts: assignment[creature, step]
    holds: >
      all(assignment[creature, step][a] <= assignment[creature, step][b] + 1
          for a in opponents[creature] for b in opponents[creature] if may_assign[creature, b, step])
