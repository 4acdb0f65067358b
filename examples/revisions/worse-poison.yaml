game: pokemon
base: modern
says: Poison is as bad as Burn.
replace:
  - id: checkup.counters
    says: At Pokémon Checkup, Poison places 2 damage counters, and so does Burn.
    value: 2 if condition == "poisoned" else usual
