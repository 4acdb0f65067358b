"""What is checked and put right once all the sentences of a body are read."""

from dataclasses import replace

from cardproof.models.mtg.language.abilities import Ability, Body
from cardproof.models.mtg.language.effects import (
    Create,
    Damage,
    If,
    Instruction,
    Modes,
    Remove,
    Token,
    Unknown,
    Unplayed,
    Unpreventable,
)
from cardproof.models.mtg.language.phrases import ControllerOf, Picked, Ref, Related, Relation, Together, Who
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import IS_PLAYER, is_vague, rewritten, speaks_of
from cardproof.models.mtg.text.scope import Effects


def takes_itself_for_a_permanent(whole: object) -> bool:
    """A spell is only ever a source."""
    as_a_source: list[Who | None] = [each.source for each in found_in(whole, Damage)]
    as_a_source += (each.who for each in found_in(whole, Unpreventable))
    as_a_source += (each.whom for each in found_in(whole, Related) if each.relation is Relation.WAS_DAMAGED_BY)
    return found_in(whole, Ref).count(Ref.ITSELF) > as_a_source.count(Ref.ITSELF) or speaks_of(whole, Ref.HOST)


def nests_modes(does: Effects) -> bool:
    return len(found_in(does, Modes)) > any(isinstance(each, Modes) for each in does)


def with_its_token_in_doubt(instruction: Instruction) -> Instruction:
    """A Food or a Clue that hangs on words which are not understood need not make all the rest unknown."""
    match instruction:
        case If(condition, (Create(Token("Food" | "Clue") as token, 1, Ref.YOU),), ()) if is_vague(condition):
            return Unplayed(f"it may create a {token.name}", brings=token)
    return instruction


def without_targets(targets: frozenset[Who], body: Body) -> Body:
    if not targets:
        return body
    kept = [place for place in range(len(body.targets)) if Picked(place) not in targets]

    def renumbered(part: object) -> object:
        if isinstance(part, Picked):
            return Picked(kept.index(part.place))
        return part if isinstance(part, Ability | Token) else None

    body = replace(body, targets=tuple(body.targets[place] for place in kept))
    return Body((Unknown("a target that was replaced"),)) if speaks_of(body, *targets) else rewritten(body, renumbered)


def with_sure_pickers(body: Body) -> Body:
    """A pick is one player's decision, so "target player sacrifices a creature" has a pick for either player."""

    def is_either(who: Who) -> bool:
        return isinstance(who, ControllerOf) or (isinstance(who, Picked) and body.targets[who.place].fits == IS_PLAYER)

    places = [place for place, each in enumerate(body.targets) if is_either(each.picker)]
    if len(places) != 1:
        return body
    yours, theirs, pick = Picked(places[0]), Picked(len(body.targets)), body.targets[places[0]]
    first = next((each for each in found_in(body.does, Remove) if each.who == yours), None)

    def split(part: object) -> object:
        if isinstance(part, Remove) and part is first:
            return If(Related(pick.picker, Relation.IS, Ref.YOU), (part,), (replace(part, who=theirs),))
        return Together((yours, theirs)) if part == yours else part if isinstance(part, Ability | Token) else None

    if first is None or speaks_of(body.targets, yours):
        return body
    targets = [*body.targets, replace(pick, picker=Ref.OPPONENT)]
    targets[yours.place] = replace(pick, picker=Ref.YOU)
    return replace(body, does=rewritten(body.does, split), targets=tuple(targets))
