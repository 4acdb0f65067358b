game: mtg
attackers: [Wurm 6/6 trample]
blockers: [Wall 0/4]
ask: {can: player_damage >= 3}
expect: {status: impossible}
