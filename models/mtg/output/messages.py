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
    blocks="{blocker} blocks {attackers}",
    result="{player}; {deaths}.",
    player_takes=By(
        "damage", none="The defending player takes no damage", other="The defending player takes {damage} damage"
    ),
    player_takes_twice="The defending player takes {damage} damage ({first}, then {regular})",
    player_gets_poison="gets {poison} poison",
    player_loses=By("early", yes="loses in the first-strike step", no="loses"),
    deaths=By("dead", none="nothing dies", one="{dead} dies", many="{dead:count} permanents die", other="{dead} die"),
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
    # Choices that a question gives
    is_to_attack="{attacker} is to attack {target}",
    is_to_stay="{attacker} is to stay home",
    but_attacks_otherwise="{choice}, but the scenario has it attack {target}",
    is_to_block=By("attackers", none="{blocker} is to block nothing", other="{blocker} is to block {attackers}"),
    but_blocks_twice="{choice}, but it can block each only once",
    but_blocks_otherwise=By(
        "attackers",
        none="{choice}, but the scenario has it block nothing",
        other="{choice}, but the scenario has it block {attackers}",
    ),
    blocked_if_allowed="{attackers} is blocked by {blockers} if the rules allow it",
    given_order=By(
        "order",
        none="{creature}'s damage assignment order is empty",
        other="{creature}'s damage assignment order is {order:commas}",
    ),
    but_order_misfits="{choice}, but it must list each creature that it fights once",
    and_order_is_whole="{choice}, and lists each creature that it fights",
    given_assignment=By(
        "shares",
        none="{creature} assigns nothing in the {step} step",
        other="{creature} assigns {shares} in the {step} step",
    ),
    but_out_of_reach="{choice}, but it neither fights nor attacks {strangers:or}",
    share_from="{share} from {source}",
    shield_stops=By(
        "shares", none="{recipient}'s shield prevents nothing", other="{recipient}'s shield prevents {shares}"
    ),
    given_prevention="{prevention} in the {step} step",
    given_prevention_first="{prevention} before damage is raised in the {step} step",
    but_no_fight="{choice}, but it does not fight {strangers:or}",
    but_no_shield="{choice}, but it has no shield",
    but_nothing_raised="{choice}, but no raised damage comes to it from {strangers:or}",
)
