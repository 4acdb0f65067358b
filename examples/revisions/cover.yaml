game: mtg
says: Blockers take cover.
add:
  - id: house.cover
    says: A blocker is dealt 1 less damage by each hit.
    decides: incoming_damage[source, recipient, step]
    when: recipient in blockers
    value: max(0, usual - 1)
    overrides: [510.2]
rulings:
  retire:
    - damage on an indestructible blocker still counts in the second step
    - only damage that gets through a shield withers and gains life
  add:
    - name: cover stops one point of deathtouch
      cites: [house.cover]
      attackers: [1/1 deathtouch]
      blockers: [0/1]
      expect: {outcome: {kills: 0}}
