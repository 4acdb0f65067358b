game: mtg
add:
  - id: house.stampede
    says: An attacker with power 4 or more has trample.
    adds: has[creature, "trample"]
    when: creature in attackers and power[creature] >= 4
    value: true
  - id: house.charge
    says: A trampler gets +1/+0.
    adds: current_power[creature, step]
    when: has[creature, "trample"]
    value: 1
