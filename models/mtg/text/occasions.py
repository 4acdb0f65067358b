"""For words that are not understood: the events without which they can do nothing.

Each answer is wider than the words, so it only goes with an `Unknown`.
"""

import re

from cardproof.models.mtg.language.abilities import Trigger
from cardproof.models.mtg.language.phrases import Event, Every
from cardproof.models.mtg.text.scope import Scope, UnsureError
from cardproof.models.mtg.text.sentences import meaning_of
from cardproof.models.mtg.text.words import in_current_wording

_ENTERS = re.compile(r"(?!~)([^.]+) enters? (?:(?:un)?tapped|with [^.]* counters? on (?:it|them)[^.]*)\.?")
_REPLACES = re.compile(r"(if [^,]*(?:, [^,]*)*? would [^.]*?), (?!(?:[\w-]+, )*(?:or|and|and/or) )", re.IGNORECASE)
_ABOUT_AN_EVENT = {
    r"(if )?[\w ]+ entering( under your control)? (don't cause|causes a triggered)[^.]*": [Event.ENTERS],
    r"(if )?[\w ]+ (entering or )?(dying|leaving the battlefield) (don't cause|causes a triggered)[^.]*": [
        Event.ENTERS,
        Event.LEAVES,
    ],
    r"[\w ]+ cards in graveyards( and libraries)? can't enter": [Event.ENTERS],
    r"[\w ~]+ can't have \S* ?counters put on (it|them)": [Event.GETS_COUNTERS],
    r"[\w ]+ spells you control have (lifelink|deathtouch|wither)": [Event.CASTS],
    r"if (a spell or ability an opponent controls causes you to discard|you would discard) [^.]*": [Event.DISCARDS],
    r"if [\w ]+ would draw [^.]*": [Event.DRAWS],
    r"if [\w ]+ would (search|scry|surveil|explore|mill)\b[^.]*": [Event.LOOKS, Event.MOVES_CARDS],
    r"if (you would lose unspent mana|[\w ]+ (taps?|tapped) [\w ]*for mana)[^.]*": [Event.ADDS_MANA],
    r"if [\w ]+ would get one or more \{E\}[^.]*": [Event.GETS_COUNTERS],
    r"[\w ~]+ can't be the targets? of [\w ]*(spells|abilities|sources)( your opponents control)?": [
        Event.BECOMES_TARGET
    ],
    r"counters can't be put on [\w ,]+|(you|players) can't get [\w ]*counters": [Event.GETS_COUNTERS],
    r"spells and abilities your opponents control can't cause you to sacrifice permanents": [Event.IS_SACRIFICED],
    r"(as long as ~ is untapped, )?all (combat )?damage that would be dealt to [\w ]+ is dealt to [\w ~]+ instead": [
        Event.IS_DEALT_DAMAGE
    ],
    r"[\w ~]+ can't be sacrificed": [Event.IS_SACRIFICED],
    r"[\w ~]+ can't become untapped": [Event.BECOMES_UNTAPPED],
    r"[\w ~]+ can't become untapped and can't have counters put on it": [Event.BECOMES_UNTAPPED, Event.GETS_COUNTERS],
    r"if ~ would be destroyed, [^.]*": [Event.DIES],
}
_VERBS = {
    r"attacks?|is attacked": Event.ATTACKS,
    r"blocks?": Event.BLOCKS,
    r"becomes? blocked": Event.BECOMES_BLOCKED,
    r"deals? [\w ]*damage|(is|are) dealt": Event.DEALS_DAMAGE,
    r"dies|die|leaves? the battlefield": Event.LEAVES,
    r"enters?": Event.ENTERS,
    r"sacrifices?": Event.IS_SACRIFICED,
    r"gains? life": Event.GAINS_LIFE,
    r"(?<=you )cast|casts": Event.CASTS,
    r"activates?": Event.ACTIVATES,
    r"draws?": Event.DRAWS,
    r"discards?": Event.DISCARDS,
    r"becomes? the target": Event.BECOMES_TARGET,
}
_NO_OTHER_EVENT = re.compile(
    r"\b(or|and|and/or) (more|less|fewer|greater|another|planeswalker|battle|sorcery|isn't|is turned face up)\b"
)


def awaited_by(text: str, scope: Scope) -> tuple[Trigger, ...]:
    """Of a static ability. It raises `UnsureError` if it may work at any time."""
    text = in_current_wording(text)
    for words, events in _ABOUT_AN_EVENT.items():
        if re.fullmatch(words + r"\.?", text, re.IGNORECASE):
            return tuple(_for_anyone(each) for each in events)
    if re.match(r"as long as ~ is in your graveyard\b", text, re.IGNORECASE):
        return (Trigger(Event.DIES),)
    if found := _ENTERS.fullmatch(text):
        who = re.sub(r"^[Ee]ach (other )?", lambda each: "another " if each[1] else "a ", found[1])
        head = f"if {who[0].lower()}{who[1:].replace(' and ', ' or ')} enters"
    elif found := _REPLACES.match(text):
        head = found[1]
    else:
        raise UnsureError
    try:
        triggers: tuple[Trigger, ...] | None = meaning_of(head, "trigger", scope)
    except UnsureError:
        triggers = wider_than(head) if "," not in head else None
    if triggers is None:
        raise UnsureError
    return triggers


def wider_than(head: str) -> tuple[Trigger, ...] | None:
    """Of a trigger's words, if they have just one verb."""
    head = _NO_OTHER_EVENT.sub("", head)
    events = [event for verb, event in _VERBS.items() if re.search(rf"(?<!that)(?<!can't) ({verb})\b", head)]
    if len(events) != 1 or re.search(r"\b(or|and|prevented)\b", head):
        return None
    is_of_itself = re.match(rf"\w+ ~ (would )?({'|'.join(_VERBS)})\b", head) and "is dealt" not in head
    return (Trigger(events[0]) if is_of_itself else _for_anyone(events[0]),)


def _for_anyone(event: Event) -> Trigger:
    return Trigger(event, Every(True, or_players=True))
