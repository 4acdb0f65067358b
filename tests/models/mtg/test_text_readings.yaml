# Lines of invented cards, all called Zed, each with how it is read.

# Who
- text: Wolves and Werewolves you control have menace.
  reading: Each wolf or werewolf you control has menace.
- text: Nontoken, nonblack creatures your opponents control get -1/-0.
  reading: Each non-token non-black creature the opponent controls gets -1/+0.
- text: Each other attacking or blocking creature with power 2 or less has first strike.
  reading: Each other attacking or blocking creature with power at most 2 has first strike.
- text: Each untapped creature you control gets +0/+2 as long as it's not attacking.
  reading: Each untapped creature you control (where this one is not attacking) gets +0/+2.
- text: Equipped creature gets +1/+0 for each other creature you control.
  reading: The one it is attached to gets +(one for each creature you control (where it is not so that this one
    is the one it is attached to))/+0.

# Conditions and amounts
- text: As long as you control an artifact and an enchantment, Zed has deathtouch.
  reading: 'While there is some artifact you control and there is some enchantment you control: it has deathtouch.'
- text: During your turn, Zed gets +2/+0.
  reading: 'While it is your turn: it gets +2/+0.'
- text: Enchanted creature gets +2/+2 as long as it's white. Otherwise, it can't block.
  reading: 'While the one it is attached to is white: the one it is attached to gets +2/+2. While it is not so
    that the one it is attached to is white: the one it is attached to can''t block.'
- text: Zed gets +2/+0 as long as there are four or more card types among cards in your graveyard.
  reading: 'While the number of card types among cards in your graveyard is at least 4: it gets +2/+0.'
- text: Zed gets -X/-X, where X is your life total.
  reading: It gets +(-1 times your life)/+(-1 times your life).
- text: Zed's power is equal to the number of Elves you control and its toughness is equal to that number plus
    1.
  reading: It has printed power one for each elf you control and has printed toughness one for each elf you control
    plus 1.
- text: Max speed — Zed has double strike.
  reading: 'While <not on the board: you have max speed>: it has double strike.'
- text: Zed enters with a +1/+1 counter on it if it was kicked.
  reading: 'It has (1 if <not on the board: it entered so (if it was kicked)>, else 0) +1/+1 counters from entering,
    unless its counters are given.'
- text: Enchanted creature has base power and toughness 0/2, has defender, and loses all other abilities.
  reading: The one it is attached to loses all abilities and has base power 0 and toughness 2 and has defender.

# Attacks, blocks and damage
- text: Zed can't attack or block alone.
  reading: It can attack only if the count of attacking permanent is at least 2; it can block only if the count
    of blocking permanent is at least 2.
- text: Zed can't attack unless defending player controls an Island.
  reading: 'While there is no island the defending player controls: it can''t attack.'
- text: Zed can't be blocked except by Walls and/or creatures with flying.
  reading: Each creature (where it is not so that this one is any wall or any creature with flying) can't block
    it.
- text: Zed can't be blocked except by three or more creatures.
  reading: It can't be blocked by fewer than 3.
- text: Zed can block only creatures with flying.
  reading: It can't block any creature without flying.
- text: Creatures with power less than Zed's power can't block it.
  reading: Each creature with power less than its power can't block it.
- text: All creatures able to block Zed do so.
  reading: Each creature blocks it if able.
- text: Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking
    you.
  reading: Each creature the opponent controls can attack you only for 2 mana.
- text: Prevent all combat damage that would be dealt to and dealt by enchanted creature.
  reading: Prevent all combat damage to the one it is attached to; prevent all combat damage from the one it is
    attached to.
- text: If a red source you control would deal damage to an opponent, it deals that much damage plus 2 instead.
  reading: Damage from any red permanent you control to the opponent is raised by 2.
- text: Creatures you control can't have -1/-1 counters put on them.
  reading: Each creature you control can't get -1/-1 counters.

# Pronouns
- text: Whenever Zed blocks or becomes blocked by a nonblack creature, destroy that creature at end of combat.
  reading: 'When it blocks any non-black creature or when it becomes blocked by any non-black creature: at end
    of combat [destroy the other party].'
- text: Whenever a creature attacks you, Zed deals 1 damage to it.
  reading: 'When any creature attacks you: it deals 1 damage to that one.'
