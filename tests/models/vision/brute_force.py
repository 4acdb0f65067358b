"""A slow, obvious VISION player that shares nothing with the product: it walks every branch of the effect."""

from dataclasses import dataclass, replace
from itertools import combinations, product

PLAYERS = ("you", "opponent")
DEFAULTS = {"type": "character", "controller": "you", "zone": "field", "state": "active"}
NUMBERS = ("node", "cost", "attack", "toughness", "graze")
CHANGES = {
    "discard": {"zone": "discard"},
    "exile": {"zone": "exile"},
    "sleep": {"state": "sleep"},
    "activate": {"state": "active"},
    "to_hand": {"zone": "hand"},
    "to_field": {"zone": "field"},
}


def other(player):
    return PLAYERS[1 - PLAYERS.index(player)]


def listed(value):
    return value if isinstance(value, list) else [value] if value else []


def parts(effect):
    inner = [effect[key] for key in ("may", "if_done", "if_not", "then") if key in effect]
    return (
        inner
        or effect.get("sequence")
        or effect.get("together")
        or effect.get("separately")
        or effect.get("choose", [])
    )


def clauses(effect, conditions=()):
    """Each clause, with the conditions that it stands under."""
    if "name" in effect:
        yield effect, conditions
    for part in parts(effect):
        yield from clauses(part, (*conditions, effect["if"]) if "if" in effect else conditions)


def with_modes(effect):
    """Each way to choose modes: the effect that is left, and the choices."""
    if "name" in effect:
        return [(effect, ())]
    if "choose" in effect:
        return [
            (inner, ((("modes", effect["known as"]), number), *made))
            for number, mode in enumerate(effect["choose"], 1)
            for inner, made in with_modes(mode)
        ]
    keys = [key for key in ("may", "if_done", "if_not", "then") if key in effect]
    form = next((key for key in ("sequence", "together", "separately") if key in effect), None)
    ways = []
    for chosen in product(*map(with_modes, parts(effect))):
        inner = [each for each, _ in chosen]
        left = effect | ({form: inner} if form else dict(zip(keys, inner, strict=True)))
        ways.append((left, tuple(each for _, made in chosen for each in made)))
    return ways


def with_forms_named(effect, taken):
    """An option or a list of modes goes by its first clause, whichever mode is chosen."""
    effect = dict(effect)
    for form in ("may", "choose"):
        if form in effect:
            name = next(clauses(effect))[0]["name"]
            while (form, name) in taken:
                name += "'"
            taken.add((form, name))
            effect["known as"] = name
    for key in ("may", "if_done", "if_not", "then", "sequence", "together", "separately", "choose"):
        if key in effect:
            inner = [with_forms_named(each, taken) for each in listed(effect[key])]
            effect[key] = inner if isinstance(effect[key], list) else inner[0]
    return effect


def changed(card, change):
    after = card | change
    if card["zone"] == "field" != after["zone"]:
        after |= {"controller": change.get("controller", card["owner"]), "has left": True}
    if card["zone"] != "field" == after["zone"]:
        after |= {"state": change.get("state", "sleep" if card["type"] == "character" else "active"), "has left": True}
    return after


def is_set_on(card, holder):
    return card.get("set_on") == holder and card["zone"] == "field" and "has left" not in card


def with_set_cards_gone(board):
    fallen = {
        name: changed(card, {"zone": "discard"})
        for name, card in board.items()
        if "set_on" in card and is_set_on(card, card["set_on"]) and board[card["set_on"]]["zone"] != "field"
    }
    return with_set_cards_gone(board | fallen) if fallen else board


def is_among(number, amounts):
    ends = [str(each).partition("..") for each in (amounts if isinstance(amounts, list) else [amounts])]
    return number != "-" and any(int(low) <= number <= int(high or (99 if dots else low)) for low, dots, high in ends)


