# As in Two-Headed Giant. Try: cardproof diff mtg 2024-11-08 examples/revisions/poison-at-15.yaml
game: mtg
name: poison-at-15
says: Poison is lethal at 15 counters instead of 10.
base: 2024-11-08
replace:
  - id: 704.5c
    says: A player with fifteen or more poison counters loses.
    when: poison_total[step] >= 15
    value: true
