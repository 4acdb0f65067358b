"""An ability in plain English, made from its structure alone, so that a reader can check how it was understood."""

import re
from collections.abc import Iterable, Sequence

from cardproof.models.mtg.language.abilities import (
    Ability,
    Activated,
    Body,
    EntersWith,
    Keyworded,
    Spell,
    Static,
    Target,
    Trigger,
    Triggered,
)
from cardproof.models.mtg.language.effects import (
    Alter,
    Aside,
    AtEndOfCombat,
    Attach,
    Become,
    BlockMore,
    Boost,
    CantBlock,
    Change,
    ChangeDamage,
    Continuous,
    CounterSpell,
    Create,
    Damage,
    Enter,
    Fight,
    GainLife,
    Grant,
    GrantAbility,
    If,
    Impose,
    Instruction,
    Lasting,
    LimitBlockers,
    Lose,
    LoseGame,
    LoseLife,
    Matter,
    May,
    Modes,
    MustBlock,
    OneOf,
    OnlyIf,
    PayMana,
    Poison,
    Prevent,
    PutCounters,
    Remove,
    RemoveCounters,
    Return,
    SetSize,
    Shield,
    Tax,
    Token,
    Trait,
    Unknown,
    Unplayed,
    Unpreventable,
    Way,
)
from cardproof.models.mtg.language.phrases import Amount, Event, Every, ThatMuch, Times, Who
from cardproof.models.mtg.text.logic import product
from cardproof.models.mtg.text.wording import amount_words, clause, condition_words, who_words, with_article
from cardproof.plugin.writing import capitalised


def described(ability: Ability) -> str:
    return capitalised(_ability(ability)) + "."


def _ability(ability: Ability) -> str:
    match ability:
        case Keyworded(_, keyword):
            return f"this card has {keyword}"
        case Static(_, effects, condition):
            holds = _joined(map(_continuous, effects), effects)
            return holds if condition is True else f"while {condition_words(condition)}: {holds}"
        case EntersWith(_, kind, amount):
            return f"this card has {_counters(amount, kind)} from entering, unless its counters are given"
        case Triggered(_, triggers, body):
            if not triggers:
                return "this does not trigger in a combat"
            return f"{' or '.join(dict.fromkeys(map(_trigger, triggers)))}: {_body(body())}"
        case Activated(_, mana, taps, _, body, as_a_sorcery):
            price = _price(ability, mana, "{T}" * taps) or "nothing"
            return f"for {price}{', as a sorcery' * as_a_sorcery}: {_body(body())}"
        case Spell(_, _, body, way, mana, extra_mana, can_be_countered):
            price = _price(ability, "its cost" if mana is None else mana, extra_mana)
            how = [way, f"for {price}" * (price != "its cost"), "not to be countered" * (not can_be_countered)]
            return ": ".join(filter(None, [", ".join(filter(None, how)), _body(body())]))


def _price(ability: Activated | Spell, *symbols: str) -> str:
    paid = ability.costs()
    price = " and ".join(filter(None, [*symbols, f"[{_body(paid)}]" * (paid != Body(()))]))
    return price + f", with only {{{ability.x_color}}} for X" * bool(ability.x_color)


_EVENTS = {
    Event.BEGINS_COMBAT: "{} begins combat",
    Event.ENDS_COMBAT: "{} ends combat",
    Event.GOES_UNBLOCKED: "{} attacks and is not blocked",
    Event.LEAVES: "{} leaves the battlefield",
    Event.BECOMES_TARGET: "{} becomes a target",
    Event.LOOKS: "{} looks at cards",
    Event.CASTS: "{} casts a spell",
    Event.ACTIVATES: "{} activates an ability",
    Event.REACHES_A_GRAVEYARD: "a card of {} goes to the graveyard",
    Event.TEMPTS: "the Ring tempts {}",
    Event.EXERTS: "{} exerts a creature",
    Event.EARLIER: "{} begins a step before combat",
    Event.ANYTHING: "something that is not understood happens",
}
_TOWARDS = {
    Event.BECOMES_TARGET: " of",
    Event.BECOMES_BLOCKED: " by",
    Event.DEALS_DAMAGE: " to",
    Event.IS_DEALT_DAMAGE: " by",
}


