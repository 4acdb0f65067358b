"""The words in which a combat is told."""

from cardproof.plugin.writing import By, Catalogue

say = Catalogue(
    the_player="the player",
    # The summary
    summary="{sentences:sentences}",
    attack_declared="{clauses:semicolons}.",
    go_attacking=By("attackers", one="{attackers} attacks {target}", other="{attackers} attack {target}"),
    stay_home=By("attackers", one="{attackers} stays home", other="{attackers} stay home"),
    blocks_declared=By("blocks", none="No block is declared.", other="{blocks:commas}."),
    no_other_block="No other block is declared.",
    blocks="{blocker} blocks {attackers}",
    result="{player}; {deaths}.",
    player_takes=By(
        "damage", none="The defending player takes no damage", other="The defending player takes {damage} damage"
    ),
    player_takes_twice="The defending player takes {damage} damage ({first}, then {regular})",
    player_gets_poison="gets {poison} poison",
    player_loses=By("early", yes="loses in the first-strike step", no="loses"),
    deaths=By("dead", none="nothing dies", one="{dead} dies", many="{dead:count} permanents die", other="{dead} die"),
    are_buried=By("things", one="{things} goes to the graveyard.", other="{things} go to the graveyard."),
    lethal_back=By(
        "attackers",
        none="The counter-attack is then lethal.",
        one="The counter-attack is then lethal: {attackers} attacks.",
        other="The counter-attack is then lethal: {attackers} attack.",
    ),
    counter_attack_as_stated="the counter-attack is played by the rules in force, with the cards as they are stated",
    # The table
    column_step="Step",
    column_creature="Creature",
    column_recipient="Assigns to",
    column_assigned="Assigned",
    column_dealt="Dealt",
    # What rules add
    gets="{creature} gets {power:+}/{toughness:+}.",
    gains_keyword="{creature} gains {keyword}.",
    # Blocks
    is_blocked=By(
        "blockers",
        none="{attacker} is blocked though no blocker is left.",
        other="{attacker} is blocked by {blockers}.",
    ),
    blocks_too="{blocker} blocks {attacker} too.",
    cannot_block=By(
        "blockers",
        many="{blockers:count} creatures cannot block {attacker}.",
        other="{blockers} cannot block {attacker}.",
    ),
    order="{creature}'s damage assignment order is {order:commas}.",
    # Between the damage steps
    is_removed="{name} is removed.",
    is_now="{name} is now {power}/{toughness}.",
    is_now_with=By(
        "keywords",
        none="{name} is now {power}/{toughness}, with no keywords.",
        other="{name} is now {power}/{toughness}, with {keywords}.",
    ),
    strikes_no_more="{name} does not strike again.",
    no_regular_step="There is no regular damage step.",
    # Assigning damage
    strikes="{creature} strikes in this step.",
    has_damage=By(
        "amount", none="{creature} has no damage to assign.", other="{creature} has {amount} damage to assign."
    ),
    handed_over="Because of banding, the other player divides it: {shares}.",
    share="{share} to {recipient}",
    lethal_damage=By(
        "others",
        none="Lethal damage for {recipient} is {lethal}.",
        other="Lethal damage for {recipient} is {lethal}, counting the {others} that others assign to it.",
    ),
    assigns="{creature} assigns {share} to {recipient}.",
    held_back="{creature} cannot get damage past its blockers.",
    recipient_is_gone="{creature} cannot get damage to {recipient}, which is gone.",
    no_recipient="{creature} has nothing to assign it to.",
    # Raising and preventing it
    its_damage="{source}'s {share} damage to {recipient}",
    other_damage="The other {share}",
    that_damage="That damage",
    shield=By("recipient", player="The player's shield", other="{recipient}'s shield"),
    prevents_first="{shield} prevents {amount} of {source}'s damage before it is raised.",
    prevents="{shield} prevents {amount} of {source}'s damage.",
    becomes="{damage} becomes {amount}.",
    is_prevented="{damage} is prevented.",
    is_dealt_as="{damage} is dealt as {amount}.",
    # Dealing it
    deals="{source} deals {amount} to {recipient}.",
    deals_poison="{source} deals {amount} to {recipient}, as poison.",
    deals_counters="{source} deals {amount} to {recipient}, as -1/-1 counters.",
    toxic="{source} also gives {poison} poison.",
    lifelink="{source} gains the {side} {gain} life.",
    # Its results
    life_total="The {side} is at {life} life.",
    poison_total="The defender has {poison} poison.",
    commander_total="The defender has taken {damage} commander damage from {name}.",
    dies="{name} dies.",
    keeps_loyalty="{name} survives with {loyalty} loyalty.",
    survives=By(
        "marked", none="{name} survives with no damage marked.", other="{name} survives with {marked} damage marked."
    ),
    survives_shrunk=By(
        "marked",
        none="{name} survives with no damage marked, and its toughness down to {toughness}.",
        other="{name} survives with {marked} damage marked, and its toughness down to {toughness}.",
    ),
    defender_loses="The defender loses.",
    attacker_loses="The attacker loses.",
    # Abilities
    the_side="the {side}",
    applies="“{line}” applies to {things}.",
    applies_no_more="“{line}” no longer applies to {things}.",
    holds="“{line}” is in force.",
    holds_no_more="“{line}” is no longer in force.",
    triggers=By("things", none="{name} triggers: “{line}”", other="{name} triggers, targeting {things}: “{line}”"),
    does_not_resolve="The ability of {name} does not resolve.",
    takes_mode="{name} takes mode {mode}.",
    aims="{name} targets {things}.",
    picks="For {name}, the pick is {things}.",
    consents=By("does", yes="The {side} does what {name} allows.", no="The {side} declines what {name} allows."),
    enters=By("is_attacking", yes="{name} enters attacking.", no="{name} enters."),
    returns=By("counters", none="{name} returns.", other="{name} returns with a {counters} counter."),
    aside="Away from the fight: {words}.",
    gets_counters=By("number", one="{name} gets a {kind} counter.", other="{name} gets {number} {kind} counters."),
    loses_counters=By("number", one="{name} loses a {kind} counter.", other="{name} loses {number} {kind} counters."),
    counters=By("number", one="{number} {kind} counter", other="{number} {kind} counters"),
    gains_life="The {side} gains {amount} life.",
    loses_life="The {side} loses {amount} life.",
    gets_poison="The {side} gets {amount} poison.",
    is_altered=By(
        "change",
        tap="{name} is tapped.",
        untap="{name} is untapped.",
        remove_from_combat="{name} is removed from combat.",
        regenerate="{name} gets a regeneration shield.",
        freeze="{name} is not to untap in its controller's next untap step.",
        other="{name} becomes renowned.",
    ),
    leaves=By(
        "way",
        to_hand="{name} returns to its owner's hand.",
        to_library="{name} goes to its owner's library.",
        other="{name} is exiled.",
    ),
    is_saved="Umbra armor saves {name}, and its damage is removed.",
    are_gone=By("gone", one="{gone} leaves the battlefield.", other="{gone} leave the battlefield."),
    are_in_hand=By("gone", one="{gone} returns to its owner's hand.", other="{gone} return to their owners' hands."),
    are_back=By("back", one="{back} comes back.", other="{back} come back."),
    lives_at_the_end="Life ends at {lives}.",
    life_of="{life} for the {side}",
    # Spells and activated abilities
    casts="The {side} casts {what} {when}.",
    activates="The {side} activates {what} {when}.",
    equips="The {side} equips {what} {when}.",
    aimed="{name}{on}",
    equipped="{things} with {name}",
    used="{name}{how}",
    timed="{when}{chance}",
    times=By("times", one="{what}", other="{what} It does so {times} times."),
    ability_of=By("number", one="{name}", other="ability {number} of {name}"),
    how=By("details", none="", other=" ({details:commas})"),
    as_way="{way}",
    in_mode="mode {mode}",
    for_x="X = {x}",
    paying="paying {mana}",
    on=By("things", none="", other=" on {things}"),
    when=By(
        "when",
        main="in the main phase",
        attacks="after attackers are declared",
        blocks="after blockers are declared",
        damage="after combat damage",
        **{"before attacks": "at the beginning of combat", "first strike": "after first-strike damage"},
    ),
    chance=By("chance", empty="", opponents=", in response", own_only=", with its own still on the stack"),
    is_cast="The {side} casts {what}.",
    is_activated="The {side} activates {what}: “{line}”",
    is_countered="{name} is countered.",
    ability_is_countered="The ability of {name} is countered.",
    spell_does_not_resolve="{name} does not resolve, since it has no legal target left.",
    is_attached="{name} is attached to {host}.",
    gets_a_shield="The next {amount} damage to {name} is to be prevented.",
    regenerates="{name} regenerates: it is tapped and removed from combat, and its damage is removed.",
    hurts_most="Of the cards that the {side} could have, {name} is the one that does most.",
    none_hurts="No card that the {side} could have would do more for it here.",
    casts_back="In it the defender casts {spells}.",
    # Warnings
    stands_as_written=By(
        "is_sure",
        yes="The {what} by {who} stands as written, though it breaks {rule}",
        no="The {what} by {who} stands as written, though it may break {rule}",
    ),
    # Choices that a question gives
    is_to_pass="the {side} is to pass {when}",
    is_to_cast="the {side} is to cast {what} {when}",
    is_to_activate="the {side} is to activate {what} {when}",
    is_to_declare=By(
        "step", attacks="{name} is to be untapped, and attack", other="{name} is to be untapped, and block"
    ),
    is_to_equip="the {side} is to equip {what} {when}",
    casts_no_more=By("casts", none="the {side} is to cast nothing", other="the {side} is to cast nothing else"),
    casts_begin="the {side} casts nothing until {when}, where the question starts",
    cannot_be_cast="{choice}, but {why}",
    is_cast_already="{name} has been cast already",
    has_no_such_ability="{name} has no such ability",
    is_mistimed="it cannot be used at that time",
    is_out_of_reach="it cannot be paid for, or has no legal time or target",
    has_no_such_mode=By("modes", none="it has no modes", other="it has {modes} modes"),
    has_no_x="it has no X",
    has_fewer_targets=By("targets", none="it has no target", one="it has one target", other="it has {targets} targets"),
    is_to_pick=By("things", none="{name} is to take nothing", other="{name} is to take {things}"),
    is_to_consent=By("does", yes="what {name} allows is to be done", no="what {name} allows is to be declined"),
    is_to_apply="the effects on {source}'s damage to {recipient} are to apply in the order {names:commas}",
    is_to_order="the {side}'s triggers are to resolve in the order {names:commas}",
    blocked_if_allowed="{attackers} is blocked by {blockers} if the rules allow it",
    and_order_is_whole="{choice}, and lists each creature that it fights",
    but_blocks_otherwise=By(
        "attackers",
        none="{choice}, but the scenario has it block nothing",
        other="{choice}, but the scenario has it block {attackers}",
    ),
)

