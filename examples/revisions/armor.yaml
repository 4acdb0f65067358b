game: mtg
says: Armor is a new keyword with a number.
keywords: [{name: armor, takes: number}]
add:
  - id: house.armor
    says: Armor N takes N off each hit.
    decides: incoming_damage[source, recipient, step]
    when: recipient in creatures and has[recipient, "armor"]
    value: max(0, usual - amount[recipient, "armor"])
    overrides: [510.2]
