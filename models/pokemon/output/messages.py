"""The words in which an attack is told."""

from cardproof.plugin.writing import By, Catalogue

say = Catalogue(
    counters=By("number", one="1 counter", other="{number} counters"),
    prizes=By("number", one="1 Prize", other="{number} Prizes"),
    # The summary
    summary="{clauses:semicolons}.",
    attack_fails="The attack fails",
    attack_undeclared="The attack cannot be declared",
    confusion_costs="Confusion costs {attacker} {harm} HP",
    attack_does_nothing="The attack does nothing",
    takes=By("damage", none="{name} takes no damage", other="{name} takes {damage} damage"),
    knock_outs=By("names", one="{names} is Knocked Out", other="{names} are Knocked Out"),
    leaves_play="{name} leaves play",
    winner=By("winner", draw="the game is a draw", other="the {winner} wins"),
    prize_takers="{takers}",
    prize_taker="the {side} takes {prizes}",
    # The table
    column_pokemon="Pokémon",
    stage=By(
        "stage",
        base="Base",
        attacker="Attacker's effects",
        weakness="Weakness",
        resistance="Resistance",
        late="Attacker's effects",
        defender="Defender's effects",
        final="Final",
    ),
    column_hp="HP left",
    # Declaring the attack
    the_attack="the attack",
    declares=By("can", yes="{attacker} declares {attack}.", no="{attacker} cannot declare {attack}."),
    effect_coin=By(
        "heads", yes="The coin for {effect} is heads.", no="The coin for {effect} is tails, so the attack fails."
    ),
    confusion_coin=By("heads", yes="The coin for Confusion is heads.", no="The coin for Confusion is tails."),
    confusion_harm="{attacker} loses {harm} HP.",
    own_coin=By("heads", yes="The attack's own coin is heads.", no="Its coin is tails."),
    condition_unmet="Its condition is not met.",
    # Damage
    coins="The coins give {heads} heads and {tails} tails.",
    base_damage="The base damage to {name} is {damage}.",
    attackers_effects=By(
        "changes",
        yes="With {effects}, the damage to {name} becomes {damage}.",
        no="With {effects}, the damage to {name} stays {damage}.",
    ),
    defenders_effects=By(
        "changes",
        yes="With {effects}, the damage to {name} becomes {damage}.",
        no="Even with {effects}, the damage to {name} stays {damage}.",
    ),
    effect="{effect} ({amount:+})",
    weakness_or_resistance=By(
        "changes",
        yes="With {stage}, the damage to {name} becomes {damage}.",
        no="Ignoring {stage}, the damage to {name} stays {damage}.",
    ),
    damage_becomes="The damage to {name} becomes {damage}.",
    all_prevented="All of it is prevented: {name} takes no damage.",
    final_damage=By("damage", none="{name} takes no damage.", other="{name} takes {damage} damage."),
    # Other effects
    option=By("taken", yes="The attacker takes the option.", no="The attacker leaves the option."),
    unaffected="{name} is not affected.",
    counters_go=By("number", one="1 counter goes on {name}.", other="{number} counters go on {name}."),
    heals="{name} heals {amount}.",
    discarded="{card} is discarded from {name}.",
    goes_back="{name} goes back to the {zone}.",
    strikes_back="{name} puts {counters} on {attacker}.",
    # Knock Outs
    no_hp="{name} has no HP left.",
    hp_left="{name} has {hp} HP left.",
    knock_out_begins="The Knock Out procedure begins.",
    knocked_out="{name} is Knocked Out.",
    takes_prizes="The {side} takes {prizes}.",
    promotes=By("can", yes="The {side} promotes a Benched Pokémon.", no="The {side} has no Benched Pokémon."),
    win_conditions=By(
        "ours",
        one="The attacker meets 1 win condition and the defender {theirs}, so {verdict}.",
        other="The attacker meets {ours} win conditions and the defender {theirs}, so {verdict}.",
    ),
    verdict=By("winner", draw="it is a draw", other="the {winner} wins"),
    # Choices that a question gives
    given_action="action {number} is to {deed}",
    to_do=By(
        "verb",
        retreat="retreat",
        end="end the turn",
        any_attack="attack",
        attack="use {name}",
        evolve="evolve into {name}",
        other="{verb} {name}",
    ),
    given_pick=By(
        "key",
        on="{what} goes to {value}",
        bench_targets="the Bench damage of {what} goes to {value}",
        spread="{what} puts counters: {value}",
        counters="{what} takes counters: {value}",
        cards="{what} moves {value}",
        discard="{what} discards {value}",
        mode="{what} does its option {value}",
        copies="{what} is used as {value}",
        attacker="the attacker promotes {value}",
        defender="the defender promotes {value}",
        **{"from": "{what} takes from {value}"},
    ),
    given_option=By("value", yes="the option of {what} is taken", no="the option of {what} is left"),
    the_retreat="the retreat",
    the_promotion="the promotion",
    the_ending="the end of the turn",
    the_checkup="Pokémon Checkup",
    nothing="nothing",
    so_many="{number} {name}",
    so_many_on="{number} on {name}",
    but="{choice}, but {why}",
    given_coins_of="for {what}, {choice}",
    no_option="{names:or} is no option there",
    not_in_hand="it is not in the attacker's hand",
    too_few_copies="the hand has no more of it",
    done_already="that may be done only once in a turn",
    turn_is_over="the turn is over by then",
    cannot_be_done="nothing on this board allows that",
    cannot_attack_so="no Pokémon that could be Active can pay for it, or 'attack' names another",
    no_choice="This is no choice here, or makes no difference, and is ignored: {choice}.",
    left_out="This changes nothing that the answer looks at, and is passed over: {choice}.",
    given_coin="coin {number} is {side}",
    but_fewer_coins=By(
        "coins", none="{choice}, but no coin is to be flipped", other="{choice}, but at most {coins} can be flipped"
    ),
)

OPTIONAL = Catalogue(
    given=By("value", yes="optional action {number} is taken", no="optional action {number} is not taken"),
    extra=By("count", none="the attack has none", other="the attack has {count}"),
)
DISCARD = Catalogue(
    given=By("number", one="{value} is discarded", other="{value} is discarded as number {number}"),
    extra=By("count", none="the attack has no such pick", other="the attack has {count} such pick"),
    strangers="the attack discards no card of its kind",
)
BENCH_TARGETS = Catalogue(
    given=By("value", none="the Bench damage goes to no Pokémon", other="the Bench damage goes to {value}"),
    twice="the targets must be different Pokémon",
    strangers="it cannot go to {strangers:or}",
    hits_all="it goes to all of {names}",
)
SPREAD = Catalogue(
    given=By("value", none="the spread puts no counters", other="the spread puts {value}"),
    share="{number} on {option}",
    strangers="the attack spreads none on {strangers:or}",
)
