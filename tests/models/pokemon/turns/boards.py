"""Seeded small boards on which the cards meet and Knock Outs are near, and the questions that describe them."""

from dataclasses import dataclass
from unittest.mock import patch

from tests.models.pokemon.turns import pokemon, search  # noqa: F401 (importing the Pokémon adds them to the pool)
from tests.models.pokemon.turns.attachments import HEIRLOOM
from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, SIDES, Player, Pokemon, in_order
from tests.models.pokemon.turns.cards import BASIC_ENERGY, POOL, Card
from tests.models.pokemon.turns.game import Game, UnsettledError
from tests.models.pokemon.turns.trainers import growth_sweet

RECORDS = [card.record for card in POOL.values()]
FEATURED = [card for card in POOL.values() if card.kind != "Basic Energy"]
CONDITIONS = [["poisoned"], ["burned"], ["confused"], ["asleep"], ["paralyzed"], ["poisoned", "confused"]]
USED_IN_THE_TURN = {"use", "use_often", "moved_up"}
MOST_POSITIONS = 250
MOST_POSITIONS_AT_FIRST = 20
MOST_DEALS = 40


def of_kind(*kinds):
    return [card for card in POOL.values() if card.kind in kinds]


@dataclass
class Case:
    question: dict
    tree: search.Node


def question_of(g):
    def names(cards):
        return [card.name for card in cards]

    def entry(p):
        given = {"name": p.name, "card": p.card.name, "damage": p.damage, "attached": names(p.attached)}
        return given | ({"conditions": sorted(p.conditions)} if p.conditions else {})

    question = {"game": "pokemon"} | ({"stadium": g.stadium.name} if g.stadium else {})
    for side, player in g.players.items():
        question[side] = {
            "prizes": player.prizes,
            "active": entry(g.active(side)),
            "bench": [entry(p) for p in g.bench(side)],
            "hand": names(player.hand),
            "discard": names(player.discard),
        }
    if g.used:
        question[ATTACKER]["used"] = sorted(g.used)
    return question


def game_of(question):
    def cards(names):
        return in_order(POOL[name] for name in names)

    in_play, players = [], []
    for side in SIDES:
        given = question[side]
        players.append(Player(given.get("prizes", 6), cards(given.get("hand", [])), cards(given.get("discard", []))))
        for place, entry in enumerate([given["active"], *given.get("bench", [])]):
            name, card = entry.get("name", entry["card"]), POOL[entry["card"]]
            p = Pokemon(name, side, card, place == 0, entry.get("damage", 0), cards(entry.get("attached", [])))
            p.conditions = frozenset(entry.get("conditions", []))
            in_play.append(p)
    return Game(in_play, *players, POOL.get(question.get("stadium")), question[ATTACKER].get("used", ()))


def tree_of(question, most_positions=MOST_POSITIONS):
    game, attack = game_of(question), question.get("attack", "any")
    return search.turn_tree(game, attack, most_positions) if question.get("turn") else search.attack_tree(game, attack)


