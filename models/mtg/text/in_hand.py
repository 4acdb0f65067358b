"""A card in a hand: the ways to cast it, and what each does."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.language.abilities import Ability, Body, EntersWith, Keyworded, Spell
from cardproof.models.mtg.language.effects import Enter, Instruction, Modes, Unknown, Unplayed
from cardproof.models.mtg.language.phrases import Every, Picked, Ref, Related, Relation, Where
from cardproof.models.mtg.language.walking import parts_of
from cardproof.models.mtg.text.bodies import LazyBody
from cardproof.models.mtg.text.costs import read_costs
from cardproof.models.mtg.text.lines import (
    LONGEST_LINE,
    printed_lines,
    read_text,
    scope_of,
    without_heading,
    without_reminders,
)
from cardproof.models.mtg.text.logic import all_of, any_of
from cardproof.models.mtg.text.naming import with_tilde
from cardproof.models.mtg.text.scope import Scope
from cardproof.models.mtg.text.spell_texts import ways_to_read
from cardproof.models.mtg.text.terms import Terms
from cardproof.models.mtg.text.ways import FREE, Way

_LEGENDARY = "only if you control a legendary creature or a legendary planeswalker"
_DOES_MORE_AS_IT_ENTERS = re.compile(
    r"(as ~ enters|~ enters (the battlefield )?(tapped|as)|you may have ~ enter|if ~ would enter|when you cast ~|"
    r"fading|vanishing|sunburst|living weapon|for mirrodin|job select|hideaway|[IV]+(, [IV]+)* ?—).*",
    re.IGNORECASE,
)


def read_in_hand(text: str, name: str, type_line: str, cost: str = "") -> tuple[Ability, ...]:
    """A `Spell` for each way to cast it, the plain way first, and the abilities that it has as a spell or permanent.

    Without its mana `cost`, whatever makes it cheaper may make it free.
    """
    if len(text) > LONGEST_LINE:  # No card's whole text comes near.
        return (Spell(text, partial(Body, ()), partial(Body, (Unknown(text),)), mana=FREE, at_any_time=True),)
    types = {*type_line.lower().split()}
    is_spell = bool(types & {"instant", "sorcery"})
    scope = replace(scope_of(name, type_line), resolves=True, is_spell=is_spell, has_x=is_spell)
    terms = Terms(cost, is_spell, limits=[_LEGENDARY] * (is_spell and "legendary" in types))  # 205.4e
    printed = [*filter(None, map(without_reminders, printed_lines(text)))]
    rest = [line for each in printed if (line := terms.take(each, _in_own_words(each, scope)))]
    if is_spell:
        ways, abilities = [*ways_to_read(rest, terms)], terms.keywords
    else:
        ways, abilities = [Way()], [*read_text(text, name, type_line)]
    is_cast = is_spell or not types & {"creature", "planeswalker", "battle", "land"}
    if not is_cast:
        abilities = [each for each in abilities if isinstance(each, Keyworded) and each.keyword == "flash"]
    line = " ".join(printed) if is_spell else f"Cast {name}."

    def spell(way: Way) -> Spell:
        body: Callable[[], Body]
        if is_spell:
            body = LazyBody("\n".join(way.paragraphs), scope, False, besides=tuple(terms.besides))
        elif is_cast:
            body = partial(_entering, (*rest,), (*terms.besides,), scope)
        else:
            body = partial(Body, (Unplayed(f"cast {name}"),))
        if way.aimed_at:
            body = partial(_aimed_at, way.aimed_at, body, scope)
        costs = partial(read_costs, way.costs, (*terms.limits, *way.limits), scope)
        return Spell(line, costs, body, way.name, way.mana, way.extra_mana, terms.can_be_countered, terms.x_color)

    return *map(spell, terms.priced(ways)), *_unplayed(terms, scope), *abilities


def _in_own_words(line: str, scope: Scope) -> str:
    return re.sub(
        r'("[^"]*")|\b[Tt]his spell\b', lambda it: it[1] or "~", with_tilde(without_heading(line), scope.source)
    )


def _unplayed(terms: Terms, scope: Scope) -> Iterator[Spell]:
    for line, way in terms.unplayed:
        body = partial(Body, (Unplayed(line.removesuffix(".")),))
        costs = partial(read_costs, way.costs, way.limits, scope)
        yield Spell(line, costs, body, way.name, way.mana, way.extra_mana, at_any_time=way.at_any_time)


def _aimed_at(words: str, whole: Callable[[], Body], scope: Scope) -> Body:
    """With a target that is narrower as it is picked, and as it was once the spell is on the stack."""
    body, kind = whole(), LazyBody(f"Tap target {words.partition(' ')[2]}", scope, False)()
    places = [place for place, each in enumerate(body.targets) if each.targeted]
    is_in_doubt = any(isinstance(each, Unknown | Modes) for each in parts_of((kind, body)))
    if len(places) != 1 or len(kind.targets) != 1 or is_in_doubt:
        return Body((Unplayed(f"it costs less if it targets {words}"),))
    (place,) = places
    is_cast = Related(Ref.ITSELF, Relation.IS, Every(True, where=Where.STACK))
    fits = all_of(body.targets[place].fits, any_of(kind.targets[0].fits, is_cast))
    narrower = replace(body.targets[place], fits=fits, optional=False)
    return replace(body, targets=(*body.targets[:place], narrower, *body.targets[place + 1 :]))


def _is_counted(line: str, scope: Scope) -> bool:
    """It has the permanent enter with counters whose number is not printed."""
    abilities = read_text(line, scope.source.name, scope.source.type_line)
    return any(isinstance(each, EntersWith) and not isinstance(each.amount, int) for each in abilities)


def _entering(lines: tuple[str, ...], besides: tuple[Instruction, ...], scope: Scope) -> Body:
    besides += tuple(
        Unplayed(each) for each in lines if _DOES_MORE_AS_IT_ENTERS.match(each) or _is_counted(each, scope)
    )
    enchant = next((each for each in lines if each.lower().startswith("enchant ")), None)
    if enchant is None:
        return Body((Enter(), *besides) if "aura" not in scope.source.type_line.lower() else (Unknown("an Aura"),))
    aimed = LazyBody(f"Choose target {enchant.partition(' ')[2]}. Tap it", scope, False)()
    if len(aimed.targets) != 1 or aimed.targets[0].or_players or isinstance(aimed.does[-1], Unknown):
        return Body((Unplayed(enchant),))
    return Body((Enter(whom=Picked(0)), *besides), aimed.targets)
