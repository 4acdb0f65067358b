"""A slow, obvious VISION player that shares nothing with the product: it walks every branch of the effect."""

from dataclasses import dataclass, replace
from itertools import combinations, product

PLAYERS = ("you", "opponent")
DEFAULTS = {"type": "character", "controller": "you", "zone": "field", "state": "active"}


def listed(value):
    return value if isinstance(value, list) else [value] if value else []


def parts(effect):
    inner = [effect[key] for key in ("may", "if_done", "if_not", "then") if key in effect]
    return inner or effect.get("sequence") or effect.get("together") or effect.get("separately") or []


def clauses(effect, conditions=()):
    """Each clause, with the conditions that it stands under."""
    if "name" in effect:
        yield effect, conditions
    for part in parts(effect):
        yield from clauses(part, (*conditions, effect["if"]) if "if" in effect else conditions)


def with_set_cards_gone(board):
    fallen = [
        name
        for name, card in board.items()
        if card.get("zone") == "field" and "set_on" in card and board[card["set_on"]]["zone"] != "field"
    ]
    return (
        with_set_cards_gone(board | {name: board[name] | {"zone": "discard"} for name in fallen}) if fallen else board
    )


def fitting(board, selector, named):
    if selector.get("type") == "player":
        names = [player for player in PLAYERS if selector.get("controller", player) == player]
    else:
        wanted = {"zone": "field"} | {key: selector[key] for key in (*DEFAULTS, "name") if key in selector}
        names = [name for name, card in board.items() if name not in PLAYERS and wanted.items() <= card.items()]
    if "holder_of" in selector:
        holders = [board[card].get("set_on") for card in named.get(selector["holder_of"], ())]
        names = [name for name in names if name in holders]
    return [name for name in names if name not in named.get(selector.get("other_than"), ())]


def valid(board, selector, named):
    def is_warded(name):
        return any(c.get("set_on") == name and c.get("protects") and c["zone"] == "field" for c in board.values())

    return [
        name for name in fitting(board, selector, named) if not (board[name].get("untargetable") or is_warded(name))
    ]


def namings(board, selectors, named):
    """Each way to name them: the picks for every counted selector, and all that is named. None if they are invalid."""
    sweeping = [(each, valid(board, each, named)) for each in selectors if each.get("all")]
    if sweeping and not any(len(names) >= each.get("at_least", 0) for each, names in sweeping):
        return []
    options = [
        [
            picks
            for size in range(0 if each.get("up_to") else each.get("count", 1), each.get("count", 1) + 1)
            for picks in combinations(valid(board, each, named), size)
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
        return all(set(names) <= set(valid(board, each, {})) for each, names in zip(loose, picks, strict=True))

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
                key = ("may", next(clauses(inner))[0]["name"])
                yes, no = (replace(checked, choices=(*checked.choices, (key, flag))) for flag in (True, False))
                branches = [(no, False, True), *((after, ok, ok) for after, ok in self.go_on(inner, yes, joined))]
            for after, was_done, is_fine in branches:
                follow_up = effect.get("if_done" if was_done else "if_not")
                yield from self.run(follow_up, after, joined) if follow_up else [(after, is_fine)]

    def carried_out(self, line):
        board = line.board
        for clause in line.pending:
            change = {"discard": {"zone": "discard"}, "exile": {"zone": None}, "sleep": {"state": "sleep"}}
            for name in line.named.get(clause["name"], set()) - set(PLAYERS):
                if board[name]["zone"]:
                    board = board | {name: board[name] | change.get(clause["do"], {})}
            board = with_set_cards_gone(board)
        done = {clause["name"] for clause in line.pending}
        return replace(line, board=board, resolved=line.resolved | done, pending=())


def plays(question):
    """Every legal play, as a set of its choices, and its outcome."""
    effect, rules = question["effect"], question.get("rules", "wiki")
    every_clause = list(clauses(effect))
    board = {card["name"]: DEFAULTS | card for card in question.get("board", [])}
    board |= {player: question.get("players", {}).get(player, {}) for player in PLAYERS}

    def outcome(playable, resolved=(), failed=()):
        names = [clause["name"] for clause, _ in every_clause]
        resolves = {name: name in resolved for name in names}
        return {"playable": playable, "resolves": resolves, "failed": {name: name in failed for name in names}}

    ways = [({}, {})]
    for clause, _ in every_clause:
        ways = [
            (targets | {clause["name"]: picks}, named | {clause["name"]: names})
            for targets, named in ways
            for picks, names in namings(board, listed(clause.get("target")), named)
        ]
    if not ways:
        yield frozenset(), outcome(False)

    start = dict(board)
    for response in question.get("responses", []):
        if "add" in response:
            start[response["add"]["name"]] = DEFAULTS | response["add"]
            start[response["add"]["name"]]["name"] = response["add"].get("called", response["add"]["name"])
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
            yield frozenset(made), outcome(True, failed=lost)
            continue
        for line, _ in resolution.run(effect, Line(start, named, made)):
            yield frozenset(line.choices), outcome(True, line.resolved, line.invalid | line.tried_in_vain)
