"""Reading the text that is in force while a card is in play. Each passage becomes one effect."""

import re
from functools import partial

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.effects.idle import IDLE_EFFECTS, changes_type
from cardproof.models.pokemon.cards.effects.modelled import EFFECTS, HOLDS
from cardproof.models.pokemon.cards.effects.passage import Passage, Proviso
from cardproof.models.pokemon.cards.effects.triggers import TRIGGERS, read_aftermath
from cardproof.models.pokemon.cards.effects.use_templates import opens_a_use, read_opening, read_sequel
from cardproof.models.pokemon.cards.effects.uses import Use
from cardproof.models.pokemon.cards.files.records import Card, malformed
from cardproof.models.pokemon.cards.table import InPlay, Table
from cardproof.models.pokemon.cards.text.sources import Line, Source
from cardproof.models.pokemon.cards.text.templates import Unread, pattern
from cardproof.models.pokemon.cards.text.traits import is_a
from cardproof.models.pokemon.input.scenario import Effect
from cardproof.models.pokemon.text.sentences import sentences
from cardproof.models.pokemon.words import ABILITY
from cardproof.plugin.reading import QuestionError

_CLAUSES = TRIGGERS | EFFECTS | IDLE_EFFECTS
_HOLDER = pattern("[Tt]he {kind} this card is attached to")
_NAMES = "you have (?:(?:[A-Z]\\w+|this Pokémon), )+and (?:[A-Z]\\w+|this Pokémon) in play"
_CONDITIONAL = pattern(f"(?:if|as long as) (?P<conditions>{_NAMES}|[^,]+(?:, and if [^,]+)*), (?P<rest>.+)")
_SEQUEL = pattern(
    "(?:then|if (?:heads|tails|you do|(?:either|both|all|any) of them {phrase}|you {phrase} in this way)"
    "|for each (?:heads|tails)), (.+)",
    r"(\(.+\))",
)
_JOINT = re.compile(r",? and (?=the attacks|attacks|it |takes |can't )|, (?=recovers )|, and (?=if it is Knocked Out)")
_FLIPS = pattern("flip {#} coins?$")
_IT = re.compile(r"^it |attacks it uses| to it\b|, and it ")
_ANOTHER_CASE = re.compile(r", (?:and|or|but) (?:if|as long as|when|while) |; |otherwise")


def may_change_type(holder: InPlay) -> bool:
    cards = [*filter(None, [holder.card]), *holder.attached]
    texts = (text for card in cards for text in (*card.text, *(each.text for each in card.abilities)))
    return any(changes_type(each.plain) for text in texts if "type" in text for each in sentences(text, None))


def read_attached(table: Table, holder: InPlay, card: Card) -> list[Use]:
    keys = {"name": card.name, "kind": card.kind} | ({"provides": card.basic_energy} if card.basic_energy else {})
    passage = Passage(table, holder, card, Source(card.name), keys)
    uses = _read(passage, "" if card.basic_energy else "\n".join(card.text))
    if not card.basic_energy and not card.text:
        table.leave_unread(passage.source.line("its record has no text"))
    for ability in card.abilities:
        table.leave_unread(Source(card.name, ability.name).line(ability.text))
    _keep(passage)
    return uses


def read_own_text(table: Table, holder: InPlay, card: Card) -> list[Use]:
    uses = []
    for ability in filter(None, (card.ancient_trait, *card.abilities)):
        kind = None if ability is card.ancient_trait else ABILITY
        passage = Passage(table, holder, card, Source(card.name, ability.name), {"name": ability.name, "kind": kind})
        if not ability.text:
            table.leave_unread(passage.source.line("its record has no text"))
        uses += _read(passage, ability.text, own_name=card.name)
        _keep(passage)
    name = "Tera" if "Tera" in card.subtypes else "rule box"
    passage = Passage(table, holder, card, Source(card.name), {"name": name})
    uses += _read(passage, "\n".join(card.text), own_name=card.name)
    if passage.keys.keys() != {"name"} or passage.without_weakness:
        _keep(passage)
    return uses


def _keep(passage: Passage) -> None:
    try:
        passage.holder.effects.append(Effect.read(passage.keys))
    except QuestionError as error:
        raise malformed(passage.card.id or passage.card.name, error) from None
    for each in passage.without_weakness:
        each.weakness_removed = True


def _read(passage: Passage, text: str, own_name: str | None = None) -> list[Use]:
    table, uses, flip = passage.table, list[Use](), list[Line]()
    for printed, wording in sentences(text, own_name):
        plain = wording.replace("this card", "this Pokémon") if own_name else wording  # as Fossils and Dolls say
        before, passage.doubts = (dict(passage.keys), passage.without_weakness), []
        try:
            if opens_a_use(plain):
                uses.append(read_opening(passage, plain))
            elif not (uses and read_sequel(uses[-1], plain)):
                _read_sentence(passage, plain)
        except Unread as why:
            passage.keys, passage.without_weakness = before
            passage.proviso, passage.doubts = Proviso(unsettled=why), [bearing.always]
        line = passage.source.line(printed, *(passage.proviso.unsettled or Unread()).args)
        # "If heads" tells a reader nothing without the sentence that flips the coin.
        table.doubts += [(each, bears) for each in (*flip, line) for bears in passage.doubts]
        flip = [line] if _FLIPS.search(plain) else []
        table.gaps += [(passage.source, gap) for gap in table.take_gaps()]
    return uses


def _read_sentence(passage: Passage, text: str) -> None:
    if sequel := _SEQUEL.fullmatch(text):  # it goes on under the conditions of the sentence before
        read_aftermath(passage, _HOLDER.sub("this Pokémon", sequel[1] or sequel[2]))
        return
    passage.proviso = Proviso()
    if holder := _HOLDER.search(text):
        passage.only_if(partial(is_a, passage.holder, holder[1]))
        # The kind governs the whole sentence only if no other clause comes first, or has a subject of its own.
        comes_late = re.search("provides|, and ", text[: holder.start()])
        if len(set(_HOLDER.findall(text))) > 1 or (comes_late and not passage.proviso.is_met):
            raise Unread
        text = _HOLDER.sub("this Pokémon", text)
    conditional = None if text in TRIGGERS else _CONDITIONAL.fullmatch(text)
    if conditional and (_clauses(conditional["rest"]) or not _clauses(text)):
        conditions = conditional["conditions"].split(", and if ")
        # After a condition on another Pokémon, "it" is that one.
        if not _IT.search(conditional["rest"]) or all(
            each.startswith(("this ", "you have more")) for each in conditions
        ):
            text = conditional["rest"]
            for condition in conditions:
                passage.only_if(partial(HOLDS.read, passage, condition))
    _read_clauses(passage, text)


def _read_clauses(passage: Passage, text: str) -> None:
    clauses = _clauses(text)
    if not clauses:
        if _ANOTHER_CASE.search(text):
            raise Unread
        passage.unless(bearing.always)
    for clause in clauses:
        try:
            _CLAUSES.read(passage, clause)
        except Unread:  # it is beyond the keys, but its kind may still tell where it bears
            if clause not in IDLE_EFFECTS:
                raise
            IDLE_EFFECTS.read(passage, clause)


def _clauses(text: str) -> list[str]:
    """The text as clauses that each match a template, or else nothing."""
    clauses = [f"it {each}" if each.startswith(("takes ", "can't ")) else each for each in _JOINT.split(text)]
    if all(each in _CLAUSES for each in clauses):
        return clauses
    return [text] if text in _CLAUSES else []
