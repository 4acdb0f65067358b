game: yugioh.yaml
says: A house rule that forgets about piercing.
add:
  - id: thick-walls
    says: A monster in defence position with 2000 DEF or more keeps all damage from its controller.
    decides: damage[player]
    when: player == "opponent" and stance == "defence" and any(target[it] and defence[it] >= 2000 for it in defenders)
    value: 0
    overrides: damage
