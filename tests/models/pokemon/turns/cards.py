"""An invented card has two faces: a pokemon-tcg-data record for cardproof to read, and Python for the player to run.

The Python is a set of hooks. `g` is the game, `me` the Pokémon with the Ability or the attached card (None for a
Stadium, an Item or a Supporter), and `p` the Pokémon that the hook is asked about.

    hp, deals, takes, cost, retreat, poison, prizes (g, me, p)     a number, summed over the cards at work
    locks, stops_damage, stops_effects, no_weakness, free_retreat,
    no_retreat, no_items, any_energy_less, survives, no_prizes     true if any card at work says so
    weakness, immune (g, me, p)                                    a type; some Special Conditions
    energy_attached (g, me, p), checkup (g, me)                    happen for every card at work
    damaged, knocked_out, played, moved_up, attached (g, me)       happen for the Pokémon's own cards
    use, use_often (g, me)                                         actions: once in the turn, and at will
    provides (g, me)                                               a Special Energy's units
    play (g, card)                                                 what an Item or a Supporter does
    this_turn                                                      more hooks, at work once the card is in `g.lasting`
    tools_off                                                      a flag of a Stadium
"""

from collections.abc import Callable
from dataclasses import dataclass, field

TYPES = {"R": "Fire", "W": "Water", "P": "Psychic", "D": "Darkness", "N": "Dragon", "C": "Colorless"}
ANY_TYPE = "*"
POOL = {}

EX_RULE = "Pokémon ex rule: When your Pokémon ex is Knocked Out, your opponent takes 2 Prize cards."
TERA_RULE = (
    "Tera: As long as this Pokémon is on your Bench, prevent all damage done to this Pokémon by attacks "
    "(both yours and your opponent's)."
)
TRAINER_RULES = {
    "Item": "You may play any number of Item cards during your turn.",
    "Supporter": "You may play only 1 Supporter card during your turn.",
    "Pokémon Tool": "Attach a Pokémon Tool to 1 of your Pokémon that doesn't already have a Pokémon Tool attached.",
    "Stadium": "You may play only 1 Stadium card during your turn. Put it into the Active Spot, and discard it if "
    "another Stadium comes into play. A Stadium with the same name can't be played.",
}


@dataclass(frozen=True)
class Attack:
    name: str
    cost: str
    printed: str
    text: str = ""
    does: Callable = None

    def run(self, g):
        if self.does:
            self.does(g, g.attacking)
        else:
            g.hit(int(self.printed))

    def record(self):
        return {"name": self.name, "cost": [TYPES[t] for t in self.cost], "damage": self.printed, "text": self.text}


@dataclass(eq=False, repr=False)
class Card:
    name: str
    kind: str
    record: dict
    hooks: dict = field(default_factory=dict)
    # The cards that give this one something to do, for the generator.
    likes: tuple = ()
    type: str = ""
    hp: int = 0
    stage: int | None = None
    parent: "Card" = None
    tags: tuple = ()
    weakness: str = ""
    resistance: str = ""
    retreat: int = 0
    attacks: tuple = ()

    def __post_init__(self):
        self.record = {"id": f"invented-{len(POOL) + 1}", "name": self.name, **self.record}
        POOL[self.name] = self

    def __repr__(self):
        return self.name

    @property
    def is_energy(self):
        return self.kind in ("Basic Energy", "Special Energy")


def pokemon(name, type, hp, /, *attacks, parent=None, tera=False, weak="", resists="", weight=1, **ability):
    """`weight` is the Retreat Cost. The other keywords are `ability=(name, text)`, its hooks, and `likes`."""
    stage = parent.stage + 1 if parent else 0
    tags = ("Tera",) * tera + ("ex",) * name.endswith(" ex")
    record = {
        "supertype": "Pokémon",
        "subtypes": [f"Stage {stage}" if stage else "Basic", *tags],
        "hp": str(hp),
        "types": [TYPES[type]],
        "evolvesFrom": parent and parent.name,
        "rules": [{"Tera": TERA_RULE, "ex": EX_RULE}[tag] for tag in tags],
        "attacks": [attack.record() for attack in attacks],
        "weaknesses": [{"type": TYPES[t], "value": "×2"} for t in weak],
        "resistances": [{"type": TYPES[t], "value": "-30"} for t in resists],
        "retreatCost": ["Colorless"] * weight,
        "convertedRetreatCost": weight,
    }
    if "ability" in ability:
        title, text = ability.pop("ability")
        record["abilities"] = [{"name": title, "text": text, "type": "Ability"}]
    record = {key: value for key, value in record.items() if value}
    likes = ability.pop("likes", ())
    return Card(name, "Pokémon", record, ability, likes, type, hp, stage, parent, tags, weak, resists, weight, attacks)


def trainer(kind, name, text, likes=(), **hooks):
    record = {"supertype": "Trainer", "subtypes": [kind], "rules": [text, TRAINER_RULES[kind]]}
    return Card(name, kind, record, hooks, likes)


def special_energy(name, text, likes=(), provides=lambda g, me: "C", **hooks):
    record = {"supertype": "Energy", "subtypes": ["Special"], "rules": [text]}
    return Card(name, "Special Energy", record, {"provides": provides, **hooks}, likes)


def basic_energy(type):
    record = {"supertype": "Energy", "subtypes": ["Basic"]}
    return Card(f"Basic {TYPES[type]} Energy", "Basic Energy", record, type=type)


BASIC_ENERGY = {type: basic_energy(type) for type in "RWPD"}
FIRE, WATER, PSYCHIC, DARKNESS = BASIC_ENERGY.values()
