"""The invented Tools and Special Energy."""

from tests.models.pokemon.turns.board import DEFENDER
from tests.models.pokemon.turns.cards import ANY_TYPE, special_energy, trainer
from tests.models.pokemon.turns.wording import AFTER, BEFORE

HOLDER = "the Pokémon this card is attached to"
BY_DAMAGE = "Knocked Out by damage from an attack from your opponent's Pokémon"
PROVIDES = "As long as this card is attached to a Pokémon, it provides"


def tool(name, text, **hooks):
    trainer("Pokémon Tool", name, text, **hooks)


def last_gasp(g, me, p):
    if p is me and me.side == DEFENDER:
        return g.discard(me, me.tools)
    return False


def parting_shot(g, me):
    if me in g.felled:
        g.counters(g.attacking, 4)


tool(
    "Power Sash",
    f"Attacks used by {HOLDER} do 30 more damage to your opponent's Active Pokémon ex {BEFORE}.",
    deals=lambda g, me, p: 30 * (me is g.attacking and p.active and p.is_ex),
)
tool(
    "Bitter Cake",
    "Attacks used by the Poisoned Pokémon this card is attached to do 30 more damage to your opponent's Active "
    f"Pokémon {BEFORE}.",
    deals=lambda g, me, p: 30 * (me is g.attacking and p.active and "poisoned" in me.conditions),
    likes=("Leashling ex",),
)
tool(
    "Padded Coat",
    "The Basic Pokémon this card is attached to gets +30 HP.",
    hp=lambda g, me, p: 30 * (p is me and p.card.stage == 0),
)
tool(
    "Gilded Coat",
    f"If {HOLDER} doesn't have a Rule Box, it gets +40 HP, and if it is {BY_DAMAGE}, that player takes 1 more Prize "
    "card. (Pokémon ex, Pokémon V, etc. have Rule Boxes.)",
    hp=lambda g, me, p: 40 * (p is me and not p.is_ex),
    prizes=lambda g, me, p: p is me and not p.is_ex and p in g.felled,
)
tool(
    "Underdog Vest",
    f"If you have more Prize cards remaining than your opponent, {HOLDER} takes 30 less damage from attacks from your "
    f"opponent's Pokémon {AFTER}.",
    takes=lambda g, me, p: -30 * (p is me and me.side == DEFENDER and g.is_behind(DEFENDER)),
)
tool(
    "Spiked Hat",
    f"If {HOLDER} is in the Active Spot and is damaged by an attack from your opponent's Pokémon (even if it is "
    "Knocked Out), put 2 damage counters on the Attacking Pokémon.",
    damaged=lambda g, me: g.counters(g.attacking, 2),
)
tool(
    "Parting Gift",
    f"If {HOLDER} is {BY_DAMAGE}, put 4 damage counters on the Attacking Pokémon.",
    knocked_out=parting_shot,
)
tool(
    "Last Gasp",
    f"If {HOLDER} has full HP and would be {BY_DAMAGE}, it is not Knocked Out, and its remaining HP becomes 10. Then, "
    "discard this card.",
    survives=last_gasp,
)
tool(
    "Skates",
    f"The Retreat Cost of {HOLDER} is Colorless less. If that Pokémon's remaining HP is 30 or less, it has no Retreat "
    "Cost.",
    retreat=lambda g, me, p: -(p is me),
    free_retreat=lambda g, me, p: p is me and g.remaining(p) <= 30,
)
tool(
    "Visor",
    "The Basic Pokémon this card is attached to has no Weakness.",
    no_weakness=lambda g, me, p: p is me and p.card.stage == 0,
)
tool(
    "Prism",
    "When the Tera Pokémon this card is attached to uses an attack, that attack costs 1 Energy less. (The Energy can "
    "be of any type.)",
    any_energy_less=lambda g, me, p: p is me and "Tera" in p.card.tags,
    likes=("Skywyrm ex", "Sparkmouse ex"),
)


tool(
    "Underdog Charm",
    f"If you have more Prize cards remaining than your opponent, attacks used by {HOLDER} cost Colorless less.",
    cost=lambda g, me, p: -(p is me and g.is_behind(me.side)),
    likes=("Gloomwisp",),
)


def rocket(g, me):
    if not me.active:
        g.bring_up(me)


special_energy(
    "Rocket Energy",
    f"{PROVIDES} Colorless Energy.  When you attach this card from your hand to 1 of your Benched Pokémon, switch that "
    "Pokémon with your Active Pokémon.",
    attached=rocket,
)
special_energy(
    "Fog Energy",
    f"{PROVIDES} Colorless Energy.    Prevent all effects of attacks used by your opponent's Pokémon done to {HOLDER}. "
    "(Existing effects are not removed. Damage is not an effect.)",
    stops_effects=lambda g, me, p: p is me,
)
special_energy(
    "Herbal Energy",
    f"{PROVIDES} Colorless Energy.The Pokémon this card is attached to recovers from being Asleep, Confused, or "
    "Paralyzed and can't be affected by those Special Conditions.",
    immune=lambda g, me, p: p is me and {"asleep", "confused", "paralyzed"},
)
special_energy(
    "Twin Energy",
    f"{PROVIDES} ColorlessColorless Energy.  The attacks of {HOLDER} do 10 less damage to your opponent's Pokémon "
    f"{BEFORE}.",
    provides=lambda g, me: "CC",
    deals=lambda g, me, p: -10 * (me is g.attacking),
)
special_energy(
    "Summit Energy",
    f"{PROVIDES} Colorless Energy.  If this card is attached to a Stage 2 Pokémon, this card provides every type of "
    "Energy but provides only 2 Energy at a time.",
    provides=lambda g, me: ANY_TYPE * 2 if me.card.stage == 2 else "C",
    likes=("Cinderking ex",),
)
# A deck holds one, and the generator deals no more, so its once-a-game limit never bites.
HEIRLOOM = special_energy(
    "Heirloom Energy",
    f"{PROVIDES} every type of Energy but provides only 1 Energy at a time.    If {HOLDER} is {BY_DAMAGE}, that player "
    "takes 1 fewer Prize card. This effect of your Heirloom Energy can't be applied more than once per game.",
    provides=lambda g, me: ANY_TYPE,
    prizes=lambda g, me, p: -(p is me and p in g.felled),
)

special_energy(
    "Comeback Energy",
    f"{PROVIDES} Colorless Energy.    If you have more Prize cards remaining than your opponent, and if this card is "
    "attached to an Evolution Pokémon that doesn't have a Rule Box (Pokémon ex, Pokémon V, etc. have Rule Boxes), "
    "this card provides every type of Energy but provides only 3 Energy at a time.",
    provides=lambda g, me: ANY_TYPE * 3 if g.is_behind(me.side) and me.card.stage and not me.is_ex else "C",
    likes=("Gloomwisp", "Cinderbear"),
)