class Dealer:
    def __init__(self, rng):
        self.rng = rng
        self.g = Game([], Player(rng.choice([1, 2, 2, 3, 3, 4, 6])), Player(rng.choice([1, 2, 2, 2, 3, 4, 6])))

    def chance(self, share):
        return self.rng.random() < share

    def energy(self, type="C"):
        if type == "C":
            return self.rng.choice(of_kind("Special Energy" if self.chance(0.25) else "Basic Energy"))
        return BASIC_ENERGY[type]

    def to_hand(self, card):
        """Two copies of a Basic Pokémon would need a name for the second."""
        if card.stage != 0 or card not in self.g.player.hand:
            self.g.player.hand += (card,)

    def grow(self, card):
        self.g.player.hand += (card, growth_sweet)
        self.place(card.parent.parent, ATTACKER, card)

    def put(self, card, side, grown=None):
        """In play, or for the attacker perhaps in hand: to be benched, or to evolve what is in play."""
        g = self.g
        if side == ATTACKER and (card.parent or g.team(side)) and self.chance(0.8 if "played" in card.hooks else 0.25):
            if card.stage == 2 and self.chance(0.6):
                self.grow(card)
            else:
                self.to_hand(card)
                if card.parent:
                    self.put(card.parent, side, grown or card)
        else:
            self.place(card, side, grown or card)

    def place(self, card, side, grown):
        """In play, with most of the Energy for an attack of the card that it may grow into."""
        g = self.g
        team = g.team(side)
        p = Pokemon(f"{side[0].upper()}{len(team) + 1}", side, card, active=not team)
        g.pokemon.append(p)
        if side == ATTACKER and self.chance(0.95 if p.active else 0.6):
            for type in self.rng.choice(grown.attacks).cost:
                self.to_hand(self.energy(type)) if self.chance(0.15) else g.attach(self.energy(type), p)
        if self.chance(0.3):
            g.attach(self.energy() if side == ATTACKER else self.rng.choice(of_kind("Special Energy")), p)
        if self.chance(0.25):
            g.attach(self.rng.choice(of_kind("Pokémon Tool")), p)

    def deal(self, card, with_likes=True):
        """Puts a card wherever it could matter, and some of the cards that it likes too."""
        g, rng = self.g, self.rng
        if card.kind == "Pokémon":
            is_used = (USED_IN_THE_TURN | {"played"}) & set(card.hooks)
            self.put(card, ATTACKER if is_used or self.chance(0.5) else DEFENDER)
        elif card.kind == "Stadium" and self.chance(0.5):
            g.stadium = card
        elif card.kind in ("Pokémon Tool", "Special Energy") and g.pokemon and self.chance(0.6):
            p = rng.choice(g.pokemon)
            p.attached = in_order([card, *(p.energy if card.kind == "Pokémon Tool" else p.attached)])
        elif card is growth_sweet:
            self.grow(rng.choice([each for each in FEATURED if each.stage == 2]))
        else:
            self.to_hand(card)
        if with_likes:
            self.deal_likes(card)

    def deal_likes(self, card):
        for liked in card.likes:
            if isinstance(liked, Card):
                self.g.player.discard += (liked,) * self.chance(0.6)
                self.g.player.hand += (liked,) * self.chance(0.6)
            elif self.chance(0.5):
                self.deal(POOL[liked], with_likes=False)

    def wear(self, p):
        """Damage that leaves a Knock Out near, and Special Conditions that the Pokémon could have."""
        hp = self.g.hp(p)
        if self.chance(0.7):
            p.damage = max(0, hp - self.rng.choice([10, 20, 30, 40, 50, 60, 70, 80, 90]))
        if p.active and self.chance(0.3):
            p.conditions = frozenset(self.rng.choice(CONDITIONS)) - self.g.immunities(p)

    def board(self, featured):
        g, rng = self.g, self.rng
        is_first = featured.kind == "Pokémon" and self.chance(0.6)
        if is_first:
            self.deal(featured)
        for side in SIDES:
            size = rng.choice([1, 2, 2, 2, 3] if side == ATTACKER else [1, 2, 2, 2, 3, 3, 3, 4])
            while len(g.team(side)) < size:
                card = rng.choice(of_kind("Pokémon"))
                self.put(card, side)
                if side == ATTACKER:
                    self.deal_likes(card)
        if not is_first:
            self.deal(featured)
        if self.chance(0.3):
            g.stadium = g.stadium or rng.choice(of_kind("Stadium"))
        g.player.discard += tuple(rng.choices(of_kind("Basic Energy", "Item"), k=rng.randint(0, 2)))
        g.players[DEFENDER].hand = tuple(rng.choices(FEATURED, k=rng.randint(0, 3)))
        g.players[DEFENDER].discard = tuple(rng.choices(of_kind("Basic Energy", "Item"), k=rng.randint(0, 2)))
        for p in g.pokemon:
            self.wear(p)
        return g


def random_question(rng, featured, whole_turn):
    g = Dealer(rng).board(featured)
    # Without `turn`, an Ability still to be used or a Checkup to come would make most answers provisional.
    while not whole_turn and any(USED_IN_THE_TURN & set(p.card.hooks) for p in g.team(ATTACKER)):
        g = Dealer(rng).board(rng.choice(FEATURED))
    if whole_turn:
        g.used = frozenset(what for what in ("supporter", "energy", "retreat", "stadium") if rng.random() < 0.12)
    else:
        for p in g.pokemon:
            p.conditions -= {"poisoned", "burned"}
    question = question_of(g)
    named = rng.choice(rng.choice(g.team(ATTACKER) if whole_turn else [g.own]).card.attacks).name
    if whole_turn:
        return question | {"turn": True} | rng.choice([{}, {}, {}, {}, {"attack": "any"}, {"attack": named}])
    # Without `turn`, only `energy` has the cost checked.
    question[ATTACKER]["active"]["energy"] = []
    return question | {"attack": rng.choice(["any", named])}


def fair_tree(question, most_positions):
    """None if the board is too large, has no legal play, or is one that the rules do not settle."""
    if any(repr(question[side]).count(HEIRLOOM.name) > 1 for side in SIDES):
        return None
    try:
        return tree_of(question, most_positions)
    except (search.TooLargeError, UnsettledError):
        return None


def matters(card, question, tree):
    """Whether the outcomes are others with the card's hooks blanked. A Pokémon with none has only to be there."""
    blank = {"play": lambda g, card: g.need(False), "provides": lambda g, me: "C"}
    with patch.object(card, "hooks", blank):
        other = fair_tree(question, MOST_POSITIONS)
    return not card.hooks or not other or search.outcomes(tree) != search.outcomes(other)


def random_case(rng, featured, whole_turn=True):
    """A tiny board on which the featured card matters, if one turns up soon, and then more cards in hand."""
    deals = 0
    while True:
        deals += 1
        question = random_question(rng, featured, whole_turn)
        tree = fair_tree(question, MOST_POSITIONS_AT_FIRST)
        if not tree or (deals < MOST_DEALS and not matters(featured, question, tree)):
            continue
        kinds = ["Item", "Item", "Supporter", "Stadium", "Pokémon Tool", "Special Energy", "Basic Energy"]
        question[ATTACKER]["hand"] += [rng.choice(of_kind(kind)).name for kind in rng.sample(kinds, rng.randint(1, 3))]
        tree = fair_tree(question, MOST_POSITIONS)
        if tree and len(search.outcomes(tree)) > 2 * whole_turn:
            return Case(question, tree)