def _trigger(trigger: Trigger) -> str:
    words = _EVENTS.get(trigger.event, "{} " + trigger.event.name.lower().replace("_", " "))
    if trigger.combat is not None:
        words = words.replace("damage", _damage(trigger.combat))
    subject = who_words(trigger.who, "a")
    words = words.format(subject) if not words.startswith("{} ") else clause(subject, words[3:])
    if trigger.other is not None:
        words = words.removesuffix(" a spell")
        words += f"{_TOWARDS.get(trigger.event, '')} {who_words(trigger.other, 'a')}"
    if trigger.while_ is not True:
        words += f" while {condition_words(trigger.while_)}"
    return f"when {words}{' (once for all)' * trigger.once}"


def _body(body: Body) -> str:
    parts = [f"if {condition_words(body.provided)}"] if body.provided is not True else []
    parts += ["once a turn"] if body.once_a_turn else []
    parts += [_target(place, each) for place, each in enumerate(body.targets, 1)]
    return ", ".join([*parts, _instructions(body.does)] if body.does else parts)


def _target(place: int, target: Target) -> str:
    which = who_words(Every(target.fits, target.or_players, target.where), "a")
    how = "target" if target.targeted else "then target" if target.is_reflexive else _does(target.picker, "picks")
    return f"{how} {which} as #{place}{' (a different one)' * target.is_another}{' (or none)' * target.optional}"


def _instructions(instructions: Sequence[Instruction]) -> str:
    return _joined(map(_instruction, instructions), instructions) or "nothing"


def _joined(lines: Iterable[str], effects: Sequence[object]) -> str:
    """Continuous effects in a row name their subject once."""
    found, last = list[str](), ""
    for line, effect in zip(lines, effects, strict=True):
        inner = effect.effect if isinstance(effect, Lasting) else effect
        subject = ""
        if isinstance(inner, Boost | Grant | GrantAbility | Impose | Lose | SetSize | Become):
            subject = f"{_how_long(effect) if isinstance(effect, Lasting) else ''}{who_words(inner.who)} "
        found.append(f" and {line.removeprefix(subject)}" if subject and subject == last else f"; {line}")
        last = subject
    return "".join(found).removeprefix("; ")


def _how_long(effect: Lasting) -> str:
    return "from now on " if effect.outlasts_the_turn else "for this turn "


_WAYS = {Way.TO_HAND: "return {} to hand", Way.TO_LIBRARY: "put {} into the library"}
_CHANGES = {
    Change.REMOVE_FROM_COMBAT: "remove {} from combat",
    Change.BECOME_RENOWNED: "make {} renowned",
    Change.FREEZE: "keep {} from untapping in its next untap step",
}


