# Can I win this turn? The cards are invented.
#   cardproof ask examples/pokemon/turn.yaml --cards examples/pokemon
game: pokemon
turn: true
attacker:
  prizes: 2
  active: {card: Embercub CIN 2, attached: [2 Basic Fire Energy]}
  hand: [Cinderbear ex, Captain's Whistle, Basic Fire Energy, Iron Sash]
defender:
  active: Tidehulk ex
  bench: [Cairnfist, Thornelk ex]
ask: {best: ['max winner == "attacker"']}
