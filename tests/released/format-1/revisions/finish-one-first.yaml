# A legal assignment always remains: lethal damage to one creature after another, and the rest to the next.
game: mtg
name: finish-one-first
says: A house rule against spreading damage thinly.
base: 2024-11-08
add:
  - id: house.1
    says: A creature may assign less than lethal damage, other than none, to only one of the creatures that it fights.
    restricts: assignment[creature, step]
    holds: >
      sum(0 < assignment[creature, step][other] < lethal_damage[creature, other, step]
          for other in opponents[creature]) <= 1
