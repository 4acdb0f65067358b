game: mtg
says: It takes 25 commander damage to lose.
replace:
  - id: 704.6c
    says: A player who has been dealt 25 or more combat damage by one commander loses.
    when: any(commander_total[name] >= 25 for name in commanders)
    value: true
