name: Wurm through the wall
game: mtg
attackers: [Wurm 7/7 green double strike trample, Angel 4/4 white flying lifelink]
blockers:
  - {name: Wall, power: 2, toughness: 3, keywords: [protection from green], blocks: Wurm}
  - {name: Ogre, power: 5, toughness: 2, colors: [red], blocks: Wurm}
defender: {life: 12}
