"""What an answer about a turn takes for granted."""

from collections.abc import Iterator

from cardproof.models.pokemon.board import Arena
from cardproof.plugin.writing import listing


def assumptions(board: Arena) -> Iterator[tuple[str, str]]:
    if not (board.turn and board.table.is_a_turn):
        return
    asides = (source for scene in board.turn.scenes.values() for source, it in scene.asides if it.about.is_of_the_deck)
    names = list(dict.fromkeys(map(str, (*board.turn.passed_over, *asides))))
    passed_over = f" What {listing(names)} would draw or search for is passed over." if names else ""
    yield "turn.deck", f"Nothing is drawn, no deck is searched, and Prizes add nothing to the hand.{passed_over}"
    yield (
        "turn.history",
        "It is not the first turn, no earlier turn's effect lingers, each Pokémon in play may evolve once, "
        "and no once-a-game effect has been used.",
    )
    if handless := [f"the {side}'s" for side, player in board.table.players.items() if player.hand is None]:
        yield "turn.hand", f"A hand that is not given is empty: {listing(handless)}."
