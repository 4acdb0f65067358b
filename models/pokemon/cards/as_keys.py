"""Card text as the keys that a question would type for it, as far as there are any: `input/typed`, the other way."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from cardproof.models.pokemon.input.typed import MEASURED, OF_THE_PLAY, PLACES
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import AttackText, Hit, Meaning, Triggered
from cardproof.models.pokemon.language.things import Amount, Condition, Pile, Pronoun, Who
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.clauses import factors, keys_for
from cardproof.models.pokemon.words import ENERGY, KINDS, TYPES

Keys: TypeAlias = dict[str, Any]

_PLACES = {who: place for place, who in PLACES.items()} | {it.YOUR_ACTIVE: "self"}
_COVERS = {Pronoun.ITSELF: None, PLACES["own"]: "all", PLACES["own bench"]: "bench"}
_COUNTS = {amount: name for name, amount in OF_THE_PLAY.items()}
_MEASURES = {what: name for name, what in MEASURED.items()}
_IS_ACTIVE = it.Among(Pronoun.IT, it.OPPOSING_ACTIVE)
_IS_AT = {False: it.Among(Pronoun.ITSELF, it.YOUR_ACTIVE), True: it.Among(Pronoun.ITSELF, PLACES["own bench"])}
"""By whether it is Benched."""


class Typist:
    """What no key says is left out, or taken to hold, and `is_whole` is then false."""

    def __init__(self) -> None:
        self.is_whole = True

    def attack(self, text: AttackText) -> Keys:
        keys: Keys = {"damage": text.damage, "cost": list(text.cost), "tails_cancels": text.tails_cancels}
        keys |= {"ignores": list(text.ignores), "only_if": self._test(text.only_if), "bonus": []}
        self._needs(not (text.copies or text.on_all) and all(isinstance(it.change, do.Aside) for it in text.statics))
        if text.flips:
            keys["flips"] = text.flips if self._needs(isinstance(text.flips, int | str)) else 1
        for bonus in text.bonuses:
            number, per = self._scaled(bonus.amount)
            keys["bonus"].append({"damage": number, "for_each": per, "if": self._test(bonus.condition)})
        for hit in text.hits:
            own = self._hit(hit)
            self._needs(keys.keys().isdisjoint(own))
            keys |= own
        keys |= {"before": [*self._actions(text.before)], "after": [*self._actions(text.after)]}
        return _stated(keys) | {"damage": text.damage}

    def effect(self, meaning: Meaning, *, is_benched: bool) -> Keys:
        """With none, it does nothing there, or nothing that keys say."""
        condition = meaning.condition
        if _is_aside(meaning) or condition == _IS_AT[not is_benched]:
            return {}
        if isinstance(meaning, do.Static) and isinstance(meaning.change, do.Provides):
            units = meaning.change.units
            self._needs(meaning == do.Static(meaning.change) and all(len(each) == 1 for each in units))
            return {"provides": [each[0] for each in units]}
        if not (said := keys_for(meaning)) or not isinstance(meaning, do.Static | Triggered):
            self._needs(False)
            return {}
        keys, per = said
        self._needs(per == 1 and condition in (True, _IS_AT[is_benched]))
        if isinstance(meaning, Triggered):
            self._needs(meaning.from_ is True)
            return keys
        change, (who, traits) = meaning.change, self._narrowed(meaning.who)
        if self._needs(who in _COVERS) and _COVERS[who] and self._needs("hp" not in keys):
            self._needs(not traits or _COVERS[who] == "all")
            keys = keys | {"covers": traits or _COVERS[who]}
        if isinstance(change, do.Deals):
            tests = change.against.conditions if isinstance(change.against, it.AllOf) else (change.against,)
            others = [each for each in tests if each != _IS_ACTIVE]
            self._needs(not change.attack and len(others) < 2)
            keys = keys | {"active_only": _IS_ACTIVE in tests, "against": others and self._traits(others[0])}
        elif isinstance(change, do.Takes | do.Prevents):
            keys = keys | {"from": self._traits(change.from_)}
        return _stated(keys) | ({} if meaning.stacks else {"stacks": False})

    def _needs(self, holds: object) -> bool:
        self.is_whole &= bool(holds)
        return bool(holds)

    def _hit(self, hit: Hit) -> Keys:
        chosen = hit.who if isinstance(hit.who, it.Chosen) else None
        place, number = _PLACES.get(chosen.among if chosen else hit.who), factors(hit.amount)[0]
        self._needs(hit.amount == number and hit.condition is True)
        if place in ("bench", "opposing") and number > 0:
            targets = factors(chosen.count)[0] if chosen else "all"
            self._needs(not chosen or chosen == it.Chosen(chosen.among, factors(chosen.count)[0]))
            return {"bench_damage": number, "bench_targets": targets, "or_active": place == "opposing"}
        key = {"self": "recoil", "own bench": "own_bench_damage"}.get(place or "")
        return {key: number} if self._needs(key and not chosen) and key else {}

    def _actions(self, instructions: do.Instructions, **frame: Any) -> Iterator[Keys]:
        for does in instructions:
            match does:
                case do.Aside():
                    pass
                case do.If():
                    self._needs((not frame and all(map(_is_aside, does.otherwise))) or _is_aside(does))
                    if not _is_aside(does):
                        yield from self._actions(does.then, **frame | {"if": self._test(does.condition)})
                case do.May():
                    self._needs(len(does.does) == 1 or _is_aside(does))
                    yield from self._actions(does.does, **frame | {"optional": True})
                case _:
                    yield from (each | frame for each in self._deed(does))

    def _deed(self, does: do.Instruction) -> Iterator[Keys]:
        """Counters and a discard stand in for a Special Condition and for losing Energy: the same rules apply."""
        match does:
            case do.PutCounters(amount, who, until_hp=False) if place := self._place(who):
                number, per = self._scaled(amount)
                spreads = does.spread and self._needs(place in ("opposing", "bench") and not does.up_to)
                yield {"counters": number, "for_each": per} | (
                    {"to": "spread", "among": place} if spreads else {"to": place}
                )
            case do.Heal(amount, who) if not isinstance(amount, str) and (place := self._place(who)):
                number, per = self._scaled(amount)
                yield {"heal": number, "for_each": per, "to": place}
            case do.Remove(Pronoun.ITSELF, Pile.HAND | Pile.DECK as pile):
                yield {"leave": pile.value}
            case do.Move(it.Cards(it.On(it.OPPOSING_ACTIVE), fitting), it.In(Pile.DISCARD), 1 | "all" as count) if (
                kind := _kind(fitting)
            ):
                yield {"discard": kind, "all": count == do.ALL}
            case do.Move(it.Cards(it.On(Pronoun.ITSELF), fitting), it.In()) if all(
                ENERGY in "".join(it.traits) for it in fitting
            ):
                yield from ({"discard": "tool"}, {"counters": 1, "to": "self"})
            case do.Afflict(_, who) | do.Recover(who) if place := self._place(who):
                yield {"counters": 1, "to": place}
            case _:
                self._needs(False)

    def _place(self, who: Who) -> str | None:
        if isinstance(who, it.Chosen):
            self._needs(False)
            who = who.among
        who, traits = self._narrowed(who)
        self._needs(who in _PLACES and not traits)
        return _PLACES.get(who)

    def _narrowed(self, who: Who) -> tuple[Who, list[str]]:
        """All of them, and the traits to which it keeps."""
        match who:
            case it.Only():
                return who.who, self._traits(who.where)
            case it.Group():
                return it.Group(who.whose, who.spot), self._traits(who.where)
        return who, []

    def _traits(self, test: Condition) -> list[str]:
        if isinstance(test, it.Is) and test.who is Pronoun.IT:
            self._needs(all(each == it.Description(each.traits[:1]) for each in test.fitting))
            return [trait for each in test.fitting for trait in each.traits[:1]]
        self._needs(test is True)
        return []

    def _scaled(self, amount: Amount) -> tuple[int, Keys | None]:
        number, per = factors(amount)
        return number, None if per == 1 else self._count(per)

    def _test(self, condition: Condition) -> Keys | None:
        count: Keys | None = None
        match condition:
            case True:
                return None
            case it.Compare(amount, op, int(number)) if count := self._count(amount):
                ends = {">=": (number, None), ">": (number + 1, None), "==": (number, number), "<=": (0, number)}
                at_least, at_most = ends.get(op, (0, number - 1))
                return count | {"at_least": at_least} | ({} if at_most is None else {"at_most": at_most})
            case it.Is(who, fitting):
                return self._count(it.Measure("pokemon", it.Only(who, it.Is(Pronoun.IT, fitting))))
        self._needs(False)
        return None

    def _count(self, amount: Amount) -> Keys | None:
        match amount:
            case it.Measure(what, who) if what in _MEASURES:
                who, traits = self._narrowed(who)
                if who in _PLACES:
                    return {"count": _MEASURES[what], "on": _PLACES[who], "of": traits}
            case it.Number(it.Cards(it.On(who), fitting), in_units) if who in _PLACES:
                types = [trait for each in fitting for trait in each.traits if trait in TYPES]
                if in_units and fitting == tuple(it.Description((ENERGY, each)) for each in types):
                    return {"count": ENERGY, "on": _PLACES[who], "of": types}
                if kind := _kind(fitting):
                    return {"count": kind, "on": _PLACES[who]}
            case it.Tally() | it.Prizes() if amount in _COUNTS:
                return {"count": _COUNTS[amount]}
        self._needs(False)
        return None


def traits_asked_of_the_holder(meaning: Meaning) -> list[str]:
    """Enough for a Tool or an Energy to work."""
    who = getattr(meaning, "who", None)
    tests = within(who.where, it.Is) if isinstance(who, it.Only) and who.who is Pronoun.ITSELF else []
    return [trait for each in tests for trait in each.fitting[0].traits]


def _kind(fitting: it.Descriptions) -> str | None:
    return next((kind for kind in (*KINDS, ENERGY) if fitting == (it.Description((kind,)),)), None)


def _is_aside(text: object) -> bool:
    """All that it does is about the deck, a later turn, or the like."""
    parts = within(text, object)
    frames = (do.If, do.May, do.Aside)
    return not any(isinstance(each, do.Instruction | do.Change) and not isinstance(each, frames) for each in parts)


def _stated(keys: Keys) -> Keys:
    """Without those that go without saying, at any depth."""

    def kept(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: kept(each) for key, each in value.items() if not (each is None or each is False or each == [])}
        return [kept(each) for each in value] if isinstance(value, list) else value

    return kept(keys)  # type: ignore[no-any-return]
