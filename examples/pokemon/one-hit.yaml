# Which attackers in the format Knock Out Thornelk ex in one hit, whatever the coins? The cards are invented.
#   cardproof ask examples/pokemon/one-hit.yaml --cards examples/pokemon
game: pokemon
each: {format: standard}
attacker:
  active: $card  # with no Energy given, an attack's cost is not checked
defender:
  active: {card: Thornelk ex CIN 1, name: Target}
attack: any
ask: {best: ['max knocked_out["Target"]']}
