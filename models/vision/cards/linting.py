"""Every real card's abilities as questions, for `lint`: can each target check and each clause ever succeed?"""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.models.vision import facts
from cardproof.models.vision.board.bounds import descriptions_in
from cardproof.models.vision.board.effect import Part, Tree
from cardproof.models.vision.board.tabletop import reading_of
from cardproof.models.vision.cards.catalog import catalog_of
from cardproof.models.vision.cards.quoting import Names
from cardproof.models.vision.input.effects import Effect
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.scenario import MOST_UNKNOWN_CARDS
from cardproof.models.vision.input.selectors import Description
from cardproof.models.vision.text import Ability, granted_in, slips_in, split_abilities
from cardproof.models.vision.text.abilities import within_the_limit
from cardproof.models.vision.words import (
    CHARACTER,
    CLAUSE,
    COMMAND,
    CONDITION,
    FIELD,
    NO_NUMBER,
    NUMBERS,
    PLAYER,
    SPELL,
)
from cardproof.plugin.cards import CardFile, Flaw, LintedText, Probe, malformed
from cardproof.plugin.reading import ANY, QuestionError, plain_text
from cardproof.plugin.writing import sentences, spelt, tr, translated

_THIS, _HOLDER = "This", "Holder"
_PRINTED_KEYS = {"name", "name_contains", "races", "skills", "caster", "none_of", "any_of", "face_down", *NUMBERS}
_PASSING_KEYS = ("controller", "state", "battle", "damaged")
_BRACKETS = (("「", "」"), ("〔", "〕"), ("(", ")"), ("【", "】"))


def lint_cards(files: Sequence[CardFile]) -> Iterator[LintedText]:
    catalog = catalog_of(tuple(files))
    for card in catalog.cards:
        try:
            within_the_limit(card.text)
        except QuestionError as error:
            raise malformed(card.label, error.problem) from None
    names = Names(catalog)
    for card in catalog.cards:
        abilities = split_abilities(card.text).abilities
        rest = card.text
        for line in (line for each in abilities for line in each.text.splitlines()):
            rest = rest.replace(line, "", 1)
        if rest.strip():
            yield _linted(card, None, rest.strip(), names)
        yield from (_linted(card, each, each.text, names) for each in abilities)


def _linted(card: Printed, ability: Ability | None, text: str, names: Names) -> LintedText:
    slips = slips_in(text)
    probes, unread = list[Probe](), list[str]()
    if any(plain_text(text).count(opener) != plain_text(text).count(closer) for opener, closer in _BRACKETS):
        told = (tr("At {words}, {problem}.", words=each.words, problem=translated(each.why)) for each in slips)
        unread, slips = [sentences([tr("Its brackets do not pair up."), *told])], ()
    for each in (ability, *granted_in(text)) if ability else ():
        try:
            probes.append(_probe(card, each, names, is_granted=each is not ability))
        except QuestionError as error:
            unread.append(tr("It cannot be read: {problem}.", problem=error.problem))
    return LintedText(
        card=card.name,
        number=card.number,
        ability=ability.number if ability else None,
        text=text,
        probes=probes,
        unknown_names=list(names.unknown_in(text)),
        unread=unread,
        slips=[*(Flaw(each.words, translated(each.why)) for each in slips), *names.doubtful_in(text)],
    )


def _probe(card: Printed, ability: Ability, names: Names, *, is_granted: bool) -> Probe:
    reading = reading_of(ability.text)
    effect = Tree(Effect.read(reading.effect))
    wanted = descriptions_in(effect, ())
    asked: dict[str, Any] = {"text": ability.text} if is_granted else {"card": card.number, "ability": ability.number}
    own = None if is_granted or ability.face else card
    placed = [asked | place for place in _places(own, ability, wanted)]
    if _asks_what_is_not_placed(wanted, own):
        placed.append({"text": ability.text})
    real = {} if names.only_given_in(ability.text) else {"unknown_from": "cards"}
    needed = _cards_needed(effect)
    few = {"unknown_cards": needed} | real if needed else {}
    targets = " … ".join(reading.clauses[name] for name, clause in effect.clauses.items() if clause.targets)
    return Probe(
        scenarios=[each | {"unknown_cards": ANY} | real for each in placed],
        shortcut=placed[0] | few if needed <= MOST_UNKNOWN_CARDS else None,
        claims={spelt(facts.resolves.name, [name]): words for name, words in reading.clauses.items()},
        prerequisite={facts.playable.name: targets} if targets else {},
        doubts={
            spelt(facts.resolves.name, [clause.name]): tr("It may mean the board as an earlier clause has left it.")
            for clause in _looking_back(effect)
        },
    )


def _looking_back(effect: Tree) -> list[Part]:
    """Those from the first part that may be saying what became of a card, as in 〔冥界にあるそのカード〕."""
    changing = next((each for each in effect.clauses.values() if each.change), None)
    for part in effect.looking_after(changing) if changing else ():
        for each in part.brackets:
            is_placed = each.selector.zone or each.selector.state or each.selector.controller
            if each.role == CONDITION or (is_placed and (each.same_as or each.selector.this)):
                return [it for it in effect.parts[effect.parts.index(part) :] if it.form == CLAUSE]
    return []


def _cards_needed(effect: Tree) -> int:
    """A guess at the fewest on which its clauses could resolve."""
    counted = (each for each in effect.brackets if not each.same_as and not each.selector.up_to)
    return sum(
        (each.amount if isinstance(each.amount, int) else each.amount.low or 0) * (not each.selector.this)
        + sum(not it.this for it in (each.selector.set_on, each.selector.holding) if it)
        for each in counted
        if each.selector.type != PLAYER
    )


def _places(card: Printed | None, ability: Ability, wanted: Sequence[Description]) -> Iterator[dict[str, Any]]:
    """Wherever the effect's own card could be. With no `card` it is some character, as for a granted ability.

    Its own protection is left off: that would stop the very line which gives it, and the source does not say whether
    a card's 対象にならない holds against its own text.
    """
    own = [each for each in wanted if each.this]
    if card and card.type in (SPELL, COMMAND) and ability.kind == "own" and not own:
        yield {}
        return
    passing = {key: ANY for key in _PASSING_KEYS if own and any(getattr(each, key) is not None for each in wanted)}
    unprinted = passing | dict.fromkeys(NUMBERS, NO_NUMBER)
    this = {"name": card.name, "card": card.number, "shields": []} | passing if card else {"name": _THIS} | unprinted
    is_held = card and card.type != CHARACTER and any(each.type == CHARACTER for each in own)
    anywhere = {"board": [this | {"zone": ANY}], "this": this["name"]}
    held = {"board": [{"name": _HOLDER} | unprinted, this | {"set_on": _HOLDER}], "this": this["name"]}
    if is_held:
        yield held
    if not is_held or any(each.zone not in (None, FIELD) for it in own for each in it.alternatives()):
        yield anywhere
    if own and not is_held:
        yield held


def _asks_what_is_not_placed(wanted: Sequence[Description], card: Printed | None) -> bool:
    """The own card is placed face up, and a holder or a card that gains an ability with no name, races or numbers.

    Where those could tell, the effect is also asked with no card of its own, which makes no `impossible` firm.
    """
    holders = (each for each in wanted if each.holding and any(it.this for it in each.holding.walk()))
    is_a_stranger = card is None or card.type != CHARACTER
    strangers = (each for each in wanted if each.this and is_a_stranger and (card is None or each.type == CHARACTER))
    is_turned_over = any(each.face_down for each in wanted if each.this)
    return is_turned_over or any(each.stated().keys() & _PRINTED_KEYS for each in (*holders, *strangers))
