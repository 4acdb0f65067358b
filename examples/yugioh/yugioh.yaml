defines: yugioh
title: Yu-Gi-Oh! damage calculation
source: The Yu-Gi-Oh! rulebook on monster battles, in our own words
note: One attack, with no card effects but piercing. The rule ids are ours.
sides: [you, opponent]

kinds:
  - {name: monster, labels: attacker, lists: defenders}
  - {name: defender, lists: defenders}
  - {name: player, labels: [you, opponent]}

keys:
  - {name: attack, of: monster, type: count, required: true, means: Its ATK.}
  - {name: defence, of: defender, type: count, means: Its DEF.}
  - {name: position, of: defender, type: [attack, defence], means: Its battle position.}
  - {name: piercing, of: monster, type: flag, means: It inflicts piercing battle damage.}
  - {name: life, of: player, type: 1.., default: 8000, means: Life Points before the attack.}

steps: [declaration, damage calculation, end of the damage step]

choices:
  - {name: target, by: you, step: declaration, among: defender, shape: one, means: The monster that is attacked.}

facts:
  - {name: stance, type: [direct, attack, defence], step: declaration, means: What the attack meets.}
  - {name: margin, type: number, step: damage calculation, means: How far the attacker's ATK exceeds what it meets.}
  - {name: damage, of: player, type: count, step: damage calculation, means: The battle damage that it takes.}
  - {name: destroyed, of: monster, type: flag, step: end of the damage step, means: It is destroyed by battle.}

rules:
  - id: direct
    says: With no monster in its way, an attack is direct.
    decides: stance
    value: direct
  - id: battle
    says: Otherwise it meets its target, in that monster's position.
    decides: stance
    when: any(true for it in defenders)
    value: '"defence" if any(target[it] and position[it] == "defence" for it in defenders) else "attack"'
    overrides: direct
  - id: margin
    says: The attacker's ATK is set against its target's ATK in attack position, and against its DEF in defence position.
    decides: margin
    value: attack["attacker"] - sum(attack[it] if stance == "attack" else defence[it] for it in defenders if target[it])
  - id: damage
    says: Whoever has the lower number takes the difference as damage.
    decides: damage[player]
    value: max(0, margin if player == "opponent" else -margin)
  - id: shielded
    says: A monster in defence position keeps all damage from its controller.
    decides: damage[player]
    when: player == "opponent" and stance == "defence"
    value: 0
    overrides: damage
  - id: piercing
    says: An attacker with piercing inflicts the difference even so.
    decides: damage[player]
    when: player == "opponent" and stance == "defence" and piercing["attacker"]
    value: max(0, margin)
    overrides: shielded
  - id: survives
    says: A monster survives unless a rule destroys it.
    decides: destroyed[monster]
    value: false
  - id: beaten
    says: A target with the lower number is destroyed.
    decides: destroyed[monster]
    when: monster in defenders and target[monster] and margin > 0
    value: true
    overrides: survives
  - id: repelled
    says: An attacker with the lower number is destroyed by a target in attack position, and by no other.
    decides: destroyed[monster]
    when: monster == "attacker" and stance == "attack" and margin < 0
    value: true
    overrides: survives
  - id: tie
    says: Two monsters in attack position with the same ATK destroy each other, unless that ATK is 0.
    decides: destroyed[monster]
    when: stance == "attack" and margin == 0 and attack["attacker"] > 0 and (monster == "attacker" or target[monster])
    value: true
    overrides: survives

outcome:
  - damage
  - destroyed
  - {name: life_left, of: player, value: "max(0, life[player] - damage[player])"}
  - {name: kills, value: "sum(destroyed[it] for it in defenders)"}

goals:
  you:
    - max life_left["opponent"] == 0
    - min life_left["you"] == 0
    - max kills - destroyed["attacker"]
    - max damage["opponent"] - damage["you"]

laws:
  - says: At most one player takes battle damage.
    holds: damage["you"] == 0 or damage["opponent"] == 0
  - says: No monster is destroyed by one with 0 ATK.
    holds: implies(attack["attacker"] == 0, kills == 0)

rulings:
  - name: A wall that holds hurts the attacker's controller
    attacker: {attack: 1500}
    defenders: [{attack: 0, defence: 2000, position: defence}]
    cites: [damage, repelled]
    expect: {outcome: {damage: {you: 500}, destroyed: {attacker: false, D1: false}}}
  - name: Two monsters with 0 ATK both survive
    attacker: {attack: 0}
    defenders: [{attack: 0}]
    cites: tie
    expect: {outcome: {kills: 0, destroyed: {attacker: false}}}

rule_sets:
  - {name: standard, says: The rules of battle.}
