"""What may stand on a battlefield by itself, and what may be attached to what."""

import re
from dataclasses import replace

from cardproof.models.mtg.cards.drafts import PLANESWALKER, Draft
from cardproof.models.mtg.input.qualities import CARD_TYPES
from cardproof.plugin.reading import QuestionError, suggestion
from cardproof.plugin.writing import tr

_AURA, _EQUIPMENT = "aura", "equipment"
_KEPT_WHEN_ATTACHED = (*CARD_TYPES, "legendary", "snow", "token", _EQUIPMENT, "food")
_FOR_CREATURES = (
    *("attacks", "blocks", "blocked", "band", "can_block", "min_blockers", "damage", "damage_by", "deals"),
    *("commander_damage", "after_first_strike", "maybe", "value", "gets", "prevent"),
)


def standing(draft: Draft) -> Draft:
    if "controller" in draft.entry.model_fields_set:
        raise QuestionError(tr("'controller' is for what is attached; list this under its controller"), ("controller",))
    if _AURA in draft.types:
        is_on_a_player = re.search(r"(?m)^Enchant (?:player|opponent)", draft.words or "")
        fix = (
            tr("one on a player is not supported yet") if is_on_a_player else tr("put it in its permanent's 'attached'")
        )
        raise QuestionError(tr("{label} is an Aura that is attached to nothing; {fix}", label=draft.label, fix=fix))
    return _checked(draft)


def attached(draft: Draft, host: Draft) -> Draft:
    """A creature that is bestowed or reconfigured is no creature while it is attached (702.103b, 702.151b)."""
    words = draft.words or ""
    is_bestowed = bool(draft.size) and ("bestow" in draft.text.keywords or bool(re.search(r"(?m)^Bestow\b", words)))
    if not is_bestowed and not {_AURA, _EQUIPMENT} & {*draft.types}:
        fix = tr("list it on the battlefield") if draft.match else tr("add aura or equipment to its 'types'")
        raise QuestionError(
            tr("{label} is neither an Aura nor Equipment, so it cannot be attached; {fix}", label=draft.label, fix=fix)
        )
    if not host.size and (
        is_bestowed or _EQUIPMENT in draft.types or re.search(r"(?m)^Enchant creature\b(?!,| or)", words)
    ):
        raise QuestionError(
            tr(
                "{label} can be attached only to a creature, and {host} is not one",
                label=draft.label,
                host=host.label,
            )
        )
    if draft.size:
        kept = (each for each in draft.types if each in (*_KEPT_WHEN_ATTACHED, _AURA))
        draft = replace(draft, size={}, types=tuple(dict.fromkeys((*kept, *("enchantment", _AURA) * is_bestowed))))
    return _checked(draft)


def _checked(draft: Draft) -> Draft:
    entry, is_planeswalker = draft.entry, PLANESWALKER in draft.types
    if not draft.size and not draft.match and not {*CARD_TYPES} & {*draft.types}:
        advice = suggestion(draft.types[0], ("artifact", "enchantment", "land", PLANESWALKER, _AURA, _EQUIPMENT))
        raise QuestionError(
            tr("{label} has no size and no card type; {advice}", label=draft.label, advice=advice), ("types",)
        )
    if "battle" in draft.types:
        raise QuestionError(
            tr("{label} is a battle, and battles are not supported yet; leave it out", label=draft.label)
        )
    if not draft.size and {"instant", "sorcery"} & {*draft.types}:
        raise QuestionError(tr("{label} is no permanent; leave it out", label=draft.label))
    for key in () if draft.size else _FOR_CREATURES:
        if key in entry.model_fields_set and not (key == "prevent" and is_planeswalker):
            fix = tr("remove it, or if it has become one give its 'power' and 'toughness'")
            raise QuestionError(
                tr("{key!r} is for creatures, and {label} is not one; {fix}", key=key, label=draft.label, fix=fix),
                (key,),
            )
    if entry.loyalty is not None and not is_planeswalker:
        raise QuestionError(
            tr("'loyalty' is for planeswalkers, and {label} is not one; remove it", label=draft.label), ("loyalty",)
        )
    if is_planeswalker and not draft.size and not draft.loyalty:
        raise QuestionError(
            tr("{label} is a planeswalker with no loyalty; give its 'loyalty', of at least 1", label=draft.label)
        )
    return draft
