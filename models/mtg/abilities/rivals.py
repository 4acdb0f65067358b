"""The effects that could lessen or raise the same damage, so that their order could tell (616.1)."""

from collections import Counter
from collections.abc import Mapping

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.parts import InForce
from cardproof.models.mtg.abilities.reader import Reader
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Ref
from cardproof.models.mtg.words import SIDE_OF

_LESSENS, _MULTIPLIES, _ADDS = range(3)


def rivals_for(arrangement: Arrangement, source: str, recipient: str) -> Mapping[str, InForce]:
    """Each under its permanent's name, in the order that leaves the least. To prevent all is the same in any order."""
    lessening = [(effect.whom, each) for effect, each in arrangement.stated_on(source, do.Prevent) if effect.amount]
    raising = [(effect.whom, each) for effect, each in arrangement.stated_on(source, do.ChangeDamage)]
    rivals, taken = {}, Counter[str]()
    for whom, each in sorted((*lessening, *raising), key=lambda pair: _kind_of(pair[1])):
        reader = Reader(arrangement.sight, each.held, each.slot).about(Ref.AFFECTED, source)
        if whom is None or reader.among(whom, SIDE_OF.get(recipient, recipient)) is not False:
            taken[name := each.held.origin.holder] += 1
            rivals[name if taken[name] == 1 else f"{name} (effect {taken[name]})"] = each
    return rivals


def is_in_dispute(rivals: Mapping[str, InForce]) -> bool:
    """Effects of one kind come to the same in any order."""
    return len({*map(_kind_of, rivals.values())}) > 1


def _kind_of(each: InForce) -> int:
    if not isinstance(effect := each.effect, do.ChangeDamage) or effect.extra < 0:
        return _LESSENS
    return _ADDS if effect.extra else _MULTIPLIES
