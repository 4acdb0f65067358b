"""What the attacker may do next in a turn, and which step follows which."""

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import GONE, NONE, ONLY
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.rules import declaring
from cardproof.models.pokemon.rules.choosing import could_be_done
from cardproof.models.pokemon.rules.costs import could_be_declared, is_helpless
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.table.foresight import sides_of
from cardproof.models.pokemon.table.moves import HAND
from cardproof.models.pokemon.table.pieces import Piece
from cardproof.models.pokemon.table.scenes import TURN_IS_OVER, Offer, Scene
from cardproof.models.pokemon.table.turn import may_end_the_game
from cardproof.models.pokemon.turn_facts import OVER, PROMOTION, TURN, active_seat, allowance, copied, declaration, move
from cardproof.models.pokemon.words import ATTACKER, RETREAT, SIDES
from cardproof.plugin import Bool, Label, Rulebook, Ruling, all_of, always, any_of, if_, implies, not_, when

rules = Rulebook("Rulebook")


@rules.restricts("turn.order", move)
def things_are_done_in_any_order(play: AttackPlay) -> Ruling:
    """Until they attack, a player may play cards, use Abilities and retreat in any order.

    Each needs its cost paid in full, and must be able to do something.
    """
    board, now, made = play.board, Now(play), move(play)[ONLY]
    assert board.turn
    goes_on = now.tally(TURN_IS_OVER) == 0
    allowed = [goes_on & _may_begin(now, each) for each in board.turn.choices]
    may_pass = board.table.is_a_turn or _is_declaring_revised(play) or not_(any_of(allowed))
    return always(all_of(implies(made == number, each) for number, each in enumerate([may_pass, *allowed])))


@rules.decides("turn.no-attack", facts.is_declared, overrides="attack.1", bookkeeping=True)
def the_rest_of_a_turn_is_no_attack(play: AttackPlay) -> Ruling:
    """Playing a card, using an Ability and Pokémon Checkup are not attacks."""
    return when(play.board.scene.offer is None, False)


@rules.restricts("turn.attack", declaration)
def the_attack_must_be_possible(play: AttackPlay) -> Ruling:
    """A player may attack only with an attack that can be declared."""
    return always(declaration(play)[ONLY] & facts.is_declared(play))


@rules.restricts("turn.copy", copied)
def an_attack_is_used_as_another(play: AttackPlay) -> Ruling:
    """An attack that is used as another does all that the other says, and needs only its own cost."""
    scene, made = play.board.scene, copied(play)[ONLY]
    assert scene.offer
    assert scene.offer.text.copies
    reader = Now(play).reader(scene.offer.source)
    offered = [facts.works(play) & reader.includes(scene.offer.text.copies.of, owner) for owner, _ in scene.copies]
    return always(
        all_of(implies(made == number, each) for number, each in enumerate([not_(any_of(offered)), *offered]))
    )


def next_step(play: AttackPlay) -> Label:
    board, scene = play.board, play.board.scene
    assert board.turn
    step: Label = scene.onward[0]
    if scene.step == TURN:
        step = scene.onward[-1]
        for number, each in enumerate(board.turn.choices, 1):
            step = if_(move(play)[ONLY] == number, each.step, step)
        return step
    if PROMOTION in scene.onward:
        step = if_(any_of(active_seat(play, side, GONE) == 0 for side in SIDES), PROMOTION, step)
    if may_end_the_game(scene):
        step = if_(facts.winner(play) != NONE, OVER, step)
    for number, (_, each) in enumerate(scene.copies, 1):
        step = if_(copied(play)[ONLY] == number, each.step, step)
    return step


def _may_begin(now: Now, scene: Scene) -> Bool:
    if scene.offer:
        return _may_attack(Now(now.play, offer=scene.offer), scene.offer)
    source, piece = scene.source, scene.plays
    assert source
    limits = (
        now.tally(what) < (allowance(now.play, str(what)) if most is None else most) for what, most in scene.limits
    )
    is_at_hand = may_play(now, piece, scene.twin) if piece else now.is_working(source)
    if (is_allowed := all_of([is_at_hand, *limits, scene.verb != RETREAT or _may_retreat(now)])) is False:
        return False
    reader = now.reader(source)
    costs = (could_be_done(reader, each, in_full=True, besides=piece) for each in scene.costs)
    return all_of([is_allowed, reader.holds(scene.condition), *costs, _could_do_something(now, scene)])


def _may_attack(now: Now, offer: Offer) -> Bool:
    return now.is_active(offer.attacker) & (_is_declaring_revised(now.play) or could_be_declared(now, offer))


def _is_declaring_revised(play: AttackPlay) -> bool:
    """Then it is for the attack's own step to say whether it can be declared."""
    own = {id(each.body) for each in (*declaring.rules, *rules) if each.subject is facts.is_declared}
    return {id(each.body) for each, _ in play.rules.about(facts.is_declared)} != own


def may_play(now: Now, piece: Piece, twin: Piece | None) -> Bool:
    bans = (each for each in now.at_work(do.CannotPlay, None) if piece.fits(each.change.cards))
    is_banned = any_of(each.applies for each in bans if ATTACKER in sides_of(each.change.whose, each.reader.source))
    return (now.copies(HAND, piece) > 0) & not_(is_banned) & (twin is None or now.copies(HAND, twin) == 0)


def _may_retreat(now: Now) -> Bool:
    own = now.board.sides[ATTACKER]
    return not_(any_of(now.is_active(each) & (is_helpless(now, each) | now.cannot(each, RETREAT)) for each in own))


def _could_do_something(now: Now, scene: Scene) -> Bool:
    """What hangs on an earlier instruction adds nothing to what that could do. To draw a card is always something."""
    assert scene.source
    if not scene.effects or any(each.about is do.Away.DRAWS for _, each in scene.asides[: not scene.effects[0].ends]):
        return True
    acts = [each for each in scene.effects if not isinstance(each.does, do.Flip)]
    leading = (each for each in acts if each is acts[0] or not _follows(each.condition, each.does))
    reader = now.reader(scene.source)
    return any_of(_follows(each.does) or could_be_done(reader, each, in_full=False) for each in leading)


def _follows(*text: object) -> bool:
    return any(each in (it.Did(), it.Pronoun.THAT, it.Tally.DONE, it.Tally.HEADS) for each in within(text, object))
