"""Where a play runs into what is not modelled."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.checkup import threats_in
from cardproof.models.pokemon.facts import DAMAGE, END, GONE, NONE, ONLY, START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.things import Pile, Pronoun
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.left_out import left_out
from cardproof.models.pokemon.rules.card_text import survives
from cardproof.models.pokemon.rules.choosing import room_for_tools, room_on_the_bench
from cardproof.models.pokemon.rules.coins import LONGEST_RUN
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import is_in_play
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.table.foresight import OTHER, Foresight
from cardproof.models.pokemon.table.moves import HAND
from cardproof.models.pokemon.table.pieces import Heap, Line, Piece, Source
from cardproof.models.pokemon.table.scenes import DEPARTURES, FROM, Action, Offer, Scene
from cardproof.models.pokemon.turn_facts import OVER, PROMOTION, TURN
from cardproof.models.pokemon.words import ATTACKER, EVOLUTION, SIDES, UNTIL_TAILS
from cardproof.plugin import Bool, Num, Omission, Unread, any_of, in_any_play, not_
from cardproof.plugin.writing import Message, listing, tr

Doubt: TypeAlias = Line | Message
"""A line that is not read, or the end of the sentence "It leaves out ..."."""
Test: TypeAlias = Callable[[AttackPlay], Bool]


@dataclass(frozen=True)
class _CameUp:
    doubt: Doubt

    def __call__(self, play: AttackPlay) -> Bool:
        return turn_facts.ran_into(play, self.doubt) if play.board.turn else arises(play, self.doubt)


def unread_on(board: Arena) -> list[Unread]:
    return [replace(each, matters=_CameUp(each)) for each in _doubts_on(board) if isinstance(each, Line)]


def omitted_on(board: Arena) -> list[Omission]:
    worded = (each for each in _doubts_on(board) if isinstance(each, Message))
    # To use what was left unused is a further play, and casts no doubt on one that was found.
    omissions = [Omission(str(each), _CameUp(each), is_bound=each.id == "unused") for each in worded]
    hand = board.table.reach[HAND] if board.table.is_a_turn else ()
    if any(within(it.meanings, do.EvolveTwoStages) for piece in hand for it in piece.passages):
        rootless = (it for it in hand if it.card and "Stage 2" in it.traits and not board.table.forebears.get(it.card))
        omissions += (
            Omission(tr("what {name} evolves from, since the card files lack its Stage 1", name=it), is_bound=True)
            for it in rootless
        )
    omissions += (
        Omission(
            tr("playing again the cards that {name} evolved from", name=each), partial(_has_left, each), is_bound=True
        )
        for each in _may_give_back_its_stages(board)
    )
    if len(powers := _once_a_game(board)) > 1:
        omissions.append(Omission(tr("that a game has room for only one of {powers}", powers=listing(powers))))
    return omissions + [
        Omission(
            tr("using {source} more than {most} times", source=source, most=most),
            partial(_is_used_up, key, most),
            is_bound=True,
        )
        for source, key, most in (board.turn.bounded if board.turn else ())
    ]


def gaps_met(board: Arena, names: Collection[str]) -> Iterator[Omission]:
    """A gap comes to light as the rules are applied, so these are known only once the question has been ground."""
    for gap in list(board.table.gaps):
        yield Omission(str(gap), _CameUp(gap) if board.turn else in_any_play)
    for scene in board.turn.choices if board.turn else ():
        for source, heap in _piles_not_given(board, scene.actions.values() if not scene.offer else ()):
            yield Omission(str(heap.asked_for_by(source)), is_bound=True)
    attacks = [each for each in (board.turn.scenes.values() if board.turn else [board.scene]) if each.offer]
    if (
        "damage" in names
        and board.turn
        and any(each.offer and each.offer.text.flips == UNTIL_TAILS for each in attacks)
    ):
        yield Omission(tr("runs of more than {longest_run} heads", longest_run=LONGEST_RUN), is_bound=True)
    for action in (each for scene in attacks for each in scene.doing(do.Move) if "discarded" in names):
        if bare := [each for each in action.candidates(FROM) if not board.table.says_energy_of(each)]:
            yield Omission(
                tr(
                    "the Energy of {bare}, which {source} could discard and 'energy' would give",
                    bare=listing(bare),
                    source=action.source,
                )
            )


def left_out_of_a_turn(board: Arena) -> list[Unread | Omission]:
    return [*unread_on(board), *omitted_on(board), *gaps_met(board, ())] if board.turn else []


def _piles_not_given(board: Arena, actions: Iterable[Action]) -> Iterator[tuple[Source, Heap]]:
    for action in actions:
        if isinstance(action.does, do.Move | do.PutOnBench):
            places = Foresight(board.table, action.source).places(action.does.cards.zone)
            yield from ((action.source, it) for it in places if isinstance(it, Heap) and not board.table.is_given(it))


def _may_give_back_its_stages(board: Arena) -> Iterator[str]:
    """No question lists the cards under an evolved Pokémon. They could reach the hand as it does."""
    table, moves = board.table, [each for each in (board.turn.choices if board.turn else ()) if not each.offer]
    routes = [route for scene in moves for action in scene.actions.values() for route in action.routes]
    leaving, taken_back = {each.along_with for each in routes}, {each.piece for each in routes if each.to == HAND}
    for each in table.pokemon.values():
        is_evolved = each.side == ATTACKER and not each.is_new and EVOLUTION in each.keys.tags
        if is_evolved and each.key in leaving and each.piece in taken_back:
            yield each.key


def _once_a_game(board: Arena) -> list[str]:
    """The VSTAR Powers and GX attacks that a turn could use."""
    scenes = board.turn.choices if board.turn and board.table.is_a_turn else ()
    sources = (each.offer.source if each.offer else each.source for each in scenes)
    return list(dict.fromkeys(str(each) for each in sources if each and _is_once_a_game(board, each)))


def _printed_on(board: Arena, source: Source) -> Piece | None:
    return source.piece or (board.table.pokemon[source.holder].piece if source.holder else None)


def _is_once_a_game(board: Arena, source: Source) -> bool:
    piece = _printed_on(board, source)
    return bool(piece and piece.card and piece.card.is_once_a_game(source.part))


def _has_left(pokemon: str, play: AttackPlay) -> Bool:
    return not_(turn_facts.is_in_play_now(play, pokemon))


def _is_used_up(key: object, most: int, play: AttackPlay) -> Bool:
    return turn_facts.tally(play, key) >= most


def arises(play: AttackPlay, doubt: Doubt) -> Bool:
    """In the scene that is being played."""
    board = play.board
    if steps := board.table.gaps.get(doubt) if isinstance(doubt, Message) else None:
        return board.scene.step in steps or OVER in steps
    return any_of(each(play) for each in _doubts_in(board, board.scene).get(doubt, ()))


def _doubts_on(board: Arena) -> dict[Doubt, None]:
    scenes = board.turn.scenes.values() if board.turn else [board.scene]
    return {each: None for scene in scenes for each in _doubts_in(board, scene)}


def _doubts_in(board: Arena, scene: Scene) -> dict[Doubt, list[Test]]:
    if scene.doubts is None:
        scene.doubts = defaultdict(list)
        for doubt, test in (*_unread_in(board, scene), *_unplayed_in(board, scene)):
            scene.doubts[doubt].append(test)
    return scene.doubts


def _unread_in(board: Arena, scene: Scene) -> Iterator[tuple[Doubt, Test]]:
    for action in scene.actions.values():
        if isinstance(action.does, do.Unknown):
            yield action.source.line(action.does.words), partial(_is_done, action.name)
    if not (scene.actions or scene.step == TURN):
        return
    for kind, statics in board.table.statics.items():
        if kind is do.Unknown or kind not in do.Change.__args__ or (kind is do.AttacksTwice and scene.offer):
            for source, static in statics:
                yield source.line(_words(static, source, board)), partial(_is_at_work, source, static)
    choices = board.turn.choices if board.turn and scene.step == TURN else [scene]
    for offer in (each.offer for each in choices if each.offer):
        for static in (each for each in offer.text.statics if isinstance(each.change, do.Unknown)):
            yield offer.source.line(_words(static, offer.source, board)), partial(_is_on_offer, offer, static)


def _unused_in(board: Arena, scene: Scene) -> Iterator[tuple[Doubt, Test]]:
    if board.table.cards:
        from cardproof.models.pokemon.unused.doubt import unused_in

        yield from unused_in(board, scene)


def warn_of_unused(board: Arena) -> Iterator[str]:
    if board.table.cards:
        from cardproof.models.pokemon.unused import doubt

        yield from doubt.warn_of_unused(board)


def _unplayed_in(board: Arena, scene: Scene) -> Iterator[tuple[Doubt, Test]]:
    table, counted = board.table, board.stage.bearing.counted_piles
    if not table.is_a_turn and (scene.offer or scene.step == TURN):
        for doubt, test in (*threats_in(board, scene), *_unused_in(board, scene)):
            yield doubt, partial(_as_the_play_ends, test)
    for action in scene.before(DAMAGE) if scene.offer else ():
        for source, heap in _piles_not_given(board, [action]):
            yield heap.asked_for_by(source), partial(_is_due, action.name)
    if scene.offer and do.Survives in table.statics and scene.following[DAMAGE] != END:
        yield (left_out("order_of_survival"), _is_hurt_again)
    auras = (
        each
        for (_, label), each in board.effects.clauses.items()
        if isinstance(getattr(each.meaning, "change", 0), do.MoreHP)
    )
    if scene.at_risk and any(each.source.is_ability and each.meaning.who is not Pronoun.ITSELF for each in auras):
        yield left_out("further_knock_out"), _leaves_one_with_no_hp
    if scene.step == PROMOTION and scene.at_risk:
        yield left_out("further_promotion"), _leaves_a_spot_empty
    if board.turn and board.turn.promotion_sways_hp and scene.step in board.turn.closing and scene.at_risk:
        yield left_out("last_promotion"), _leaves_a_spot_empty
    if scene.step and scene.actions and do.BenchSize in table.statics:
        yield left_out("overfull_bench"), _overfills_a_bench
    if scene.step and scene.actions and do.HoldsTools in table.statics:
        yield left_out("spare_tools"), _leaves_too_many_tools
    if scene.offer and not table.is_a_turn:
        benching = [source for source, aside in scene.asides if aside.about is do.Away.FETCHES_POKEMON]
        benching += (source for source, _ in _piles_not_given(board, scene.doing(do.PutOnBench)))
        yield from ((left_out("benching", source=each.said), _leaves_the_attacker_with_none) for each in benching)
    for action in scene.doing(*DEPARTURES) if TURN in scene.onward else ():
        pile = action.does.to if isinstance(action.does, do.Remove) else Pile.DISCARD
        for own in (table.pokemon[each] for each in action.reach):
            is_evolved = EVOLUTION in own.keys.tags and not own.is_new
            if is_evolved and Heap(own.side, pile) in board.stage.bearing.piles_of_pokemon:
                yield left_out("earlier_stages", name=own.key), partial(_is_affected, own.key, action.name)
    for source, aside in scene.asides if not scene.offer else ():
        sides = {do.Away.DRAWS: source.side, do.Away.THEIR_HAND: OTHER[source.side]}
        if Heap(sides.get(aside.about, ""), Pile.HAND) in counted:
            yield left_out("hand_size", source=source.said), lambda play: True


def _words(static: do.Static, source: Source, board: Arena) -> str:
    if isinstance(static.change, do.Unknown):
        return static.change.words
    owner = _printed_on(board, source)
    return next((each.printed for each in owner.passages if static in each.meanings), "") if owner else ""


def _is_affected(pokemon: str, action: str, play: AttackPlay) -> Bool:
    return facts.is_affected(play, pokemon, action)


def _leaves_the_attacker_with_none(play: AttackPlay) -> Bool:
    return facts.works(play) & not_(any_of(is_in_play(play, each) for each in play.board.sides[ATTACKER]))


def _as_the_play_ends(test: Test, play: AttackPlay) -> Bool:
    """Neither an attack nor a copy of one is still to come."""
    scene = play.board.scene
    onward = turn_facts.move if scene.step == TURN else turn_facts.copied if scene.copies else None
    return (onward is None or onward(play)[ONLY] == 0) & test(play)


def _is_due(action: str, play: AttackPlay) -> Bool:
    return facts.is_due(play, action)


def _is_done(action: str, play: AttackPlay) -> Bool:
    return is_done(play, action)


def _is_at_work(source: Source, static: do.Static, play: AttackPlay) -> Bool:
    scene = play.board.scene
    named: Sequence[str | None] = Foresight(play.board.table, source).candidates(static.who)
    if isinstance(static.change, do.AttacksTwice):
        named = [each for each in named if each == scene.attacker]
    elif static.who is Pronoun.ITSELF and not source.holder:
        named = [None]
    moments = (START, END) if scene.actions else (START,)
    return any_of(Now(play, moment).applies(source, static, each) for moment in moments for each in named)


def _is_on_offer(offer: Offer, static: do.Static, play: AttackPlay) -> Bool:
    now = Now(play, offer=offer)
    return now.is_active(offer.attacker) & now.reader(offer.source).holds(static.condition)


def _is_hurt_again(play: AttackPlay) -> Bool:
    board = play.board
    after, end = Now(play, board.scene.following[DAMAGE]), Now(play, END)
    survivors = ((each, so) for each in board.pokemon if (so := survives(play, each)) is not False)
    return any_of(so & (end.remaining(each) != after.remaining(each)) for each, so in survivors)


def _leaves_one_with_no_hp(play: AttackPlay) -> Bool:
    now = Now(play, GONE)
    return any_of(now.is_present(each) & (now.remaining(each) <= 0) for each in play.board.pokemon)


def _leaves_a_spot_empty(play: AttackPlay) -> Bool:
    return (facts.winner(play) == NONE) & any_of(turn_facts.active_seat(play, side, GONE) == 0 for side in SIDES)


def _overfills_a_bench(play: AttackPlay) -> Bool:
    return any_of(_runs_out(play, room_on_the_bench, side) for side in SIDES)


def _leaves_too_many_tools(play: AttackPlay) -> Bool:
    return any_of(_runs_out(play, room_for_tools, each) for each in play.board.pokemon)


def _runs_out(play: AttackPlay, room: Callable[[Now, str], Num], of: str) -> Bool:
    """There is too little room after the scene, and the game goes on."""
    before, after = (room(Now(play, each), of) for each in (START, GONE))
    return (after < 0) & (after < before) & (facts.winner(play) == NONE)
