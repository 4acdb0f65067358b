"""The invented attacks. Each function takes the game and the Attacking Pokémon."""

from itertools import combinations, combinations_with_replacement

from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, subsets
from tests.models.pokemon.turns.cards import Attack

NOT_ON_BENCH = "(Don't apply Weakness and Resistance for Benched Pokémon.)"


def attack(name, cost, printed, text):
    return lambda does: Attack(name, cost, printed, text, does)


TAP = Attack("Tap", "C", "20")
SHOVE = Attack("Shove", "CC", "50")
SLAM = Attack("Slam", "CCC", "90")


@attack(
    "Burn Off",
    "R",
    "40×",
    "You may discard any amount of Basic Energy from your Pokémon. This attack does 40 damage for each card you "
    "discarded in this way.",
)
def burn_off(g, me):
    for p in g.team(ATTACKER):
        g.discarded += g.discard(p, g.choose(subsets(p.cards("Basic Energy"))))
    g.hit(40 * g.discarded)


@attack(
    "Sleet Edge",
    "W",
    "30×",
    "You may discard any amount of Water Energy from your Pokémon. This attack does 30 damage for each card you "
    "discarded in this way.",
)
def sleet_edge(g, me):
    for p in g.team(ATTACKER):
        g.discarded += g.discard(p, g.choose(subsets([card for card in p.energy if g.has_energy(p, "W", [card])])))
    g.hit(30 * g.discarded)


@attack(
    "Spend",
    "C",
    "30×",
    "Discard any number of Basic Energy cards from your hand. This attack does 30 damage for each card you discarded "
    "in this way.",
)
def spend(g, me):
    for card in g.choose(subsets([card for card in g.player.hand if card.kind == "Basic Energy"])):
        g.discard_from_hand(card)
        g.discarded += 1
    g.hit(30 * g.discarded)


@attack("Ash Heap", "R", "20+", "This attack does 20 more damage for each Energy card in your discard pile.")
def ash_heap(g, me):
    g.hit(20 + 20 * sum(card.is_energy for card in g.player.discard))


@attack("Junk Toss", "C", "10+", "This attack does 30 more damage for each Item card in your discard pile.")
def junk_toss(g, me):
    g.hit(10 + 30 * sum(card.kind == "Item" for card in g.player.discard))


@attack("Full Fan", "P", "20×", "This attack does 20 damage for each card in your hand.")
def full_fan(g, me):
    g.hit(20 * len(g.player.hand))


@attack("Envy", "C", "30×", "This attack does 30 damage for each card in your opponent's hand.")
def envy(g, me):
    g.hit(30 * len(g.players[DEFENDER].hand))


@attack("Grudge", "DC", "30+", "This attack does 10 more damage for each Prize card your opponent has taken.")
def grudge(g, me):
    g.hit(30 + 10 * (6 - g.players[DEFENDER].prizes))


@attack("Sore Spot", "P", "10×", "This attack does 10 damage for each damage counter on this Pokémon.")
def sore_spot(g, me):
    g.hit(me.damage)


@attack("Crosscurrent", "WC", "10+", "This attack does 20 more damage for each Energy attached to both Active Pokémon.")
def crosscurrent(g, me):
    g.hit(10 + 20 * len(g.units(me) + g.units(g.foe)))


@attack("Rally", "C", "20×", "This attack does 20 damage for each of your Benched Pokémon.")
def rally(g, me):
    g.hit(20 * len(g.bench(ATTACKER)))


@attack(
    "Dead Weight",
    "C",
    "10+",
    "This attack does 30 more damage for each Colorless in your opponent's Active Pokémon's Retreat Cost.",
)
def dead_weight(g, me):
    g.hit(10 + 30 * g.retreat_cost(g.foe))


@attack(
    "Prey On",
    "D",
    "20+",
    "If your opponent's Active Pokémon is affected by a Special Condition, this attack does 60 more damage.",
)
def prey_on(g, me):
    g.hit(20 + 60 * bool(g.foe.conditions))


@attack("Haunt", "PC", "60", "Put 3 damage counters on your opponent's Benched Pokémon in any way you like.")
def haunt(g, me):
    g.hit(60)
    if g.bench(DEFENDER):
        for p in g.choose(combinations_with_replacement(g.bench(DEFENDER), 3)):
            g.attack_counters(p, 1)


@attack(
    "Rub It In", "D", "", "Put 2 damage counters on each of your opponent's Pokémon that has any damage counters on it."
)
def rub_it_in(g, me):
    for p in g.team(DEFENDER):
        g.attack_counters(p, 2 * bool(p.damage))


@attack(
    "Splash Over", "W", "40", f"This attack also does 30 damage to 1 of your opponent's Benched Pokémon. {NOT_ON_BENCH}"
)
def splash_over(g, me):
    g.hit(40)
    if g.bench(DEFENDER):
        g.hit(30, g.choose(g.bench(DEFENDER)))


@attack("Long Shot", "CC", "", f"This attack does 50 damage to 1 of your opponent's Pokémon. {NOT_ON_BENCH}")
def long_shot(g, me):
    g.hit(50, g.choose(g.team(DEFENDER)))


