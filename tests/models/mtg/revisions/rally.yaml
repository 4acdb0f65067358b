# A creature's damage hangs on fights that it is not in.
game: mtg
replace:
  - id: 510.1a
    says: A creature assigns as much as its power, and an attacker 1 more while every attacker is blocked.
    value: max(0, current_power[creature, step]) + (creature in attackers and all(is_blocked[a] for a in attackers))
