"""An ability in plain words, made from its structure alone, so that a reader can check how it was understood."""

from collections.abc import Iterable, Sequence
from functools import reduce

from cardproof.models.mtg.glossary import term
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
    Unknown,
    Unplayed,
    Unpreventable,
)
from cardproof.models.mtg.language.phrases import Amount, Event, Every, ThatMuch, Times, Who
from cardproof.models.mtg.text.logic import product
from cardproof.models.mtg.text.stock_phrases import (
    CHANGES,
    DAMAGE,
    EVENTS,
    MATTERS,
    PHRASES,
    TRAITS,
    WAYS,
    WHOLE_EVENTS,
)
from cardproof.models.mtg.text.wording import (
    all_words,
    amount_words,
    any_words,
    clause,
    condition_words,
    counter_words,
    who_words,
    with_article,
)
from cardproof.plugin.writing import capitalised, commas, tr


def described(ability: Ability) -> str:
    return tr("{ability}.", ability=capitalised(_ability(ability)))


def _ability(ability: Ability) -> str:
    match ability:
        case Keyworded(_, keyword):
            return tr("this card has {keyword}", keyword=term(keyword))
        case Static(_, effects, condition):
            holds = _joined(map(_continuous, effects), effects)
            if condition is True:
                return holds
            return tr("while {condition}: {effects}", condition=condition_words(condition), effects=holds)
        case EntersWith(_, kind, amount):
            return tr(
                "this card has {counters} from entering, unless its counters are given",
                counters=_counters(amount, kind),
            )
        case Triggered(_, triggers, body):
            if not triggers:
                return tr("this does not trigger in a combat")
            return _headed(any_words(dict.fromkeys(map(_trigger, triggers))), _body(body()))
        case Activated(_, mana, taps, _, body, as_a_sorcery):
            price = tr("for {price}", price=_price(ability, mana, "{T}" * taps) or tr("nothing"))
            return _headed(commas([price, *[tr("as a sorcery")] * as_a_sorcery]), _body(body()))
        case Spell(_, _, body, way, mana, extra_mana, can_be_countered):
            own = tr("its cost")
            price = _price(ability, own if mana is None else mana, extra_mana)
            how = [
                term(way),
                tr("for {price}", price=price) * (price != own),
                tr("not to be countered") * (not can_be_countered),
            ]
            head, does = commas(filter(None, how)), _body(body())
            return _headed(head, does) if head and does else head or does


def _headed(head: str, body: str) -> str:
    return tr("{head}: {body}", head=head, body=body)


def _price(ability: Activated | Spell, *symbols: str) -> str:
    paid = ability.costs()
    price = all_words(filter(None, [*symbols, f"[{_body(paid)}]" * (paid != Body(()))]))
    return tr("{price}, with only {{{color}}} for X", price=price, color=ability.x_color) if ability.x_color else price


def _trigger(trigger: Trigger) -> str:
    subject = who_words(trigger.who, "a")
    if trigger.event in WHOLE_EVENTS:
        words = _towards(trigger, PHRASES(WHOLE_EVENTS[trigger.event]).format(subject))
    else:
        words = clause(subject, _towards(trigger, _event(trigger)))
    if trigger.while_ is not True:
        words = tr("{event} while {condition}", event=words, condition=condition_words(trigger.while_))
    return tr("when {event} (once for all)", event=words) if trigger.once else tr("when {event}", event=words)


def _event(trigger: Trigger) -> str:
    match trigger.event:
        case Event.DEALS_DAMAGE:
            return tr("deals {damage}", damage=_damage(trigger.combat))
        case Event.IS_DEALT_DAMAGE:
            return tr("is dealt {damage}", damage=_damage(trigger.combat))
    return PHRASES(EVENTS[trigger.event])


def _towards(trigger: Trigger, event: str) -> str:
    if trigger.other is None:
        return event
    other = who_words(trigger.other, "a")
    match trigger.event:
        case Event.CASTS:
            return tr("casts {spell}", spell=other)
        case Event.BECOMES_TARGET:
            return tr("{event} of {other}", event=event, other=other)
        case Event.BECOMES_BLOCKED | Event.IS_DEALT_DAMAGE:
            return tr("{event} by {other}", event=event, other=other)
        case Event.DEALS_DAMAGE:
            return tr("{event} to {other}", event=event, other=other)
    return tr("{event} {other}", event=event, other=other)


