"""What an attack's damage, or a condition, hangs on."""

from cardproof.models.pokemon.language.effects import (
    ALL,
    Afflict,
    Aside,
    Away,
    Heal,
    Move,
    MoveCounters,
    PutCounters,
    Remove,
    Switch,
)
from cardproof.models.pokemon.language.things import (
    OPPOSING_ACTIVE,
    Chosen,
    Compare,
    Condition,
    Description,
    Did,
    Group,
    In,
    Measure,
    Number,
    On,
    Pile,
    Tally,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import (
    UnreadError,
)
from cardproof.models.pokemon.text.terms import count, mentions


def has_coins(term: object) -> bool:
    return any(each in (Tally.HEADS, Tally.TAILS) for each in walk(term))


def asks_what_was_done(term: object) -> bool:
    return any(each is Tally.DONE or isinstance(each, Did) for each in walk(term))


def reads_damage(condition: Condition) -> bool:
    measures = (each for each in walk(condition) if isinstance(each, Measure))
    return any(each.what in ("counters", "remaining hp") and each.who == OPPOSING_ACTIVE for each in measures)


def bears_on(instruction: object, damage: object) -> bool:
    """Whether the damage reads something that the instruction, which is printed first, changes."""
    parts = list(walk(damage))
    traits = {trait for each in parts if isinstance(each, Description) for trait in each.traits}
    zones = [each.of.zone for each in parts if isinstance(each, Number)]
    for done in walk(instruction):
        if isinstance(done, Aside) and done.about in (Away.DRAWS, Away.THEIR_HAND, Away.MILLS):
            pile = Pile.DISCARD if done.about is Away.MILLS else Pile.HAND
            if any(isinstance(each, In) and each.pile is pile for each in zones):
                raise UnreadError
        if isinstance(done, Move) and any(_may_be_one(a, b) for a in zones for b in (done.cards.zone, done.to)):
            return True
        if isinstance(done, PutCounters | MoveCounters | Heal) and ("counters" in parts or "remaining hp" in parts):
            return True
        if isinstance(done, Afflict) and ("conditions" in parts or traits.intersection(done.conditions)):
            return True
        if isinstance(done, Switch | Remove) and mentions(damage, Group):
            return True
    return False


def _may_be_one(zone: object, other: object) -> bool:
    return zone == other or (isinstance(zone, On) and isinstance(other, On))


def possible(instruction: object) -> Condition:
    match instruction:
        case Move(cards, count=number, up_to=False, per=None) if not mentions(cards, Chosen):
            return Compare(Number(cards, instruction.in_units), ">=", 1 if number == ALL else number)
        case Remove(Chosen(among, number)):
            return Compare(count(among), ">=", number)
    raise UnreadError
