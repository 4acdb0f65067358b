"""An attack as the two sides of the table, and a damage ladder for each Pokémon that is hit."""

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import STAGES, START
from cardproof.models.pokemon.output.narration import tabulate
from cardproof.models.pokemon.rules.phrases import is_in_play
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin.writing import Arrow, Drawing, Ladder, Piece, Scene, StepNote, flagged, some, stated, whole

_ACTING = ("action.discard", "action.leave")
STEP_NOTES = {
    facts.DECLARING: StepNote("The cost is paid for, and nothing forbids attacking."),
    facts.FAILING: StepNote("Tails may end the attack here."),
    facts.BEFORE: StepNote('Text that says "before doing damage".', ("attack.3", *_ACTING)),
    STAGES["base"]: StepNote("The printed number, with the attack's bonuses.", ("attack.4a", "attack.4a-others")),
    STAGES["attacker"]: StepNote("Tools, Abilities and the like add or take off.", ("attack.4b-sum", "attack.4-zero")),
    STAGES["weakness"]: StepNote("Raises it as printed.", ("attack.4c", "attack.4-ignores", "attack.4-zero")),
    STAGES["resistance"]: StepNote("Lowers it as printed.", ("attack.4d", "attack.4-ignores", "attack.4-zero")),
    STAGES["defender"]: StepNote(
        "What changes the damage taken.", ("attack.4e", "attack.4b-sum", "attack.4-ignores", "attack.4-zero")
    ),
    STAGES["final"]: StepNote("It is dealt, unless prevented.", ("attack.4f", "attack.4-ignores", "attack.4-zero")),
    facts.AFTER: StepNote("The rest of the text, in printed order.", ("attack.5", *_ACTING)),
    facts.WHEN_DAMAGED: StepNote("The Defending Pokémon strikes back.", _ACTING),
    facts.CHECKING: StepNote("Who has no HP left?"),
    facts.PROMOTING: StepNote("", ("knockout.5",)),
    facts.PROMOTING_SECOND: StepNote("", ("knockout.6",)),
}

_COLOURS = {
    "grass": "green",
    "fire": "red",
    "water": "blue",
    "lightning": "yellow",
    "psychic": "purple",
    "fighting": "brown",
    "darkness": "black",
    "metal": "grey",
    "dragon": "gold",
    "fairy": "pink",
    "colorless": "white",
}


def draw(play: AttackPlay, is_played: bool) -> Drawing:
    board = play.board
    ours, theirs = ([_piece(play, name, is_played) for name in board.sides[side]] for side in (ATTACKER, DEFENDER))
    attack = board.scene.offer.text.name or "attacks"
    if not is_played:
        return Drawing([Scene(("Attacker", "Defender"), ours, theirs, [Arrow(0, 0, attack, "link")])])
    table = tabulate(play)
    ladders = {
        name: Ladder(
            f"Damage to {name}",
            list(zip(table.columns[1:-1], map(int, amounts), strict=True)),
            ("HP left before the attack", whole(fields.remaining_before(play, name))),
        )
        for name, *amounts, _ in table.rows
    }
    arrows = []
    for place, name in enumerate(board.sides[DEFENDER]):
        if name in ladders:
            damage = ladders[name].rungs[-1][1]
            arrows.append(Arrow(0, place, f"{damage} damage", "harm" if damage else "stopped"))
        if counters := _placed_on(play, name):
            arrows.append(Arrow(0, place, some(counters, "counter"), "early"))
    if counters := whole(facts.retaliation(play) + facts.parting_counters(play)):
        arrows.append(Arrow(0, 0, some(counters, "counter"), "early", back=True))
    setback = _setback(play)
    scene = Scene(("Attacker", "Defender"), ours, theirs, arrows or [Arrow(0, 0, "no damage", "stopped")])
    return Drawing([scene, *ladders.values()], setback)


def _placed_on(play: AttackPlay, pokemon: str) -> int:
    reaching = (name for name, action in play.board.actions.items() if pokemon in action.reach)
    return sum(whole(facts.counters_placed(play, pokemon, action)) for action in reaching)


def _setback(play: AttackPlay) -> tuple[str, str] | None:
    if not facts.is_declared(play):
        return facts.DECLARING, "The attack cannot be declared."
    if not facts.is_used(play):
        return facts.FAILING, "The attack fails."
    return None if facts.works(play) else (facts.BEFORE, "The attack does nothing.")


def _piece(play: AttackPlay, name: str, is_played: bool) -> Piece:
    board, pokemon = play.board, play.board.pokemon[name]
    notes = ["Active" if name in (board.attacker, board.active) else "Benched"]
    for trait in (*pokemon.types, *pokemon.tags, *pokemon.conditions, *pokemon.maybe):
        notes += flagged(givens.trait(play, name, trait), trait)
    colours = [_COLOURS[each] for each in pokemon.types if each in _COLOURS]
    notes += board.effects[name]
    if not is_played:
        notes += [f"{stated(play, givens.remaining, name)} HP left"] if board.states(givens.remaining, name) else []
        return Piece(name, f"{stated(play, givens.hp, name)} HP", notes, colours=colours)
    full, before, left = (
        whole(each)
        for each in (
            facts.full_hp(play, name, START),
            fields.remaining_before(play, name),
            fields.remaining(play, name),
        )
    )
    if board.side_of(name) == ATTACKER and (counters := _placed_on(play, name)):
        notes.append(f"gets {some(counters, 'counter')} from the attack")
    piece = Piece(name, f"{full} HP", notes, colours=colours, gauge=(left, full))
    if facts.is_knocked_out(play, name):
        return piece._replace(fate="Knocked Out", tone="bad")
    if not is_in_play(play, name):
        return piece._replace(fate="leaves play", tone="idle", gauge=None)
    return piece._replace(fate=f"{left} HP left" if left == before else f"{before} HP, then {left}", tone="good")
