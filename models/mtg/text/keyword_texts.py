"""The abilities that keywords stand for (702), in the words that the grammar reads. N is the keyword's number."""

import re

_HITS = "Whenever ~ deals combat damage to a player,"
_ENTERS_WITH_SOME = "~ enters with X +1/+1 counters on it."
_COMES_BACK = (
    "When ~ dies, if it had no {0} counters on it, return it to the battlefield under its owner's control with a {0} "
    "counter on it."
)

TEXTS = {
    "absorb": "If a source would deal damage to ~, prevent N of that damage.",
    "afflict": "Whenever ~ becomes blocked, defending player loses N life.",
    "afterlife": "When ~ dies, create N 1/1 white and black Spirit creature tokens with flying.",
    "amplify": _ENTERS_WITH_SOME,
    "annihilator": "Whenever ~ attacks, defending player sacrifices N permanents.",
    "backup": "When ~ enters, put N +1/+1 counters on target creature. If that's another creature, it gains the "
    "abilities below until end of turn.",
    "battle cry": "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn.",
    "bloodthirst": "~ enters with N +1/+1 counters on it if an opponent was dealt damage that turn.",
    "bushido": "Whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn.",
    "decayed": "~ can't block.\nWhen ~ attacks, sacrifice it at end of combat.",
    "dethrone": "Whenever ~ attacks the player with the most life or tied for most life, put a +1/+1 counter on it.",
    "devour": _ENTERS_WITH_SOME,
    "enlist": "Whenever ~ attacks, you may tap a nonattacking creature you control without summoning sickness. When "
    "you do, add its power to ~'s until end of turn.",
    "evolve": "Whenever another creature you control enters, if that creature's power is greater than ~'s power or "
    "that creature's toughness is greater than ~'s toughness, put a +1/+1 counter on ~.",
    "exalted": "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
    "exploit": "When ~ enters, you may exploit a creature.",
    "extort": "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that "
    "much life.",
    "fabricate": "When ~ enters, put N +1/+1 counters on it or create N 1/1 colorless Servo artifact creature tokens.",
    "fading": "~ enters with X fade counters on it.",
    "firebending": "Whenever ~ attacks, add N mana.",
    "flanking": "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of "
    "turn.",
    "frenzy": "Whenever ~ attacks and isn't blocked, it gets +N/+0 until end of turn.",
    "graft": "~ enters with N +1/+1 counters on it.\nWhenever another creature enters, you may remove a +1/+1 counter "
    "from ~. If you do, put a +1/+1 counter on that creature.",
    "haunt": "When ~ dies, exile it haunting target creature.",
    "ingest": f"{_HITS} that player exiles the top card of their library.",
    "living metal": "During your turn, ~ is an artifact creature.",
    "melee": "Whenever ~ attacks, if a creature is attacking an opponent, ~ gets +1/+1 until end of turn.",
    "mentor": "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with lesser power.",
    "mobilize": "Whenever ~ attacks, create N tapped and attacking 1/1 red Warrior creature tokens. Sacrifice them at "
    "the beginning of the next end step.",
    "modular": "~ enters with N +1/+1 counters on it.\nWhen ~ dies, you may put a +1/+1 counter on target artifact "
    "creature for each +1/+1 counter on ~.",
    "persist": _COMES_BACK.format("-1/-1"),
    "poisonous": f"{_HITS} that player gets N poison counters.",
    "provoke": "Whenever ~ attacks, you may untap target creature defending player controls and have it block ~ this "
    "combat if able.",
    "prowess": "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.",
    "rampage": "Whenever ~ becomes blocked, it gets +N/+N until end of turn for each creature blocking it beyond the "
    "first.",
    "ravenous": _ENTERS_WITH_SOME,
    "renown": f"{_HITS} if it isn't renowned, put N +1/+1 counters on it and it becomes renowned.",
    "riot": "~ enters with a +1/+1 counter on it if you chose the counter.\n~ has haste as long as it has no +1/+1 "
    "counters on it.",
    "soulbond": "Whenever ~ or another creature you control enters, you may pair them.",
    "soulshift": "When ~ dies, you may return target Spirit card from your graveyard to your hand.",
    "sunburst": f"{_ENTERS_WITH_SOME}\n~ enters with X charge counters on it.",
    "training": "Whenever ~ and another creature with greater power attack, put a +1/+1 counter on ~.",
    "tribute": "~ enters with N +1/+1 counters on it if tribute was paid.",
    "undying": _COMES_BACK.format("+1/+1"),
    "unleash": "~ enters with a +1/+1 counter on it if you unleashed it.\n~ can't block as long as it has a +1/+1 "
    "counter on it.",
    "vanishing": "~ enters with X time counters on it.",
}

ON_YOUR_NEXT_TURN = (
    *("cumulative upkeep", "echo", "fading", "vanishing", "phasing", "impending"),
    *("unearth", "embalm", "eternalize", "encore", "scavenge"),
)
"""These work in their controller's upkeep or untap step, or from the graveyard in a main phase. None is played."""
ON_ANY_NEXT_TURN = ("daybound", "nightbound")

PRINTED = {
    "champion": "When ~ leaves the battlefield, return the exiled card to the battlefield.",
    "impending": "As long as ~ has a time counter on it, ~ isn't a creature.",
    "reconfigure": "As long as ~ is attached to a creature, ~ isn't a creature.",
}
"""What else these come to, which only a card can print."""

ACTIVATED = {
    "equip": "COST: Attach ~ to target creature you control. Activate only as a sorcery.",
    "fortify": "COST: Attach ~ to target land you control. Activate only as a sorcery.",
    "reconfigure": "COST: Attach ~ to another target creature you control, or unattach it. Activate only as a sorcery.",
    "level up": "COST: Put a level counter on ~. Activate only as a sorcery.",
    "outlast": "COST, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.",
    "crew": "Tap other creatures you control with total power COST or more: ~ becomes an artifact creature until end "
    "of turn.",
    "saddle": "Tap other creatures you control with total power COST or more: ~ becomes saddled until end of turn. "
    "Activate only as a sorcery.",
    "station": "Tap another creature you control: Put charge counters equal to its power on ~. Activate only as a "
    "sorcery.",
}
"""COST is what follows the keyword."""


def with_number(name: str, number: str) -> str:
    """Its abilities, one on each line."""
    return re.sub(r"\bN\b", number, TEXTS.get(name, ""))
