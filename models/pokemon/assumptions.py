"""What an answer about a turn takes for granted."""

from collections.abc import Iterator

from cardproof.models.pokemon.board import Arena
from cardproof.plugin.writing import listing, sentences, tr


def assumptions(board: Arena) -> Iterator[tuple[str, str]]:
    if not (board.turn and board.table.is_a_turn):
        return
    asides = (source for scene in board.turn.scenes.values() for source, it in scene.asides if it.about.is_of_the_deck)
    names = list(dict.fromkeys(map(str, (*board.turn.passed_over, *asides))))
    no_deck = tr("Nothing is drawn, no deck is searched, and Prizes add nothing to the hand.")
    passed_over = tr("What {names} would draw or search for is passed over.", names=listing(names)) if names else ""
    yield "turn.deck", sentences([no_deck, passed_over])
    yield (
        "turn.history",
        tr(
            "It is not the first turn, no earlier turn's effect lingers, each Pokémon in play may evolve once, "
            "and no once-a-game effect has been used."
        ),
    )
    if handless := [
        tr("the {side}'s", side=side) for side, player in board.table.players.items() if player.hand is None
    ]:
        yield "turn.hand", tr("A hand that is not given is empty: {handless}.", handless=listing(handless))
