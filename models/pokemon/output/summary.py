"""A replayed play in a sentence."""

from collections.abc import Iterator

from cardproof.models.pokemon import facts, fields
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import NONE, START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.output.course import active_at, attack_in, defending, fallen_in, named, visits_of
from cardproof.models.pokemon.output.deeds import deeds_in, replies_in
from cardproof.models.pokemon.output.happenings import conditions_changed, survivals
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.coins import is_tails
from cardproof.models.pokemon.rules.doing import damage_to_the_defender
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import is_in_play
from cardproof.models.pokemon.turn_facts import CHECKUP, ENDING
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, SIDES
from cardproof.plugin import Decision, Num
from cardproof.plugin.writing import Message, Text, capitalised


def summarise(play: AttackPlay) -> Text:
    board, attack = play.board, attack_in(play)
    if board.table.is_a_turn:
        return capitalised(str(say("turn", deeds=[each.says for each in deeds_in(play)], results=list(_results(play)))))
    if not (attack and facts.is_declared(attack)):
        return _of_an_attack(attack) if attack else say("summary", clauses=[say("no_attack")])
    if not (board.turn or board.battle.takes_any_attack):
        return _of_an_attack(play)
    deeds = [each.says for each in deeds_in(play)]
    return capitalised(str(say("with_attack", deeds=deeds, summary=_of_an_attack(attack))))


def word_decision(play: AttackPlay, decision: Decision) -> Text | None:
    """In a turn, each of the attacker's decisions goes by the whole of what it is part of."""
    if not play.course:
        return None
    visit = play.course.at(decision.index[-1])
    if decision.side == DEFENDER:
        return say("clauses", clauses=list(replies_in(visit)))
    return next((each.says for each in deeds_in(play) if visit in each.visits), "")


def _of_an_attack(play: AttackPlay) -> Message:
    attacker = play.board.attacker
    if not facts.is_used(play):
        clauses = [say("attack_fails" if facts.is_declared(play) else "attack_undeclared"), *_confusion(play)]
    elif not facts.works(play):
        clauses = [say("attack_does_nothing")]
    else:
        clauses = [_takes(play), *_aftermath(play)]
    if fallen := [named(play, each) for each in fallen_in(play)]:
        clauses.append(say("knock_outs", names=fallen))
    gone = (each for each in play.board.pokemon if each == attacker or facts.is_present(play, each, START))
    clauses += (say("leaves_play", name=named(play, it)) for it in gone if not facts.is_present(play, it, facts.END))
    if (winner := facts.winner(play)) != NONE:
        clauses.append(say("winner", winner=winner))
    elif taken := {side: say("prizes", number=n) for side in SIDES if (n := facts.prizes_taken(play, side))}:
        side, *others = taken
        if others:
            clauses.append(say("both_take", attacker=taken[ATTACKER], defender=taken[DEFENDER]))
        else:
            clauses.append(say("prize_taker", side=side, prizes=taken[side]))
    return say("summary", clauses=clauses)


def _takes(play: AttackPlay) -> Message:
    return say("takes", name=named(play, defending(play)), damage=damage_to_the_defender(play))


def _confusion(play: AttackPlay) -> Iterator[Message]:
    if is_tails(play, facts.CONFUSION):
        yield say("confusion_costs", attacker=named(play, play.board.attacker), harm=facts.confusion_harm(play))


def _aftermath(play: AttackPlay) -> Iterator[Message]:
    """What an attack left otherwise than it found it, besides damage."""
    scene = play.board.scene
    yield from (say("survives", name=named(play, it), hp=hp) for it, hp in survivals(play) if is_in_play(play, it))
    for side in (DEFENDER, ATTACKER) if scene.doing(do.Switch) else ():
        if (
            (active := active_at(play, side, scene.last))
            and active != active_at(play, side, START)
            and is_in_play(play, active)
        ):
            yield say("switched_to", name=named(play, active))
    end = Now(play, scene.last)
    for pokemon in (each for each in play.board.pokemon if scene.doing(do.Afflict) and is_in_play(play, each)):
        given = (it for each in scene.doing(do.Afflict) for it in conditions_changed(play, each, pokemon))
        if caught := [say("condition", condition=it) for it in dict.fromkeys(given) if end.severity(pokemon, it)]:
            yield say("is_now", name=named(play, pokemon), conditions=caught)


def _results(play: AttackPlay) -> Iterator[Message]:
    """Once the game is decided, only that and what came after the attack are worth saying."""
    attack, winner, visits = attack_in(play), fields.winner(play), visits_of(play)
    closing = [each for each in visits if each.board.scene.step in (ENDING, CHECKUP)]
    if attack and not facts.works(attack):
        yield say("it_fails", works=facts.is_used(attack))
        yield from _confusion(attack)
    elif attack and winner == NONE:
        if facts.running_damage(attack, defending(attack), "base") or not _does_more(attack):
            yield _takes(attack)
        yield from _aftermath(attack)
    fallen = [named(play, it) for each in visits if each not in closing for it in fallen_in(each)]
    if fallen and winner != ATTACKER:
        yield say("knock_outs", names=fallen)
    for visit in closing:
        yield from _as_the_turn_ends(visit, winner == NONE)
    has_said_who_wins = False
    for side in sorted((ATTACKER, DEFENDER), key=lambda each: each == winner):
        if number := fields.prizes_taken(play, side):
            has_said_who_wins |= winner == side
            prizes = say("prizes", number=number)
            yield say("you_take" if side == ATTACKER else "they_take", prizes=prizes, wins=winner == side)
    if winner != NONE and not has_said_who_wins:
        yield say("who_wins", winner=winner)


def _does_more(play: AttackPlay) -> bool:
    scene = play.board.scene
    return bool(scene.hits) or any(each.is_of_the_attack for each in scene.actions.values())


def _as_the_turn_ends(play: AttackPlay, goes_on: bool) -> Iterator[Message]:
    when, fallen = say("late", is_checkup=play.board.scene.step == CHECKUP), fallen_in(play)
    by_number: dict[Num, list[str]] = {}
    for pokemon in (each for each in play.board.pokemon if goes_on and each not in fallen):
        reaching = (name for name, action in play.board.actions.items() if pokemon in action.reach)
        if counters := sum(facts.counters_placed(play, pokemon, each) for each in reaching):
            by_number.setdefault(counters, []).append(named(play, pokemon))
    for number, names in by_number.items():
        yield say("suffers_late", names=names, counters=say("counters", number=number), when=when)
    if fallen:
        yield say("falls_late", names=[named(play, each) for each in fallen], when=when)
