game: yugioh.yaml
attacker: {attack: 1900, piercing: true}
defenders:
  - {name: Knight, attack: 1600}
  - {name: Sheep, attack: 0, position: defence}
opponent: {life: 1800}
expect: {choices: {target: Sheep}, outcome: {life_left: {opponent: 0}}}
