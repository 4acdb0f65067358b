"""Random attacks, blocks and casts for a question to give. They may well be illegal."""

from tests.models.mtg.whole_boards.parts import Activated, Mode, parts_of
from tests.models.mtg.whole_boards.reading import starting_state
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER, PLAYERS, SIDES, WINDOWS, opponent


def with_choices(rng, board, keys):
    makers = {"attacks": given_attacks, "blocks": given_blocks, "casts": given_casts}
    for key in keys:
        board = board | {"choices": board.get("choices", {}) | {key: makers[key](rng, board)}}
    return board


def given_attacks(rng, board):
    return {name: "player" if rng.random() < 0.75 else None for name in creature_names(board, ATTACKER)}


def given_blocks(rng, board):
    attackers = [name for name, attacked in board["choices"]["attacks"].items() if attacked]
    return {
        name: rng.sample(attackers, bool(attackers) and rng.random() < 0.75) for name in creature_names(board, DEFENDER)
    }


def given_casts(rng, board):
    window = rng.choice(WINDOWS)
    casts = {}
    for side in rng.choice([PLAYERS, PLAYERS, [ATTACKER], [DEFENDER]]):
        entries = [given_cast(rng, board, *each, window) for each in playable(board, side) if rng.random() < 0.8]
        casts[SIDES[side]] = sorted(entries, key=lambda entry: WINDOWS.index(entry["when"]))
    return casts


def given_cast(rng, board, card, number, modes, window):
    entry = {"card": card.name, "when": window if rng.random() < 0.7 else rng.choice(WINDOWS)}
    mode = rng.choice(modes)
    if mode.targets:
        entry["targets"] = [rng.choice(candidates(board, card, aim) or [card.name]) for aim in mode.targets]
    optional = {
        "ability": number > 1 and number,
        "mode": len(modes) > 1 and modes.index(mode) + 1,
        "x": any("X" in ability.text for ability in card.abilities) and rng.randint(1, 2),
        "in_response": rng.random() < 0.3 or any(aim.among == "spells" for aim in mode.targets),
    }
    return entry | {key: value for key, value in optional.items() if value}


def creature_names(board, side):
    return [card.name for card in starting_state(board).printed if card.side == side]


def playable(board, side):
    """Each card in hand and each activated ability, with its number and its modes."""
    state = starting_state(board)
    for card in (*state.hands[side], *state.could_have[side][:1]):
        yield card, 1, [mode for _, mode in parts_of([card], Mode)]
    for it in state.permanents:
        if it.side == side:
            yield from ((it, n, ability.modes) for n, (_, ability) in enumerate(parts_of([it], Activated), 1))


def candidates(board, card, aim):
    state = starting_state(board)
    if aim.among == "spells":
        return [each.name for each in state.hands[opponent(card.side)]]
    cards = state.printed if aim.among == "creatures" else [it for it in state.permanents if not it.is_a("land")]
    return [each.name for each in cards] + list(SIDES) * aim.or_player