@attack(
    "Twin Darts",
    "PC",
    "",
    "This attack does 30 damage to 2 of your opponent's Pokémon. This attack's damage isn't affected by Weakness or "
    "Resistance, or by any effects on those Pokémon.",
)
def twin_darts(g, me):
    g.ignores = ("weakness and resistance", "effects")
    foes = g.team(DEFENDER)
    for p in g.choose(combinations(foes, min(2, len(foes)))):
        g.hit(30, p)


@attack("Tremor", "CC", "70", f"This attack also does 20 damage to each of your Benched Pokémon. {NOT_ON_BENCH}")
def tremor(g, me):
    g.hit(70)
    for p in g.bench(ATTACKER):
        g.hit(20, p)


@attack("Headlong", "C", "70", "This Pokémon also does 30 damage to itself.")
def headlong(g, me):
    g.hit(70)
    g.hit(30, me)


@attack("Pierce", "CC", "60", "This attack's damage isn't affected by any effects on your opponent's Active Pokémon.")
def pierce(g, me):
    g.ignores = ("effects",)
    g.hit(60)


@attack(
    "Last Bite",
    "DC",
    "",
    "Knock Out your opponent's Active Pokémon. If your opponent's Active Pokémon is Knocked Out in this way, this "
    "Pokémon does 80 damage to itself.",
)
def last_bite(g, me):
    if not g.shielded(g.foe):
        g.foe.doomed = True
        g.hit(80, me)


@attack("Go Together", "PC", "", "Both Active Pokémon are Knocked Out.")
def go_together(g, me):
    me.doomed, g.foe.doomed = True, not g.shielded(g.foe)


@attack(
    "Reel In",
    "C",
    "",
    "Switch in 1 of your opponent's Benched Pokémon to the Active Spot. This attack does 40 damage to the new Active "
    "Pokémon.",
)
def reel_in(g, me):
    if g.bench(DEFENDER) and not g.shielded(p := g.choose(g.bench(DEFENDER))):
        g.bring_up(p)
        g.hit(40)


@attack(
    "Bowl Over",
    "C",
    "30",
    "Switch out your opponent's Active Pokémon to the Bench. (Your opponent chooses the new Active Pokémon.)",
)
def bowl_over(g, me):
    g.hit(30)
    if g.bench(DEFENDER) and not g.shielded(g.foe):
        g.bring_up(g.choose(g.bench(DEFENDER), DEFENDER))


@attack("Hit and Hide", "C", "40", "Switch this Pokémon with 1 of your Benched Pokémon.")
def hit_and_hide(g, me):
    g.hit(40)
    if g.bench(ATTACKER):
        g.bring_up(g.choose(g.bench(ATTACKER)))


@attack("Parrot", "CC", "", "Choose 1 of your opponent's Active Pokémon's attacks and use it as this attack.")
def parrot(g, me):
    g.choose(each for each in g.foe.card.attacks if each is not parrot).run(g)


@attack(
    "Plunder",
    "CC",
    "40",
    "If your opponent's Pokémon is Knocked Out by damage from this attack, take 1 more Prize card.",
)
def plunder(g, me):
    g.more_prizes = 1
    g.hit(40)


@attack("Flare Out", "RC", "100", "Discard 2 Energy from this Pokémon.")
def flare_out(g, me):
    g.hit(100)
    g.discarded += g.discard(me, g.choose(g.payments(me, 2) or [me.energy]))


@attack("Pry", "C", "30", "Before doing damage, discard all Pokémon Tools from your opponent's Active Pokémon.")
def pry(g, me):
    if not g.shielded(g.foe):
        g.discarded += g.discard(g.foe, g.foe.tools)
    g.hit(30)


@attack("Raze", "DC", "40+", "You may discard a Stadium in play. If you do, this attack does 50 more damage.")
def raze(g, me):
    if g.stadium and g.may():
        g.discard_stadium()
        g.discarded += 1
    g.hit(40 + 50 * g.discarded)


@attack("Sting", "D", "20", "Your opponent's Active Pokémon is now Poisoned.")
def sting(g, me):
    g.hit(20)
    g.afflict(g.foe, "poisoned")


@attack("Singe", "R", "30", "Flip a coin. If heads, your opponent's Active Pokémon is now Burned.")
def singe(g, me):
    g.hit(30)
    if g.heads():
        g.afflict(g.foe, "burned")


@attack("Flurry", "C", "40×", "Flip 2 coins. This attack does 40 damage for each heads.")
def flurry(g, me):
    g.hit(40 * (g.heads() + g.heads()))


@attack("Wild Swing", "C", "80", "Flip a coin. If tails, this attack does nothing.")
def wild_swing(g, me):
    if g.heads():
        g.hit(80)


@attack("Sip", "W", "30", "Heal 30 damage from this Pokémon.")
def sip(g, me):
    g.hit(30)
    g.heal(me, 30)


@attack("Strip", "DC", "40", "Discard an Energy from your opponent's Active Pokémon.")
def strip(g, me):
    g.hit(40)
    if g.foe.energy and not g.shielded(g.foe):
        g.discarded += g.discard(g.foe, [g.choose(dict.fromkeys(g.foe.energy))])