def _body(body: Body) -> str:
    parts = [tr("if {condition}", condition=condition_words(body.provided))] if body.provided is not True else []
    parts += [tr("once a turn")] if body.once_a_turn else []
    parts += [_target(place, each) for place, each in enumerate(body.targets, 1)]
    return commas([*parts, _instructions(body.does)] if body.does else parts)


def _target(place: int, target: Target) -> str:
    which = who_words(Every(target.fits, target.or_players, target.where), "a")
    label = f"#{place}" + tr(" (a different one)") * target.is_another + tr(" (or none)") * target.optional
    if target.targeted:
        return tr("target {which} as {label}", which=which, label=label)
    if target.is_reflexive:
        return tr("then target {which} as {label}", which=which, label=label)
    return _does(target.picker, tr("picks {which} as {label}", which=which, label=label))


def _instructions(instructions: Sequence[Instruction]) -> str:
    return _joined(map(_instruction, instructions), instructions) or tr("nothing")


def _joined(lines: Iterable[str], effects: Sequence[object]) -> str:
    """Continuous effects in a row name their subject once."""
    found, last = "", ""
    for line, effect in zip(lines, effects, strict=True):
        inner = effect.effect if isinstance(effect, Lasting) else effect
        subject = ""
        if isinstance(inner, Boost | Grant | GrantAbility | Impose | Lose | SetSize | Become):
            subject = _does(inner.who, "")
            subject = _lasting(effect, subject) if isinstance(effect, Lasting) else subject
        if subject and subject == last:
            found = _as_well(found, line.removeprefix(subject))
        else:
            found = tr("{earlier}; {later}", earlier=found, later=line) if found else line
        last = subject
    return found


def _as_well(effect: str, further: str) -> str:
    return tr("{effect} and {further}", effect=effect, further=further)


def _lasting(effect: Lasting, words: str) -> str:
    return (
        tr("from now on {effect}", effect=words)
        if effect.outlasts_the_turn
        else tr("for this turn {effect}", effect=words)
    )


def _instruction(instruction: Instruction) -> str:
    match instruction:
        case Lasting(effect):
            return _lasting(instruction, _continuous(effect))
        case Damage(source, whom, amount):
            return _does(
                source, tr("deals {damage} to {whom}", damage=_points(amount, _damage(None)), whom=who_words(whom))
            )
        case Fight(who, whom):
            return _does(who, tr("fights {whom}", whom=who_words(whom)))
        case GainLife(who, amount):
            return _does(who, tr("gains {life}", life=_points(amount, term("life"))))
        case LoseLife(who, amount):
            return _does(who, tr("loses {life}", life=_points(amount, term("life"))))
        case Poison(who, amount):
            return _does(who, tr("gets {counters}", counters=_counters(amount, "poison")))
        case LoseGame(who):
            return _does(who, tr("loses the game"))
        case PutCounters(who, kind, amount):
            return tr("put {counters} on {whom}", counters=_counters(amount, kind), whom=who_words(who))
        case RemoveCounters(who, kind, amount):
            return tr("remove {counters} from {whom}", counters=_counters(amount, kind), whom=who_words(who))
        case Remove(who, way, bars_regeneration):
            return PHRASES(WAYS[way]).format(who_words(who)) + tr(", with no regeneration") * bars_regeneration
        case Return(who, counters, tapped):
            how = tr(" tapped") * tapped + "".join(tr(", with a {kind} counter", kind=term(each)) for each in counters)
            return tr("return {whom} to the battlefield{how}", whom=who_words(who), how=how)
        case Alter(who, change):
            return PHRASES(CHANGES[change]).format(who_words(who))
        case Create(token, amount, controller, tapped, attacking):
            tokens = _pieces(amount, _token(token, "s" * (amount != 1)))
            how = tr(", tapped") * tapped + tr(", attacking") * attacking
            return _does(controller, tr("creates {tokens}{how}", tokens=tokens, how=how))
        case Attach(who, whom):
            return tr("attach {what} to {host}", what=who_words(who), host=who_words(whom))
        case Enter(who, whom):
            return _does(
                who, tr("enters attached to {host}", host=who_words(whom)) if whom else PHRASES(EVENTS[Event.ENTERS])
            )
        case CounterSpell(who):
            return tr("counter {spell}", spell=who_words(who))
        case Shield(who, amount):
            return tr(
                "for this turn prevent the next {damage} to {whom}",
                damage=_points(amount, _damage(None)),
                whom=who_words(who),
            )
        case PayMana(cost, 1):
            return tr("pay {mana}", mana=cost)
        case PayMana(cost, ThatMuch()):
            return tr("pay that much times {mana}", mana=cost)
        case PayMana(cost, times):
            return tr("pay {number} times {mana}", number=_number(times), mana=cost)
        case If(condition, then, otherwise):
            words = tr("if {condition} [{then}]", condition=condition_words(condition), then=_instructions(then))
            return words + _branch(tr("otherwise"), otherwise)
        case May(does, then, otherwise, player, possible):
            able = "" if possible is True else tr(", provided that {condition},", condition=condition_words(possible))
            words = tr("{player} may{able} [{does}]", player=who_words(player), able=able, does=_instructions(does))
            return words + _branch(tr("if so"), then) + _branch(tr("if not"), otherwise)
        case Modes(modes):
            return tr("choose {modes}", modes=any_words(f"[{_instructions(each)}]" for each in modes))
        case OneOf(options):
            return tr("choose on resolution {modes}", modes=any_words(f"[{_instructions(each)}]" for each in options))
        case AtEndOfCombat(does):
            return tr("at end of combat [{does}]", does=_instructions(does))
        case Aside() | Unknown():
            return _continuous(instruction)


