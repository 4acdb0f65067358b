# What in this deck list beats the other player's Active, and how often? The cards are invented.
#   cardproof ask examples/pokemon/deck-against-active.yaml --cards examples/pokemon
game: pokemon
each: deck.txt
attacker:
  active: $card
defender:
  active: {card: Thornelk ex CIN 1, name: Target, attached: [Iron Sash CIN 8], damage: 30}
attack: any
ask: {odds: 'knocked_out["Target"]'}