def _instruction(instruction: Instruction) -> str:
    match instruction:
        case Lasting(effect):
            return f"{_how_long(instruction)}{_continuous(effect)}"
        case Damage(source, whom, amount):
            return _does(source, f"deals {_so_much(amount, 'damage')} to {who_words(whom)}")
        case Fight(who, whom):
            return _does(who, f"fights {who_words(whom)}")
        case GainLife(who, amount):
            return _does(who, f"gains {_so_much(amount, 'life')}")
        case LoseLife(who, amount):
            return _does(who, f"loses {_so_much(amount, 'life')}")
        case Poison(who, amount):
            return _does(who, f"gets {_counters(amount, 'poison')}")
        case LoseGame(who):
            return _does(who, "loses the game")
        case PutCounters(who, kind, amount):
            return f"put {_counters(amount, kind)} on {who_words(who)}"
        case RemoveCounters(who, kind, amount):
            return f"remove {_counters(amount, kind)} from {who_words(who)}"
        case Remove(who, way, bars_regeneration):
            removal = _WAYS.get(way, way.name.lower() + " {}").format(who_words(who))
            return removal + ", with no regeneration" * bars_regeneration
        case Return(who, counters, tapped):
            bearing = "".join(f", with a {each} counter" for each in counters)
            return f"return {who_words(who)} to the battlefield{' tapped' * tapped}{bearing}"
        case Alter(who, change):
            return _CHANGES.get(change, change.name.lower() + " {}").format(who_words(who))
        case Create(token, amount, controller, tapped, attacking):
            tokens = _so_much(amount, _token(token, "s" * (amount != 1)))
            return _does(controller, f"creates {tokens}{', tapped' * tapped}{', attacking' * attacking}")
        case Attach(who, whom):
            return f"attach {who_words(who)} to {who_words(whom)}"
        case Enter(who, whom):
            return _does(who, f"enters attached to {who_words(whom)}" if whom else "enters")
        case CounterSpell(who):
            return f"counter {who_words(who)}"
        case Shield(who, amount):
            return f"for this turn prevent the next {_so_much(amount, 'damage')} to {who_words(who)}"
        case PayMana(cost, times):
            return f"pay {cost}" if times == 1 else f"pay {_so_much(times, 'times')} {cost}"
        case If(condition, then, otherwise):
            return f"if {condition_words(condition)} [{_instructions(then)}]{_branch('otherwise', otherwise)}"
        case May(does, then, otherwise, player, possible):
            able = "" if possible is True else f", provided that {condition_words(possible)},"
            branches = _branch("if so", then) + _branch("if not", otherwise)
            return f"{who_words(player)} may{able} [{_instructions(does)}]{branches}"
        case Modes(modes):
            return "choose " + " or ".join(f"[{_instructions(each)}]" for each in modes)
        case OneOf(options):
            return "choose on resolution " + " or ".join(f"[{_instructions(each)}]" for each in options)
        case AtEndOfCombat(does):
            return f"at end of combat [{_instructions(does)}]"
        case Aside() | Unknown():
            return _continuous(instruction)


def _branch(words: str, instructions: Sequence[Instruction]) -> str:
    return f", {words} [{_instructions(instructions)}]" if instructions else ""


def _token(token: Token, ending: str) -> str:
    size = "{}/{} ".format(*token.size) if token.size else ""
    has = [
        *token.keywords,
        *(f'"{_ability(each)}"' for each in token.abilities if token.size or token.name.lower() not in token.qualities),
    ]
    return f"{size}{' '.join(token.qualities)}{ending}{' with ' * bool(has)}{' and '.join(has)}"


_TRAITS = {
    Trait.MUST_ATTACK: "attacks if able",
    Trait.MUST_BLOCK: "blocks if able",
    Trait.MUST_BE_BLOCKED: "must be blocked if able",
    Trait.ATTACKS_DESPITE_DEFENDER: "can attack despite defender",
    Trait.BLOCKS_ANY_NUMBER: "can block any number of creatures",
    Trait.ASSIGNS_BY_TOUGHNESS: "assigns combat damage by toughness",
    Trait.MAY_ASSIGN_AS_UNBLOCKED: "may assign combat damage as though unblocked",
    Trait.CANT_BE_SHRUNK: "can't get -1/-1 counters",
    Trait.CANT_GET_POISON: "can't get poison counters",
    Trait.ASSIGNS_NO_DAMAGE: "assigns no combat damage",
    Trait.CANT_ACTIVATE: "can't have its abilities activated",
    Trait.DOESNT_UNTAP: "doesn't untap in its untap step",
}
_MATTERS = {
    Matter.SPELLS: "spells",
    Matter.ACTIVATING: "activated abilities",
    Matter.REGENERATING: "regeneration",
    Matter.NEXT_TURN: "a second turn",
}


