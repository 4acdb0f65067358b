"""A play as the two sides of the table, and a damage ladder for each Pokémon that is hit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.output.course import active_at, attack_in, defending, named, visits_of
from cardproof.models.pokemon.output.ladders import hit_in, rungs_of
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.doing import switches_in
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.table.decisions import title_of
from cardproof.models.pokemon.table.pieces import InPlay
from cardproof.models.pokemon.turn_facts import CHECKUP, ENDING
from cardproof.models.pokemon.words import ABILITY, ATTACKER, CONDITIONS, DEFENDER, SIDES, TERMS
from cardproof.plugin.writing import Arrow, Drawing, Ladder, Piece, Scene, Stroke, Text, flagged, stated, whole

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
    headings = str(say("heading", side=ATTACKER)), str(say("heading", side=DEFENDER))
    if not is_played:
        ours, theirs = (
            [_as_stated(play, it) for it in board.named.values() if it.side == side and not it.is_new] for side in SIDES
        )
        label = board.scene.offer and board.scene.offer.text.name
        arrow = Arrow(0, 0, label or str(say("about_to", is_a_turn=board.table.is_a_turn)), "link")
        return Drawing([Scene(headings, ours, theirs, [arrow])])
    visits, attack = visits_of(play), attack_in(play)
    last_seen = {
        each.name: (each, visit)
        for visit in visits
        for each in board.table.pokemon.values()
        if facts.is_present(visit, each.key, START)
    }
    names = {side: [it for it, each in board.named.items() if each.side == side and it in last_seen] for side in SIDES}
    ours, theirs = ([_as_played(play, visits, *last_seen[name]) for name in names[side]] for side in SIDES)
    arrows = [
        Arrow(
            names[ATTACKER].index(named(play, left)),
            names[DEFENDER].index(named(play, right)),
            str(label),
            stroke,
            back,
        )
        for visit in visits
        for left, right, label, stroke, back in _arrows(visit)
    ]
    scene = Scene(headings, ours, theirs, arrows or [Arrow(0, 0, str(say("no_damage")), "stopped")])
    ladders = [_ladder(attack, each) for each in hit_in(attack)] if attack else []
    return Drawing([scene, *ladders], None if board.turn else _setback(play))


def _ladder(play: AttackPlay, pokemon: str) -> Ladder:
    rungs = [(str(title), whole(damage)) for title, damage in rungs_of(play, pokemon)]
    mark = str(say("hp_before_the_attack")), whole(Now(play).remaining(pokemon))
    return Ladder(str(say("damage_to", name=named(play, pokemon))), rungs, mark)


def _arrows(play: AttackPlay) -> Iterator[tuple[str, str, Text, Stroke, bool]]:
    """From the Pokémon whose text it is, or else from the Active one. What comes as the turn ends is a note."""
    board, scene = play.board, play.board.scene
    holder = scene.source and scene.source.holder
    if not scene.verb or not (doer := holder or active_at(play, ATTACKER, START)):
        return
    hit = hit_in(play) if scene.offer else []

    def by_name(label: Text) -> Text:
        return say("by_name", name=title_of(scene), what=label) if scene.verb == "play" else label

    for pokemon in board.sides[DEFENDER]:
        if scene.verb != "promote" and any(
            switches_in(play, it, pokemon) for it in scene.doing(do.Switch) if pokemon in it.reach
        ):
            yield doer, pokemon, say("switched_in") if scene.offer else title_of(scene), "plain", False
        if pokemon in hit:
            damage = facts.running_damage(play, pokemon, "final")
            yield doer, pokemon, say("so_much_damage", damage=damage), "harm" if damage else "stopped", False
        if counters := _placed_on(play, pokemon):
            yield doer, pokemon, by_name(say("counters", number=counters)), "early", False
    if scene.offer and (counters := whole(facts.retaliation(play) + facts.parting_counters(play))):
        yield doer, defending(play), say("counters", number=counters), "early", True


def _placed_on(play: AttackPlay, pokemon: str) -> int:
    reaching = (name for name, action in play.board.actions.items() if pokemon in action.reach)
    return sum(whole(facts.counters_placed(play, pokemon, action)) for action in reaching)


def _setback(play: AttackPlay) -> tuple[str, str] | None:
    if not facts.is_declared(play):
        return facts.DECLARING, str(say("summary", clauses=[say("attack_undeclared")]))
    if not facts.is_used(play):
        return facts.FAILING, str(say("summary", clauses=[say("attack_fails")]))
    return None if facts.works(play) else (facts.BEFORE, str(say("summary", clauses=[say("attack_does_nothing")])))


def _described(play: AttackPlay, pokemon: InPlay) -> tuple[list[str], list[str]]:
    """Its notes and its colours, as the question has it."""
    keys, at_first = pokemon.keys, play.board.table.at_first
    notes = [str(say("spot", is_active=pokemon.seat == 1))] * (not pokemon.is_new)
    for trait in (*keys.types, *keys.tags, *keys.conditions, *keys.maybe):
        notes += flagged(givens.trait(play, pokemon.key, trait), TERMS(trait))
    notes += (str(_counted(label, n)) for piece, label in pokemon.labels.items() if (n := at_first[pokemon.key, piece]))
    return notes, [_COLOURS[each] for each in keys.types if each in _COLOURS]


def _counted(name: str, number: int) -> Text:
    return say("so_many", number=number, name=name) if number > 1 else TERMS(name)


def _as_stated(play: AttackPlay, pokemon: InPlay) -> Piece:
    notes, colours = _described(play, pokemon)
    for given in (givens.remaining, givens.damage_before):
        if play.board.states(given, pokemon.key):
            hp = stated(play, given, pokemon.key)
            notes.append(str(say("so_much_left" if given is givens.remaining else "so_much_on_it", hp=hp)))
    return Piece(pokemon.name, str(say("so_much_hp", hp=stated(play, givens.hp, pokemon.key))), notes, colours=colours)


def _as_played(play: AttackPlay, visits: Sequence[AttackPlay], pokemon: InPlay, last: AttackPlay) -> Piece:
    """`last` is the last scene that it began in play."""
    name, first = pokemon.name, play.board.named[pokemon.name]
    notes, colours = _described(play, first)
    notes += map(str, _changes(visits, first, pokemon, last))
    full = whole(facts.full_hp(last, pokemon.key, START))
    before, left = whole(fields.remaining_before(play, first.key)), whole(fields.remaining(play, name))
    piece = Piece(name, str(say("so_much_hp", hp=full)), notes, colours=colours, gauge=(left, full))
    if fields.knocked_out(play, name):
        return piece._replace(fate=str(say("fate_knocked_out")), tone="bad")
    if not fields.in_play(play, name):
        return piece._replace(fate=str(say("fate_gone")), tone="idle", gauge=None)
    fate = say("so_much_left", hp=left) if left == before else say("hp_then", before=before, hp=left)
    return piece._replace(fate=str(fate), tone="good")


def _changes(visits: Sequence[AttackPlay], first: InPlay, pokemon: InPlay, last: AttackPlay) -> Iterator[Text]:
    table, stages = last.board.table, [each.key for each in pokemon.lineage()]
    now = Now(last, last.board.scene.last)
    if first.is_new:
        yield say("note_benched")
    if pokemon is not first:
        yield say("note_evolves", card=pokemon.species)
    if table.has_text and now.is_present(pokemon.key):
        gained = Counter[str]()
        for piece in (each for each in pokemon.labels if each.effect.kind != ABILITY):
            gained[piece.name] += whole(now.copies(pokemon.key, piece)) - table.at_first[first.key, piece]
        yield from (say("note_cards", gains=n > 0, cards=_counted(it, abs(n))) for it, n in gained.items() if n)
        if bool(is_active := now.is_active(pokemon.key)) != (first.seat == 1):
            yield say("note_spot", is_active=is_active)
        caught = (each for each in CONDITIONS if each not in first.keys.conditions and now.severity(pokemon.key, each))
        yield from (say("note_condition", condition=say("condition", condition=each)) for each in caught)
    for visit in visits:
        scene = visit.board.scene
        if (pokemon.side == ATTACKER or not scene.verb) and (counters := sum(_placed_on(visit, it) for it in stages)):
            ending = {CHECKUP: say("the_checkup"), ENDING: say("the_ending"), "": say("the_attack")}
            yield say(
                "note_counters",
                counters=say("counters", number=counters),
                cause=ending.get(scene.step, title_of(scene)),
            )