def is_a(board, name, wanted, this=None, you="you", zone="field"):
    """`zone` is where it must be if nothing says. With None it may be anywhere, or be a player."""
    card, zone = board[name], wanted.get("zone", None if wanted.get("this") else zone)
    inner_zone = None if wanted.get("type") == "player" or "zone" in wanted else zone
    if "any_of" in wanted and not any(is_a(board, name, each, this, you, inner_zone) for each in wanted["any_of"]):
        return False
    if any(is_a(board, name, each, this, you, None) for each in wanted.get("none_of", ())):
        return False
    if "controller" in wanted and card.get("controller", name) != (
        you if wanted["controller"] == "you" else other(you)
    ):
        return False
    if name in PLAYERS:
        keys = wanted.keys() - {"controller", "any_of", "none_of", "count", "up_to", "all", "at_least", "other_than"}
        return (keys == {"type"} and wanted["type"] == "player") or (not keys and (zone is None or "any_of" in wanted))
    types = {card.get("printed_as"), card["type"]}
    if "printed_as" in card and card["zone"] != "field":
        types.discard("character")
    cards = [each for each in board if each not in PLAYERS]
    tests = {
        "type": lambda it: it in types,
        "name": lambda it: it == card["name"],
        "name_contains": lambda it: it in card["name"],
        "state": lambda it: it == card["state"],
        "this": lambda it: name == this,
        "races": lambda it: set(it) <= set(card.get("races", ())),
        "skills": lambda it: set(it) <= set(card.get("skills", ())),
        "face_down": lambda it: it == card.get("face_down", False),
        "damaged": lambda it: it == card.get("damaged", False),
        "battle": lambda it: card.get("battle") in ((it, "blocked") if it == "attacking" else (it,)),
        "set_on": lambda it: any(is_set_on(card, each) and is_a(board, each, it, this, you) for each in cards),
        "holding": lambda it: any(is_set_on(board[each], name) and is_a(board, each, it, this, you) for each in cards),
        **{key: lambda it, key=key: is_among(card.get(key, 0), it) for key in NUMBERS},
    }
    is_there = zone is None or card["zone"] == zone or ("any_of" in wanted and "zone" not in wanted)
    return is_there and all(tests[key](value) for key, value in wanted.items() if key in tests)


def is_shielded(board, name, as_target):
    """Every shield here is against any card, or against one player's."""
    for owner, card in board.items():
        for shield in card.get("shields", ()) if card.get("zone") == "field" else ():
            view = (owner, card["controller"])
            seen = shield.get("while", {}).get("exists")
            if (
                (as_target or not shield.get("targets_only"))
                and is_a(board, name, shield.get("covers", {"this": True}), *view)
                and is_a(board, "you", shield.get("against", {}), *view, None)
                and (seen is None or any(is_a(board, each, seen, *view) for each in board))
            ):
                return True
    return False


def fitting(board, selector, named):
    names = [name for name in board if is_a(board, name, selector)]
    if "holder_of" in selector:
        holders = [board[card].get("set_on") for card in named.get(selector["holder_of"], ())]
        names = [name for name in names if name in holders]
    return [name for name in names if name not in named.get(selector.get("other_than"), ())]


def valid(board, selector, named, as_target=False):
    def is_barred(name):
        is_warded = any(c.get("protects") and is_set_on(c, name) for c in board.values())
        return board[name].get("untargetable") or is_warded or is_shielded(board, name, as_target)

    return [name for name in fitting(board, selector, named) if not is_barred(name)]


def namings(board, selectors, named, as_target=False):
    """Each way to name them: the picks for every counted selector, and all that is named. None if they are invalid."""
    sweeping = [(each, valid(board, each, named, as_target)) for each in selectors if each.get("all")]
    if sweeping and not any(len(names) >= each.get("at_least", 0) for each, names in sweeping):
        return []
    options = [
        [
            picks
            for size in range(0 if each.get("up_to") else each.get("count", 1), each.get("count", 1) + 1)
            for picks in combinations(valid(board, each, named, as_target), size)
        ]
        for each in selectors
        if not each.get("all")
    ]
    swept = {name for _, names in sweeping for name in names}
    return [(picks, swept.union(*picks)) for picks in product(*options)]