def _branch(words: str, instructions: Sequence[Instruction]) -> str:
    return tr(", {case} [{does}]", case=words, does=_instructions(instructions)) if instructions else ""


def _token(token: Token, ending: str) -> str:
    size = "{}/{} ".format(*token.size) if token.size else ""
    abilities = (each for each in token.abilities if token.size or token.name.lower() not in token.qualities)
    has = all_words([*map(term, token.keywords), *(f'"{_ability(each)}"' for each in abilities)])
    words = tr("{size}{qualities}{s}", size=size, qualities=" ".join(map(term, token.qualities)), s=ending)
    return tr("{token} with {abilities}", token=words, abilities=has) if has else words


def _continuous(effect: Continuous) -> str:
    match effect:
        case Boost(who, power, toughness) if power == toughness and not isinstance(power, int):
            return _does(who, tr("gets {bonus} to power and toughness", bonus=_signed(power)))
        case Boost(who, power, toughness):
            return _does(who, tr("gets {power}/{toughness}", power=_signed(power), toughness=_signed(toughness)))
        case SetSize(who, power, toughness, defines):
            stats = ((name, each) for name, each in (("power", power), ("toughness", toughness)) if each is not None)
            sizes = all_words(tr("{stat} {size}", stat=term(name), size=amount_words(each)) for name, each in stats)
            return _does(
                who, tr("has printed {sizes}", sizes=sizes) if defines else tr("has base {sizes}", sizes=sizes)
            )
        case Grant(who, keyword):
            return _does(who, tr("has {ability}", ability=term(keyword)))
        case GrantAbility(who, ability):
            return _does(who, tr('has "{ability}"', ability=_ability(ability)))
        case Lose(who, keyword, for_good):
            lost = term(keyword) if keyword else tr("all abilities")
            return _does(who, tr("loses {traits}", traits=lost) + tr(", for good") * for_good)
        case Become():
            return _does(effect.who, _becoming(effect))
        case Impose(who, trait):
            return _does(who, PHRASES(TRAITS[trait]))
        case CantBlock(who, whom):
            return tr("{who} can't block {whom}", who=who_words(who), whom=who_words(whom, "a"))
        case MustBlock(who, whom):
            return _does(who, tr("blocks {whom} if able", whom=who_words(whom)))
        case LimitBlockers(who, fewest, most):
            limits = [tr("fewer than {fewest}", fewest=fewest)] * (fewest > 1)
            limits += [tr("more than {most}", most=most)] * (most is not None)
            return tr(
                "{who} can't be blocked by {limits} of the defender's creatures",
                who=who_words(who),
                limits=any_words(limits),
            )
        case BlockMore(who, extra):
            return tr("{who} can block {extra} more of the attackers", who=who_words(who), extra=extra)
        case OnlyIf(who, holds, to_block):
            deed, condition = term("block" if to_block else "attack"), condition_words(holds)
            return tr("{who} can {deed} only if {condition}", who=who_words(who), deed=deed, condition=condition)
        case Tax(who, mana, to_block, only_you):
            deed = term("block") if to_block else tr("attack you") if only_you else term("attack")
            return tr(
                "{who} can {deed} only for {mana}", who=who_words(who), deed=deed, mana=_points(mana, term("mana"))
            )
        case ChangeDamage(who, whom, factor, extra, combat):
            changes = [tr("multiplied by {factor}", factor=factor)] * (factor != 1)
            changes += [tr("raised by {extra}", extra=extra)] * (extra != 0)
            return tr(
                "{damage} is {changed}", damage=_damage(combat, who, whom), changed=reduce(_as_well, changes or [""])
            )
        case Prevent(who, whom, None, combat):
            return tr("prevent all {damage}", damage=_damage(combat, who, whom))
        case Prevent(who, whom, amount, combat):
            return tr("prevent {amount} of each {damage}", amount=amount, damage=_damage(combat, who, whom))
        case Unpreventable(who, whom, combat):
            return tr("{damage} can't be prevented", damage=_damage(combat, who, whom))
        case Aside(words, _, bears_on):
            matters = any_words(PHRASES(name) for each, name in MATTERS.items() if each in bears_on)
            unread = tr(", and unread in a question with {matters}", matters=matters) * bool(matters)
            return tr("away from the fight ({words})", words=words) + unread
        case Unplayed(words):
            return tr("not played ({words})", words=words)
        case Unknown(words):
            return tr("not understood ({words})", words=words)


