"""Static lines about how cards are drafted, cast and paid for, which are too various to parse and never in a fight."""

import re

from cardproof.models.mtg.text.sentences import sentences_of

_OPENINGS = (
    # Before the game
    r"(if|you may reveal) ~ (is in|from) your opening hand",
    r"draft ~ face up|(reveal ~ )?as you draft |(immediately after|during) the draft|instead of drafting",
    r"before you shuffle your deck|remove ~ from your deck|any time you could mulligan",
    # Casting this card
    r"as an additional cost to cast (this spell|~)|spend only [\w ]*mana ",
    r"(if [^,.]*, )?(you may |you can't )?cast (this spell|~) ",
    r"(if [^,.]*, )?(this spell costs|(this spell|~) can't be countered)",
    r"(if [^,.]*, )?(you may [^.]* )?rather than pay (this spell|~)'s mana cost",
)
_OPENINGS_ABOUT_OTHERS = (
    r"(plotting|foretelling) cards from your hand costs ",
    r"((once )?(during )?each (of your )?turns?, |during your turn, )?you may (cast|play|plot|look at) ",
    r"(once each turn, |for each \S+ in a cost, )?you may [^.]* rather than pay (the [\w ]*cost (for|of)|that mana)",
    r"(each )?(opponents?|players?|your opponents)( who [^,.]*)? can't (cast|play) ",
)
_OPENS = re.compile("|".join((*_OPENINGS, f"(?P<others>{'|'.join(_OPENINGS_ABOUT_OTHERS)})")), re.IGNORECASE)
_ONLY_FROM_A_LIBRARY = re.compile(r"you may (look at|play lands|[^.]* from the top of your library)[^.]*\.?", re.I)
_HAS_AN_EFFECT = re.compile(
    r"\benters\b|\bgets? [+-]|\bgains? (?!\d+ life|life)|\bloses? \w+ life(?!.* this way)|"
    r"\b(or|and|can't) gain life|\bloses? (?!\w+ life|life)|"
    r"\b(has|have) (?!each|been|\d|to )(?![^.]* mana cost)|\bdeals?\b|"
    r"\b(attack|block|blocked|prevent|becomes? an?|when|whenever)\b|[•\"]",
    re.IGNORECASE,
)


def is_about_casting(text: str) -> bool:
    """And about nothing else."""
    if not (opening := _OPENS.match(text)):
        return False
    # Its condition and its cost may speak of anything.
    return not _HAS_AN_EFFECT.search(
        re.sub(r"^[^.]*?\b(only if|if|unless|for each) (?:(?! and )[^,.])*", "", text[opening.end() :])
    )


def is_about_other_spells(text: str) -> bool:
    """Of a line that is about casting."""
    opening = _OPENS.match(text)
    return bool(opening and opening["others"]) and not _ONLY_FROM_A_LIBRARY.fullmatch(text)


def goes_on_to_more(text: str) -> bool:
    """Whether a later sentence could be a static ability of its own."""
    later = " ".join(sentences_of(text)[1:])
    return re.search(r"\bgets? [+-]|\b(has|have|is|are) (?!prevented)|\bcan't\b|[Ww]henever", later) is not None