@dataclass(frozen=True)
class Line:
    """One line of play so far. `pending` has the clauses that passed and wait for those joined to them."""

    board: dict
    named: dict
    choices: tuple
    resolved: frozenset = frozenset()
    invalid: frozenset = frozenset()
    tried_in_vain: frozenset = frozenset()
    pending: tuple = ()


class Resolution:
    def __init__(self, rules, start, targets):
        self.rules, self.start, self.targets = rules, start, targets

    def seen(self, line):
        return line.board if self.rules == "printed" else self.start

    def keeps_targets(self, board, clause):
        counted = [each for each in listed(clause.get("target")) if not each.get("all")]
        loose = [
            {key: value for key, value in each.items() if key not in ("holder_of", "other_than")} for each in counted
        ]
        picks = self.targets[clause["name"]]
        return all(set(names) <= set(valid(board, each, {}, True)) for each, names in zip(loose, picks, strict=True))

    def holds(self, board, condition, named):
        selector = condition.get("exists", condition.get("absent"))
        return (len(fitting(board, selector, named)) >= selector.get("count", 1)) == ("exists" in condition)

    def check(self, effect, line):
        """The checks made before any of it is carried out. Yields each line, and whether they passed."""
        if "name" in effect:
            name, board = effect["name"], self.seen(line)
            ways = namings(board, listed(effect.get("object")), line.named) if self.keeps_targets(board, effect) else []
            for picks, names in ways:
                made = ((("objects", name), frozenset().union(*picks)),) if picks else ()
                named = line.named | {name: names | line.named.get(name, set())}
                yield replace(line, named=named, choices=line.choices + made), True
            if not ways:
                yield replace(line, invalid=line.invalid | {name}), False
        elif "may" in effect or ("if" in effect and not self.holds(self.seen(line), effect["if"], line.named)):
            yield line, True
        else:
            lines = [(line, True)]
            for part in effect.get("together", parts(effect)[:1]):
                lines = [(after, ok and passed) for before, ok in lines for after, passed in self.check(part, before)]
            yield from lines

    def run(self, effect, line, joined=False):
        for checked, _ in self.check(effect, line):
            yield from self.go_on(effect, checked, joined)

    def go_on(self, effect, line, joined):
        """Yields each line, and whether the effect went well enough for what follows."""
        if "name" in effect:
            if effect["name"] in line.invalid:
                yield line, False
            elif effect.get("fails"):
                yield replace(line, tried_in_vain=line.tried_in_vain | {effect["name"]}), False
            else:
                waiting = replace(line, pending=(*line.pending, effect))
                yield (waiting if joined else self.carried_out(waiting)), True
        elif "if" in effect:
            is_met = self.holds(self.seen(line), effect["if"], line.named)
            yield from self.go_on(effect["then"], line, joined) if is_met else [(line, True)]
        elif "may" in effect:
            yield from self.option(effect, line, joined)
        elif "together" in effect:
            yield from self.joined(effect, line, joined)
        else:
            yield from self.chain(parts(effect), "sequence" in effect, line, joined)

    def chain(self, effects, is_sequence, line, joined):
        lines = list(self.go_on(effects[0], line, joined))
        for place, part in enumerate(effects[1:], 1):
            onward = []
            for before, ok in lines:
                for after, passed in self.run(part, before, joined) if ok or not is_sequence else [(before, False)]:
                    if self.rules == "2010-03-13" and is_sequence and self.is_invalid(part, after, passed):
                        earlier = {clause["name"] for each in effects[:place] for clause, _ in clauses(each)}
                        pending = tuple(each for each in after.pending if each["name"] not in earlier)
                        after = replace(after, resolved=after.resolved - earlier, pending=pending)
                    onward.append((after, passed))
            lines = onward
        return lines

    def is_invalid(self, effect, line, passed):
        return not passed and any(clause["name"] in line.invalid for clause, _ in clauses(effect))

    def joined(self, effect, line, joined):
        lines = [(line, ())]
        for part in effect["together"]:
            lines = [(after, (*oks, ok)) for before, oks in lines for after, ok in self.go_on(part, before, True)]
        for after, oks in lines:
            if all(oks):
                yield (after if joined else self.carried_out(after)), True
                continue
            if any(self.is_invalid(part, after, ok) for part, ok in zip(effect["together"], oks, strict=True)):
                after = replace(after, tried_in_vain=line.tried_in_vain)
            yield replace(after, pending=line.pending), False

    def option(self, effect, line, joined):
        inner = effect["may"]
        for checked, is_offered in self.check(inner, line):
            branches = [(checked, False, is_offered)]
            if is_offered:
                key = ("may", effect["known as"])
                yes, no = (replace(checked, choices=(*checked.choices, (key, flag))) for flag in (True, False))
                branches = [(no, False, True), *((after, ok, ok) for after, ok in self.go_on(inner, yes, joined))]
            for after, was_done, is_fine in branches:
                follow_up = effect.get("if_done" if was_done else "if_not")
                yield from self.run(follow_up, after, joined) if follow_up else [(after, is_fine)]

    def carried_out(self, line):
        board = line.board
        for clause in line.pending:
            change = CHANGES.get(clause["do"], {}) | clause.get("becomes", {})
            for name in line.named.get(clause["name"], set()) - set(PLAYERS):
                if board[name]["zone"]:
                    board = board | {name: changed(board[name], change)}
            board = with_set_cards_gone(board)
        done = {clause["name"] for clause in line.pending}
        return replace(line, board=board, resolved=line.resolved | done, pending=())