def _becoming(effect: Become) -> str:
    lost = [*map(term, effect.loses), *[tr("its colors")] * effect.loses_colors]
    lost += [tr("its creature types")] * effect.loses_creature_types
    gained = " ".join(map(term, effect.gains))
    if not lost:
        return tr("becomes {qualities} as well", qualities=gained)
    loses = tr("loses {traits}", traits=commas(lost))
    return _as_well(loses, tr("becomes {qualities}", qualities=gained)) if gained else loses


def _does(who: Who, words: str) -> str:
    return clause(who_words(who), words)


def _damage(combat: bool | None, who: Who | None = None, whom: Who | None = None) -> str:
    source = tr(" from {source}", source=who_words(who, "a")) if who else ""
    recipient = tr(" to {recipient}", recipient=who_words(whom, "a")) if whom else ""
    return tr("{damage}{source}{recipient}", damage=PHRASES(DAMAGE[combat]), source=source, recipient=recipient)


def _signed(amount: Amount) -> str:
    if isinstance(amount, Times) and amount.factor < 0:
        return f"-({amount_words(product(-amount.factor, amount.amount))})"
    return f"{amount:+}" if isinstance(amount, int) else f"+({amount_words(amount)})"


def _number(amount: Amount) -> str:
    return str(amount) if isinstance(amount, int) else f"({amount_words(amount)})"


def _points(amount: Amount, what: str) -> str:
    if isinstance(amount, ThatMuch):
        return tr("that much {points}", points=what)
    return tr("{number} {points}", number=_number(amount), points=what)


def _pieces(amount: Amount, what: str) -> str:
    """Counters or tokens."""
    if isinstance(amount, ThatMuch):
        return tr("that much {pieces}", pieces=what)
    return (
        tr("{one_piece}", one_piece=with_article(what))
        if amount == 1
        else tr("{number} {pieces}", number=_number(amount), pieces=what)
    )


def _counters(amount: Amount, kind: str) -> str:
    return _pieces(amount, counter_words(kind, is_plural=amount != 1))
