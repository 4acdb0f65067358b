"""What a Saver or an "instead" comes to, in either language. None is a line that is not read."""

from dataclasses import replace

from cardproof.models.duelmasters.printed import THIS, Ability, Does, Subject
from cardproof.models.duelmasters.text.lines import Read
from cardproof.models.duelmasters.words import CREATURE


def saver_of(subject: Subject | None) -> Read | None:
    if not subject or any(each.whose != "own" for each in subject):
        return None
    return Read(Ability(Does.SAVE, tuple(replace(each, is_this=None) for each in subject)))


def moved_instead(subject: Subject | None, to: str, *, may: bool, moves_this: bool, says_creature: bool) -> Read | None:
    if not subject or any(each.whose != "own" and not each.is_this for each in subject):
        return None
    if moves_this and subject != THIS:  # this card goes in the other's place
        return None
    if says_creature:
        subject = tuple(replace(each, type=each.type or CREATURE) for each in subject)
    return Read(Ability(Does.MOVE_INSTEAD, subject, to=to, is_optional=may))