def dealt(card):
    return DEFAULTS | {"owner": card.get("controller", "you")} | card


def plays(question):
    """Every legal play, as a set of its choices, and its outcome."""
    names = [clause["name"] for clause, _ in clauses(question["effect"])]

    def outcome(playable, resolved=(), failed=()):
        resolves = {name: name in resolved for name in names}
        return {"playable": playable, "resolves": resolves, "failed": {name: name in failed for name in names}}

    found = [
        (frozenset((*modes, *choices)), outcome(True, resolved, failed))
        for effect, modes in with_modes(with_forms_named(question["effect"], set()))
        for choices, resolved, failed in plays_of(effect, question)
    ]
    return found or [(frozenset(), outcome(False))]


def plays_of(effect, question):
    """Those of an effect with no modes: the choices, and the clauses that resolve and that fail."""
    rules, every_clause = question.get("rules", "wiki"), list(clauses(effect))
    board = {card["name"]: dealt(card) for card in question.get("board", [])}
    board |= {player: question.get("players", {}).get(player, {}) for player in PLAYERS}

    ways = [({}, {})]
    for clause, _ in every_clause:
        ways = [
            (targets | {clause["name"]: picks}, named | {clause["name"]: names})
            for targets, named in ways
            for picks, names in namings(board, listed(clause.get("target")), named, True)
        ]

    start = dict(board)
    for response in question.get("responses", []):
        if "add" in response:
            start[response["add"]["name"]] = dealt(response["add"])
            start[response["add"]["name"]]["name"] = response["add"].get("called", response["add"]["name"])
        if "control" in response:
            taken = start[response["control"]]
            start[response["control"]] = taken | {"controller": other(taken["controller"])}
        for key, change in (("protect", {"untargetable": True}), ("remove", {"zone": None})):
            if key in response:
                start[response[key]] = start[response[key]] | change
    start = with_set_cards_gone(start)

    for targets, named in ways:
        made = tuple((("targets", name), frozenset().union(*picks)) for name, picks in targets.items() if picks)
        resolution = Resolution(rules, start, targets)
        lost = {
            clause["name"]
            for clause, conditions in every_clause
            if not resolution.keeps_targets(start, clause)
            and all(rules == "printed" and resolution.holds(start, each, named) for each in conditions)
        }
        if lost:
            yield made, (), lost
            continue
        for line, _ in resolution.run(effect, Line(start, named, made)):
            yield line.choices, line.resolved, line.invalid | line.tried_in_vain
