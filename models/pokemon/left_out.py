"""What a board's model leaves out. Each ends the sentence "It leaves out ...", and is a key until it is shown."""

from cardproof.plugin.writing import By, Catalogue

left_out = Catalogue(
    # What the question does not give
    pile_not_given=By(
        "pile",
        HAND="{heap}, which {source} asks for and 'hand' would give",
        other="{heap}, which {source} asks for and 'discard' would give",
    ),
    key_not_given=By(
        "key",
        tags="the stage of {name}, which {source} asks for and 'tags' would give",
        types="the type of {name}, which {source} asks for and 'types' would give",
        retreat="the Retreat Cost of {name}, which {source} asks for and 'retreat' would give",
        other="the Energy of {name}, which {source} asks for and {key!r} would give",
    ),
    not_assumed="\"{words}\", which {source} asks about and 'assume' would settle",
    lately="{event} in this turn",
    played_earlier="played earlier in this turn",
    order_of_arrival="whether {source} works, which hangs on what came into play first",
    # What comes before or after a single attack
    unused=By(
        "is_played_in_a_turn",
        yes="{sources}, which could be used before the attack and change what is Knocked Out, "
        "as 'turn: true' would work out",
        no="{sources}, which could be used before the attack and change what is Knocked Out",
    ),
    threat=By(
        "is_checkup",
        yes="Pokémon Checkup, where {what} could take a Knock Out",
        no="the end of the turn, where {what} could take a Knock Out",
    ),
    condition_on=By("condition", poisoned="the Poison on {name}", burned="the Burn on {name}"),
    condition_from=By("condition", poisoned="the Poison from {source}", burned="the Burn from {source}"),
    benching="the Pokémon that {source} could bench in time",
    # What no rule plays
    order_of_survival="whether a Pokémon that survives at 10 HP does so before or after the attack's other effects",
    further_knock_out="a Knock Out that follows from another",
    further_promotion="a promotion that follows from another",
    last_promotion="the HP that a last promotion could take away",
    overfull_bench="discarding from a Bench that has become too large",
    spare_tools="discarding the Tools that a Pokémon can no longer hold",
    earlier_stages="the cards that {name} evolved from, which text counts",
    hand_size="the size of a hand after {source}",
)
