game: mtg
attacker:
  life: 5
  battlefield: [Serra Angel attacks player, Grizzly Bears attacks player, Forest]
  hand: [Giant Growth]
defender:
  life: 5
  battlefield: [Shivan Dragon blocks Serra Angel, Mountain]
  could_have: [Shock, Lightning Bolt]
top: 3
