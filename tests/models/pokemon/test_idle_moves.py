"""What the search leaves out of a turn changes no answer. Each board is asked again with all of it put back."""

import json

import pytest

import cardproof
from cardproof.models.pokemon.rules import choosing
from cardproof.models.pokemon.table import risks, targets
from tests.models.pokemon.text.printing import BEFORE, HOLDER, ONCE, OPPOSING

FIRE = "Basic Fire Energy"


def pokemon(name, cost=None, damage="30", text="", ability=None, **keys):
    attack = {"name": f"{name}'s Nip", "cost": ["Fire"] * (cost or 0), "damage": damage, "text": text}
    return {
        "name": name,
        "supertype": "Pokémon",
        "subtypes": ["Basic"],
        "hp": "60",
        "types": ["Fire"],
        "retreatCost": ["Colorless"],
        "convertedRetreatCost": 1,
        "attacks": [] if cost is None else [attack],
        "abilities": [{"name": f"{name}'s Knack", "type": "Ability", "text": ability}] if ability else [],
    } | keys


def trainer(name, kind, text):
    return {"name": name, "supertype": "Trainer", "subtypes": [kind], "rules": [text]}


STOKING = (
    "As often as you like during your turn, you may attach a Basic Fire Energy card from your discard pile to 1 of "
    "your Fire Pokémon. If you attached Energy to a Pokémon in this way, put 2 damage counters on that Pokémon."
)
CARDS = [
    {"name": FIRE, "supertype": "Energy", "subtypes": ["Basic"]},
    pokemon("Cub", 1),
    pokemon("Brute", 1, "90"),
    pokemon("Giant", 2, "150"),
    pokemon("Log"),
    pokemon("Wall", hp="300"),
    pokemon("Stump", subtypes=["Stage 1"], evolvesFrom="Log", hp="70"),
    pokemon("Choir", 0, "50×", "This attack does 50 damage for each Energy attached to all of your Pokémon."),
    pokemon("Empty", 0, "30+", "If you have no cards in your hand, this attack does 90 more damage."),
    pokemon("Spender", 0, "30", "Discard your hand."),
    pokemon("Dancer", ability=f"{ONCE} you may attach a Basic Fire Energy card from your hand to this Pokémon."),
    pokemon("Stoker", ability=f"{STOKING} You can't use this Ability on a Pokémon that would be Knocked Out."),
    pokemon("Scorcher", ability=STOKING),
    pokemon(
        "Bomb",
        ability=f"{ONCE} you may put 1 damage counter on 1 of your opponent's Pokémon. "
        "If you use this Ability, this Pokémon is Knocked Out.",
    ),
    trainer("Band", "Pokémon Tool", f"The attacks of the {HOLDER} do 10 more damage to {OPPOSING} {BEFORE}."),
    trainer("Charm", "Pokémon Tool", f"The Basic {HOLDER} gets +50 HP."),
    trainer("Swap", "Item", "Switch your Active Pokémon with 1 of your Benched Pokémon."),
]
PAID = {"card": "Cub", "attached": [FIRE]}
BOARDS = {
    "Energy and a Tool wait for the retreat": (PAID, ["Brute", "Log"], [FIRE, "Band"]),
    "Energy waits to pay for a later retreat": ("Log", ["Brute", "Cub"], [FIRE, "Swap"]),
    "an Ability attaches where nothing could use it": (PAID, ["Dancer", "Brute"], [FIRE]),
    "an Ability attaches what pays for a later retreat": ("Bomb", ["Dancer", "Brute"], [FIRE, FIRE]),
    "an attack counts the Energy on the Bench": ("Choir", ["Dancer", "Log"], [FIRE, FIRE]),
    "an attack counts the hand": ("Empty", ["Dancer"], [FIRE, FIRE]),
    "an attack discards the hand": ("Spender", ["Dancer"], [FIRE, FIRE]),
    "a Knock Out takes Energy to the discard pile": ("Cub", ["Stoker", "Bomb"], [FIRE]),
    "counters that stop short of a Knock Out": (PAID, ["Stoker", "Giant"], [FIRE, "Charm"]),
    "counters that do not": ({"card": "Log", "damage": 40, "attached": [FIRE]}, ["Scorcher", "Giant"], [FIRE]),
    "an evolution loses a Tool's HP": ("Cub", [{"card": "Log", "damage": 80, "attached": ["Charm"]}], ["Stump"]),
    "two Tools want one Pokémon": (PAID, [], ["Band", "Charm"]),
}
OWN = 'remaining["A1"]'
GOALS = [
    ["max damage", "min discarded", f"max {OWN}"],
    ['max prizes_taken["defender"]', "max damage", f"min {OWN}"],
]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    cards = tmp_path_factory.mktemp("cards") / "invented.json"
    cards.write_text(json.dumps(CARDS))

    def ask(board, verb, **more):
        named = [{"card": it} if isinstance(it, str) else it for it in (board[0], *board[1])]
        active, *bench = (each | {"name": f"A{seat}"} for seat, each in enumerate(named, 1))
        attacker = {"active": active, "bench": bench, "hand": board[2], "discard": []}
        question = {"game": "pokemon", "turn": True, "attacker": attacker, "defender": {"active": "Wall"}}
        return cardproof.ask(question | {"ask": verb, **more}, cards=cards).to_dict()

    return ask


def put_all_back(monkeypatch):
    monkeypatch.setattr(targets, "_may_lie_idle", lambda *_: False)
    monkeypatch.setattr(choosing, "_lone_card", lambda _: None)
    monkeypatch.setattr(risks, "_may_drop", lambda *_: True)


@pytest.mark.parametrize("name", BOARDS)
def test_the_best_turn_is_as_good_and_as_short(name, ask, monkeypatch):
    def found():
        answers = (ask(BOARDS[name], {"best": goals}) for goals in GOALS)
        return [(it["status"], it["provisional"], it["values"], len(it["choices"]["actions"])) for it in answers]

    pruned = found()
    put_all_back(monkeypatch)
    assert pruned == found()
    assert all(each[:2] == ("optimal", False) for each in pruned)


def test_a_turn_that_the_search_leaves_out_may_still_be_given(ask):
    actions = [{"attach": FIRE, "on": "A2"}, {"retreat": "A2"}, {"attack": "Brute's Nip"}]
    answer = ask((PAID, ["Brute"], [FIRE]), "resolve", choices={"actions": actions})
    assert answer["outcome"]["damage"] == 90