ATTACKS = Catalogue(
    given=By("value", none="{attacker} is to stay home", other="{attacker} is to attack {value}"),
    otherwise="the scenario has it attack {target}",
    is_home="the scenario has it stay home",
)
BLOCKS = Catalogue(
    given=By("value", none="{blocker} is to block nothing", other="{blocker} is to block {value}"),
    twice="it can block each only once",
)
ORDER = Catalogue(
    given=By(
        "value",
        none="{creature}'s damage assignment order is empty",
        other="{creature}'s damage assignment order is {value:commas}",
    ),
    **dict.fromkeys(("twice", "strangers"), "it must list each creature that it fights once"),
)
ASSIGN = Catalogue(
    given=By(
        "value",
        none="{creature} assigns nothing in the {step} step",
        other="{creature} assigns {value} in the {step} step",
    ),
    share="{number} to {option}",
    strangers="it neither fights nor attacks {strangers:or}",
)
PREVENT, PREVENT_FIRST = (
    Catalogue(
        given=By(
            "value",
            none=f"{{recipient}}'s shield prevents nothing {when}",
            other=f"{{recipient}}'s shield prevents {{value}} {when}",
        ),
        share="{number} from {option}",
        strangers=strangers,
        no_shield="it has no shield",
    )
    for when, strangers in (
        ("in the {step} step", "it does not fight {strangers:or}"),
        ("before damage is raised in the {step} step", "no raised damage comes to it from {strangers:or}"),
    )
)