def _continuous(effect: Continuous) -> str:
    match effect:
        case Boost(who, power, toughness) if power == toughness and not isinstance(power, int):
            return _does(who, f"gets {_signed(power)} to power and toughness")
        case Boost(who, power, toughness):
            return _does(who, f"gets {_signed(power)}/{_signed(toughness)}")
        case SetSize(who, power, toughness, defines):
            stats = (("power", power), ("toughness", toughness))
            sizes = " and ".join(f"{name} {amount_words(each)}" for name, each in stats if each is not None)
            return _does(who, f"has {'printed' if defines else 'base'} {sizes}")
        case Grant(who, keyword):
            return _does(who, f"has {keyword}")
        case GrantAbility(who, ability):
            return _does(who, f'has "{_ability(ability)}"')
        case Lose(who, keyword, for_good):
            return _does(who, f"loses {keyword or 'all abilities'}{', for good' * for_good}")
        case Become(who, gains, loses, loses_colors, loses_creature_types):
            lost = [*loses, *["its colors"] * loses_colors, *["its creature types"] * loses_creature_types]
            changes = [f"loses {', '.join(lost)}"] * bool(lost) + [f"becomes {' '.join(gains)}"] * bool(gains)
            return _does(who, " and ".join(changes) + " as well" * (not lost))
        case Impose(who, trait):
            return _does(who, _TRAITS.get(trait, trait.name.lower().replace("_", " ").replace("cant", "can't")))
        case CantBlock(who, whom):
            return f"{who_words(who)} can't block {who_words(whom, 'a')}"
        case MustBlock(who, whom):
            return _does(who, f"blocks {who_words(whom)} if able")
        case LimitBlockers(who, fewest, most):
            limits = [f"fewer than {fewest}"] * (fewest > 1) + [f"more than {most}"] * (most is not None)
            return f"{who_words(who)} can't be blocked by {' or '.join(limits)} of the defender's creatures"
        case BlockMore(who, extra):
            return f"{who_words(who)} can block {extra} more of the attackers"
        case OnlyIf(who, holds, to_block):
            return f"{who_words(who)} can {'block' if to_block else 'attack'} only if {condition_words(holds)}"
        case Tax(who, mana, to_block, only_you):
            deed = "block" if to_block else "attack you" if only_you else "attack"
            return f"{who_words(who)} can {deed} only for {_so_much(mana, 'mana')}"
        case ChangeDamage(who, whom, factor, extra, combat):
            changes = [f"multiplied by {factor}"] * (factor != 1) + [f"raised by {extra}"] * (extra != 0)
            return f"{_damage(combat, who, whom)} is {' and '.join(changes)}"
        case Prevent(who, whom, amount, combat):
            return f"prevent {'all' if amount is None else f'{amount} of each'} {_damage(combat, who, whom)}"
        case Unpreventable(who, whom, combat):
            return f"{_damage(combat, who, whom)} can't be prevented"
        case Aside(words, _, bears_on):
            matters = " or ".join(name for each, name in _MATTERS.items() if each in bears_on)
            return f"away from the fight ({words})" + f", and unread in a question with {matters}" * bool(matters)
        case Unplayed(words):
            return f"not played ({words})"
        case Unknown(words):
            return f"not understood ({words})"


def _does(who: Who, words: str) -> str:
    return clause(who_words(who), words)


def _damage(combat: bool | None, who: Who | None = None, whom: Who | None = None) -> str:
    kind = {True: "combat damage", False: "noncombat damage", None: "damage"}[combat]
    return kind + "".join(f" {word} {who_words(each, 'a')}" for word, each in (("from", who), ("to", whom)) if each)


def _signed(amount: Amount) -> str:
    if isinstance(amount, Times) and amount.factor < 0:
        return f"-({amount_words(product(-amount.factor, amount.amount))})"
    return f"{amount:+}" if isinstance(amount, int) else f"+({amount_words(amount)})"


def _so_much(amount: Amount, what: str) -> str:
    if isinstance(amount, ThatMuch):
        return f"that much {what}"
    if amount == 1 and re.search("counter|token", what):
        return with_article(what)
    return f"{amount} {what}" if isinstance(amount, int) else f"({amount_words(amount)}) {what}"


def _counters(amount: Amount, kind: str) -> str:
    return _so_much(amount, f"{kind} counter{'s' * (amount != 1)}")