- text: Whenever a Mole deals combat damage to a creature, tap that creature.
  reading: 'When any mole deals combat damage to any creature: tap the other party.'
- text: Whenever Zed deals combat damage to a player, that player sacrifices a creature of their choice.
  reading: 'When it deals combat damage to any player: the other party picking one creature the other party controls
    as #1, sacrifice #1.'
- text: Whenever a creature an opponent controls dies, that player loses life equal to its toughness.
  reading: 'When any creature the opponent controls dies: the controller of that one loses (the toughness of that
    one) life.'
- text: Whenever equipped creature attacks, another target creature gains flying until end of turn.
  reading: 'When the one it is attached to attacks: targeting one creature (where it is not so that this one is
    that one) as #1, for this turn #1 has flying.'
- text: Whenever Zed attacks, you may sacrifice another creature. If you do, it gets +2/+2 until end of turn.
  reading: 'When it attacks: you picking one other creature you control as #1, you may [sacrifice #1], if so [for
    this turn it gets +2/+2].'
- text: When Zed dies, create a 1/1 green Mole creature token for each +1/+1 counter on it.
  reading: 'When it dies: you create (the number of +1/+1 counters on it) 1/1 green mole creature token.'
- text: Whenever a land enters, Zed deals 1 damage to any target. If that land is a Mountain, you gain 1 life.
  reading: 'When any land enters: targeting one creature or player or planeswalker as #1, it deals 1 damage to
    #1; if that one is a mountain [you gain 1 life].'

# Sentences together
- text: Whenever Zed attacks, if you control a Wall, each opponent loses 2 life and you gain that much life.
  reading: 'When it attacks: if there is some wall you control, the opponent loses 2 life; you gain 2 life.'
- text: Whenever Zed attacks, defending player loses 2 life unless they pay {1}.
  reading: 'When it attacks: the defending player may [pay {1}], if not [the defending player loses 2 life].'
- text: Whenever Zed attacks, you may sacrifice an artifact or discard a card. If you do, you gain 1 life.
  reading: 'When it attacks: you picking one artifact you control as #1, you may [sacrifice #1], if so [you gain
    1 life], if not [you may, provided that <not on the board: it is possible to discard a card>, [away from the
    fight (discard a card)], if so [you gain 1 life]].'
- text: Whenever Zed blocks, sacrifice it. If you do, it deals 2 damage to each attacking creature.
  reading: 'When it blocks: if it is on the battlefield [sacrifice it; it deals 2 damage to each attacking creature].'
- text: When Zed dies, put a +1/+1 counter on target creature. If that creature is a Mole, put two +1/+1 counters
    on it instead.
  reading: 'When it dies: targeting one creature as #1, if #1 is a mole [put 2 +1/+1 counters on #1], otherwise
    [put 1 +1/+1 counter on #1].'
- text: 'When Zed dies, choose one —

    • You gain 2 life.

    • Target creature gets -1/-1 until end of turn.'
  reading: 'When it dies: targeting one creature as #1, choose [you gain 2 life] or [for this turn #1 gets -1/-1].'
- text: Whenever you attack with two or more creatures, create a tapped and attacking 1/1 red Mole creature token
    with menace. Exile it at end of combat.
  reading: 'When any creature you control attacks while the count of attacking creature is at least 2 (once for
    all): you create 1 1/1 red mole creature token with menace, tapped, attacking; at end of combat [exile what
    was created].'
- text: Whenever one or more other creatures die, amass Orcs 1. This ability triggers only once each turn.
  reading: 'When any other creature dies (once for all): once a turn, you picking one army creature you control
    as #1, if there is no army creature you control [you create 1 0/0 black orc army creature token]; put 1 +1/+1
    counter on #1; for this turn #1 becomes orc as well.'
- text: You may exert Zed as it attacks. When you do, it gains lifelink until end of turn.
  reading: 'When it attacks: you may [away from the fight (exert ~)], if so [for this turn it has lifelink].'
- text: Moles you control have "Whenever this creature is dealt damage, it deals that much damage to target opponent."
  reading: 'Each mole you control has "when it is dealt damage: targeting one opponent as #1, it deals that much
    damage to #1".'
- text: Equip legendary creature {1}
  reading: 'For {1}, as a sorcery: targeting one legendary creature you control as #1, attach it to #1.'
