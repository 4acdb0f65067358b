"""A card in a hand: the ways to cast it, and what each does."""

import re
from functools import partial

from cardproof.models.mtg.language.abilities import Ability, Body, Keyworded, Spell
from cardproof.models.mtg.language.effects import Enter, Unknown, Unplayed
from cardproof.models.mtg.language.phrases import Picked, Ref
from cardproof.models.mtg.text.bodies import LazyBody
from cardproof.models.mtg.text.lines import printed_lines, read_text, scope_of, without_reminders
from cardproof.models.mtg.text.naming import with_tilde


def read_in_hand(text: str, name: str, type_line: str) -> tuple[Ability, ...]:
    """A `Spell` for each way to cast it, the plain way first, and the abilities that it has as a spell or permanent."""
    scope, free = scope_of(name, type_line), partial(Body, ())
    scope.resolves = True
    lines = [with_tilde(line, scope.source) for each in printed_lines(text) if (line := without_reminders(each))]
    whole = " ".join(lines)
    if re.search("instant|sorcery", type_line, re.IGNORECASE):
        scope.it = Ref.ITSELF
        return (Spell(whole, free, LazyBody(whole, scope, False)),)
    abilities = read_text(text, name, type_line)
    if re.search("creature|planeswalker|battle", type_line, re.IGNORECASE):
        flash = [each for each in abilities if isinstance(each, Keyworded) and each.keyword == "flash"]
        return (Spell(name, free, partial(Body, (Unplayed(f"cast {name}"),))), *flash)
    if aura := next((each for each in lines if each.startswith("Enchant ")), None):
        aimed = LazyBody(f"Tap target {aura.removeprefix('Enchant ')}", scope, False)()
        body = Body((Enter(whom=Picked(0)),), aimed.targets) if aimed.targets else Body((Unknown(aura),))
        return (Spell(aura, free, partial(Body, body.does, body.targets)), *abilities)
    return (Spell(name, free, partial(Body, (Enter(),))), *abilities)
