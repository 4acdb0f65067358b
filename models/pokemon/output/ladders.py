"""The damage ladder: the running damage to each Pokémon that is hit, as each stage ends."""

from cardproof.models.pokemon import facts, fields
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import STAGES
from cardproof.models.pokemon.output.course import attack_in, defending, is_used_as_another, named
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import Num
from cardproof.plugin.writing import Message, Table

_NOT_HIT = "-"


def tabulate(play: AttackPlay) -> Table:
    """A turn's has the HP that each began with, and those too whose HP changed in other ways."""
    board, attack = play.board, attack_in(play)
    hit = {named(play, it): [n for _, n in rungs_of(attack, it)] for it in hit_in(attack)} if attack else {}
    titles = [title for title, _ in rungs_of(attack, defending(attack))] if attack and (hit or not board.turn) else []
    if not board.table.is_a_turn:
        rows = ((name, *rungs, fields.remaining(play, name)) for name, rungs in hit.items())
        return Table.worded((say("column_pokemon"), *titles, say("column_hp")), rows)
    hp = {it: (fields.remaining_before(play, it), fields.remaining(play, it)) for it in board.named}
    names = dict.fromkeys([*hit, *(name for name, (before, left) in hp.items() if before != left)])
    columns = (say("column_pokemon"), say("column_before"), *titles, say("column_hp"))
    return Table.worded(columns, ((it, hp[it][0], *hit.get(it, [_NOT_HIT] * len(titles)), hp[it][1]) for it in names))


def hit_in(play: AttackPlay) -> list[str]:
    sides, first = play.board.sides, defending(play)
    in_order = (*sides[DEFENDER], *sides[ATTACKER]) if facts.works(play) and not is_used_as_another(play) else ()
    hit = (each for each in in_order if each == first or facts.running_damage(play, each, "base"))
    return sorted(hit, key=lambda each: each != first)


def rungs_of(play: AttackPlay, pokemon: str) -> list[tuple[Message, Num]]:
    idle = "late" if facts.attackers_stage(play) == facts.EARLY else "attacker"
    return [(say("stage", stage=each), facts.running_damage(play, pokemon, each)) for each in STAGES if each != idle]
