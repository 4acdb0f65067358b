"""Settles the words that point back: "it", "if you do", "in this way", "if heads" and "the chosen"."""

from dataclasses import dataclass, replace
from typing import Any

from cardproof.models.pokemon.language.effects import (
    ALL,
    Aside,
    Away,
    EvolveTwoStages,
    Flip,
    ForThisTurn,
    Heal,
    If,
    May,
    Move,
    MoveCounters,
    OneOf,
    PutCounters,
    Recover,
    Remove,
    Static,
    Switch,
    Unknown,
)
from cardproof.models.pokemon.language.texts import Bonus, Copy, Event, Hit
from cardproof.models.pokemon.language.things import (
    ANYTHING,
    Cards,
    Chosen,
    Condition,
    Description,
    Descriptions,
    Did,
    Group,
    Number,
    On,
    Pronoun,
    Spot,
    Tally,
    Unsettled,
    Who,
    Whose,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import (
    CHOICE,
    Back,
    Before,
    Choose,
    Clauses,
    DidSo,
    Found,
    InThisWay,
    Mark,
    OfChoice,
    Requires,
    ThisTurn,
    Times,
    UnreadError,
    Use,
    When,
)
from cardproof.models.pokemon.text.replacements import as_statics
from cardproof.models.pokemon.text.terms import IT, ITSELF, THAT, both, fits, is_one, mentions, rewritten, some
from cardproof.models.pokemon.words import BASIC_ENERGY, ENERGY, SPECIAL_ENERGY

_FETCHES = (Away.FETCHES_ENERGY, Away.FETCHES_POKEMON, Away.FETCHES_OTHER)
_A_BASIC = Chosen(Group(Whose.YOURS, where=fits((Description(("Basic",)),))))
_DONE_BY = {"healed": Heal, "switched": Switch, "drew": Aside, "searched": Aside, "hidden": Aside}


def resolved(clauses: Clauses, subject: Who | None = None) -> Clauses:
    """Until another Pokémon is named, "it" is the `subject`."""
    return _Reader(subject).all(clauses)


@dataclass
class _Reader:
    pokemon: Who | None
    new_active: Who | None = None
    cards: Cards | None = None
    instruction: Any = None
    coins: Any = None
    choice: Choose | None = None
    has_found: bool = False
    is_in_their_hand: bool = False
    is_declinable: bool = False
    """A "you may" was left out, since all that it offers is passed over."""

    def all(self, clauses: Clauses) -> Clauses:
        done: list[Any] = []
        for clause in clauses:
            waiting = self.choice
            found = self._one(clause)
            if waiting and self.choice is waiting and not isinstance(clause, Flip):
                found, self.choice = (Unknown(waiting.words), *found), None
            match done[-1:], found:
                case [Heal(_, Chosen()) as heal], [Recover(Pronoun.THAT) as cure]:
                    # Only a damaged Pokémon can be chosen to be healed, and any can be chosen to recover.
                    done[-1], found = replace(cure, who=heal.who), (replace(heal, who=THAT),)
            done += [each for each in found if done[-1:] != [each] or not isinstance(each, Aside) or each.discards]
        if self.choice:
            done, self.choice = [*done, Unknown(self.choice.words)], None
        return tuple(done)

    def _one(self, clause: Any) -> Clauses:
        match clause:
            case If():
                return self._conditional(clause)
            case May(does):
                self.instruction = self.instruction if does else clause
                found = _optional(self.all(does))
                self.is_declinable = not (found and isinstance(found[0], May))
                return found
            case Before(does):
                return (Before(self.all(does)),)
            case OneOf(options):
                found = tuple(replace(self).all(each) for each in options)
                self.instruction, self.pokemon = clause, None
                return found[0] if _only_asides(sum(found, ())) else (OneOf(found),)
            case ThisTurn(does):
                return tuple(map(_for_this_turn, self.all(does)))
            case Use() | Requires():
                condition = self._condition(clause.condition)
                if isinstance(clause, Requires):
                    return (Requires(condition, self.all(clause.costs)),)
                return (replace(clause, condition=condition, does=self.all(clause.does)),)
            case When():
                return self._trigger(clause)
            case Choose(what):
                self.choice = replace(clause, what=self._filled(what))
                return ()
            case OfChoice(template):
                return self._one(OneOf(tuple((_with_choice(template, each),) for each in self._chosen(tuple))))
            case Copy(Back.POKEMON):
                return (self._chosen(Copy),)
            case Mark.OTHER_COINS:
                self.coins = None
                return ()
            case Mark.HAND_SHOWN:
                self.is_in_their_hand = True
                return ()
            case Found(aside):
                if not self.has_found or (self.is_in_their_hand and aside.about not in (Away.HIDDEN, Away.MILLS)):
                    raise UnreadError
                clause = replace(aside, about=Away.THEIR_HAND) if self.is_in_their_hand else aside
            case Static(change, who) if Back.POKEMON in walk(change):
                self._point_to(who)
            case Hit(amount, who) | PutCounters(amount, who) | Heal(amount, who) if Back.POKEMON in walk(amount):
                self._point_to(who)
        filled = self._filled(clause)
        self._note(filled)
        return (filled,)

    def _point_to(self, who: Any) -> None:
        """An "it" in the amount is the clause's own Pokémon, and one amount cannot differ from one to the next."""
        if who is not Back.POKEMON:
            self.pokemon = who
        if self.choice or not is_one(self.pokemon) or isinstance(self.pokemon, Chosen) or self.pokemon is THAT:
            raise UnreadError

    def _conditional(self, clause: If) -> Clauses:
        if _only_asides(clause.then + clause.otherwise) and mentions(
            clause.condition, Did, DidSo, InThisWay, Unsettled
        ):
            return self.all(clause.then)
        condition = self._condition(clause.condition)
        otherwise = clause.otherwise and replace(self).all(clause.otherwise)
        named = self.pokemon
        then = self.all(clause.then)
        if self.pokemon is THAT and named is not THAT:  # there is none unless the condition held
            self.pokemon = None
        passed_over = tuple(each for each in then if not isinstance(each, Flip))
        if not otherwise and _only_asides(passed_over) and (passed_over or not then):
            return passed_over
        return then if condition is True else (If(condition, then, otherwise),)

    def _trigger(self, when: When) -> Clauses:
        who = self._filled(when.who)
        self.pokemon = ITSELF if getattr(who, "who", who) is ITSELF else THAT
        self.instruction = self.coins = None
        if when.event is Event.LEFT_ACTIVE:
            self.new_active = Group(getattr(who, "whose", Whose.YOURS), Spot.ACTIVE)
            who = replace(who, spot=Spot.ANYWHERE) if isinstance(who, Group) else who
        return as_statics(replace(when, who=who, condition=self._condition(when.condition), does=self.all(when.does)))

    def _condition(self, condition: Condition) -> Condition:
        if self.choice and Back.POKEMON in walk(condition):
            raise UnreadError
        filled: Condition = self._filled(condition)
        named = {each for each in walk(filled) if isinstance(each, Pronoun) and each is not IT}
        actives = (each for each in walk(filled) if isinstance(each, Group) and each.spot is Spot.ACTIVE)
        subjects: set[Who] = {
            *named,
            *(Group(each.whose, each.spot) for each in actives if each.whose is not Whose.EITHER),
        }
        if subjects:
            self.has_found = False
            self.pokemon = subjects.pop() if len(subjects) == 1 else None
        return filled

    def _filled(self, term: Any) -> Any:
        return rewritten(term, self._meant)

    def _meant(self, part: object) -> object:
        meant: object
        match part:
            case Back.POKEMON:
                meant = self._chosen(Chosen) if self.choice else self.pokemon
            case Back.NEW_ACTIVE:
                meant = self.new_active
            case Back.CARDS:
                meant = self.cards
            case Back.ONLY_COIN:
                meant = 1 if self.coins == 1 else None
            case Back.COINS:
                meant = self.coins if isinstance(self.coins, int) else None
            case Back.NO_HEADS:
                meant = 0 if self.coins == "until tails" else None
            case Tally.HEADS | Tally.TAILS:
                meant = self.coins and part
            case Did():
                meant = self._did(DidSo("", "you did so"))
            case DidSo():
                meant = self._did(part)
            case InThisWay():
                meant = self._done(part)
            case _:
                return None
        if meant is None:
            raise UnreadError
        return meant

    def _chosen(self, kind: type) -> Any:
        choice, self.choice = self.choice, None
        if not choice or not isinstance(choice.what, kind):
            raise UnreadError
        return choice.what

    def _did(self, asked: DidSo) -> Condition:
        last = self.instruction
        if last is None or isinstance(last, Unknown | Flip) or not isinstance(last, _DONE_BY.get(asked.verb, object)):
            raise UnreadError
        if asked.verb in ("drew", "searched") and not self.is_declinable:
            return True  # a deck is taken to have cards
        if isinstance(last, Aside) and (last.about not in _FETCHES or asked.verb == "searched"):
            return Unsettled(asked.words)
        if asked.verb and isinstance(last, Move) and not last.up_to and last.count not in (1, ALL):
            return some(Tally.DONE)  # "any" of them, where "if you do" is all
        return Did()

    def _done(self, asked: InThisWay) -> object:
        match self.instruction:
            case Aside(Away.MILLS | Away.THEIR_HAND):
                return Unsettled(f"the number in “{asked.words}”")
            case Move(cards) if all(_is_one_of(each, asked.fitting or ()) for each in cards.fitting):
                return Tally.DONE
            case Remove() if asked.verb == "removed":
                return Tally.DONE
            case PutCounters() | MoveCounters() if asked.verb in ("put", "moved") and asked.fitting == ANYTHING:
                return Tally.DONE
        return None

    def _note(self, clause: Any) -> None:
        """What later words can point back to."""
        self.cards = next((each.of for each in walk(clause) if isinstance(each, Number)), self.cards)
        if isinstance(clause, Aside):
            self.has_found, self.pokemon = clause.about is not Away.LATER, None
        elif _target(clause) is not None and not isinstance(clause, Hit):
            self.has_found = False
        if isinstance(clause, Aside) or (
            isinstance(clause, EvolveTwoStages) and getattr(self.choice, "what", None) == _A_BASIC
        ):
            self.choice = None
        if isinstance(clause, Flip):
            self.coins = clause.coins
        elif isinstance(clause, Unknown):
            self.pokemon, self.coins = None, None if "coin" in clause.words else self.coins
        elif isinstance(clause, Aside) and clause.about in _FETCHES:
            self.pokemon = THAT
        elif isinstance(clause, Switch):
            self.pokemon = self.new_active = THAT
        elif (target := _target(clause)) is not None:
            if isinstance(clause, Static) or (is_one(target) and not isinstance(target, Chosen)):
                self.pokemon = target
            else:
                self.pokemon = None if isinstance(clause, Hit | Remove) or not _goes_to_pokemon(clause) else THAT
        if not isinstance(clause, Bonus | Times | Hit | Static | Mark):
            self.instruction = clause


def _target(clause: Any) -> Any:
    if isinstance(clause, Move):
        return next((zone.who for zone in (clause.to, clause.cards.zone) if isinstance(zone, On)), None)
    if isinstance(clause, PutCounters | MoveCounters):
        return clause.on if isinstance(clause, PutCounters) else clause.to
    return getattr(clause, "who", None)


def _goes_to_pokemon(clause: Any) -> bool:
    return not isinstance(clause, Move) or isinstance(clause.to, On)


def _is_one_of(moved: Description, asked: Descriptions) -> bool:
    traits = {*moved.traits, *([ENERGY] if {BASIC_ENERGY, SPECIAL_ENERGY}.intersection(moved.traits) else [])}
    return any(each == moved or (each == Description(each.traits) and traits >= set(each.traits)) for each in asked)


def _optional(does: Clauses) -> Clauses:
    """There is no need to ask about what is passed over, or about moving what may be no cards."""
    is_moot = does and (_only_asides(does) or (len(does) == 1 and isinstance(does[0], Move) and does[0].up_to))
    return does if is_moot else (May(does),)


def _only_asides(clauses: Clauses) -> bool:
    asides = (each.aside if isinstance(each, Found) else each for each in clauses)
    return all(isinstance(each, Aside) and not each.discards for each in asides)


def _with_choice(template: Any, choice: str) -> Any:
    return rewritten(template, lambda part: choice if part == CHOICE else None)


def _for_this_turn(clause: Any) -> Any:
    if isinstance(clause, OneOf):
        return OneOf(tuple(tuple(map(_for_this_turn, each)) for each in clause.options))
    if isinstance(clause, If) and len(clause.then) == 1 and not clause.otherwise:
        static = getattr(_for_this_turn(clause.then[0]), "static", None)
        clause = static and replace(static, condition=both(clause.condition, static.condition))
    if not isinstance(clause, Static):
        raise UnreadError
    return ForThisTurn(clause)
