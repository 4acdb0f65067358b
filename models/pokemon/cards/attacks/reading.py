"""Reading an attack: each sentence is taken apart into a condition and clauses, and kept whole or not at all."""

import re

from cardproof.models.pokemon.cards.attacks.draft import Draft
from cardproof.models.pokemon.cards.attacks.idle import IDLE
from cardproof.models.pokemon.cards.attacks.measures import CONDITIONS_READ
from cardproof.models.pokemon.cards.attacks.modelled import MODELLED
from cardproof.models.pokemon.cards.files.records import Card, PrintedAttack, malformed
from cardproof.models.pokemon.cards.table import Table
from cardproof.models.pokemon.cards.text.sources import Source
from cardproof.models.pokemon.cards.text.templates import Unread
from cardproof.models.pokemon.input.attack import Attack
from cardproof.models.pokemon.text.sentences import Sentence, sentences
from cardproof.plugin.reading import QuestionError, shown

_CLAUSES = MODELLED | IDLE
_PRINTED_DAMAGE = re.compile(r"(?P<number>\d*)\s*(?P<sign>.*)", re.DOTALL)
_SIGNS = {"": "", "+": "+", "＋": "+", "-": "-", "−": "-", "–": "-", "×": "×", "x": "×", "X": "×", "?": "×"}
_ONLY_MORE_DAMAGE = re.compile(r"this attack does \d+ more damage$")
_CONDITIONAL = re.compile(r"if (.+?), (?!(?:or )?\d)(.+)")


def read_attack(table: Table, card: Card, printed: PrintedAttack) -> Attack:
    source = Source(card.name, printed.name)
    number, sign = _PRINTED_DAMAGE.findall(printed.damage)[0]
    if sign not in _SIGNS:
        problem = f"expected damage such as 30, 30+ or 30×, and found {shown(printed.damage)}"
        raise malformed(card.id or card.name, QuestionError(problem, ("attacks",)))
    base = 0 if _SIGNS[sign] == "×" else int(number or 0)
    cost = [each.lower() for each in printed.cost if each != "Free"]
    draft = Draft(table, source, printed.text, {"name": printed.name, "damage": base, "cost": cost}, _SIGNS[sign])
    try:
        Attack.read(draft.keys)
    except QuestionError as error:
        raise malformed(card.id or card.name, error) from None

    for sentence in sentences(printed.text, card.name):
        _read_sentence(draft, sentence)
    if sign and not draft.damage_explained:
        table.leave_unread(source.line(f"{printed.damage} damage", "no sentence says how much"))
        table.attack_is_unread = True
    return Attack.read(draft.keys)


def _read_sentence(draft: Draft, sentence: Sentence) -> None:
    table, keys, did, discarded = draft.table, dict(draft.keys), draft.did, draft.discarded
    plain = sentence.plain.removeprefix("then, ")
    # "Then" may go on under the condition of the sentence before.
    draft.when = True if plain == sentence.plain or draft.when is True else None
    draft.doubts = []
    if "coin" in plain:
        draft.coins = None
    try:
        for part in re.split("; (?=if tails)", plain):
            _read_part(draft, part)
        Attack.read(draft.keys)
    except (Unread, QuestionError) as why:
        table.leave_unread(draft.source.line(sentence.printed, *(why.args if isinstance(why, Unread) else ())))
        table.attack_is_unread = True
        table.take_gaps()
        draft.undo(keys)
        if "coin" in plain:
            draft.coins = None
        return
    table.doubts += [(draft.source.line(sentence.printed), bears) for bears in draft.doubts]
    table.gaps += [(draft.source, gap) for gap in table.take_gaps()]
    # "If you do" and "in this way" reach back one sentence.
    if draft.did is did and draft.discarded is discarded:
        draft.did = draft.discarded = None


def _read_part(draft: Draft, text: str) -> None:
    draft.optional = False
    if text not in IDLE and (conditional := _CONDITIONAL.fullmatch(text)):
        _read_conditional(draft, *conditional.groups())
    else:
        _read_clauses(draft, text)


def _read_conditional(draft: Draft, condition: str, clauses: str) -> None:
    if condition not in CONDITIONS_READ:
        raise Unread
    settled_so_far, why = draft.when is not None, Unread()
    try:
        draft.when = CONDITIONS_READ.read(draft, condition) if settled_so_far else None
    except Unread as error:
        draft.when, why = None, error
    draft.table.skips_a_clause |= draft.when is False and not _ONLY_MORE_DAMAGE.match(clauses)
    if draft.table.has_new_gaps and IDLE.clauses(clauses) and not MODELLED.clauses(clauses):
        draft.table.take_gaps()  # the clauses say where they could matter
        draft.when = None
    try:
        _read_clauses(draft, clauses)
    except Unread as error:
        raise (error if error.args else why) from None


def _read_clauses(draft: Draft, text: str) -> None:
    draft.optional = text.startswith("you may ")
    clauses = _CLAUSES.clauses(text.removeprefix("you may "))
    if not clauses or (draft.optional and len(clauses) > 1):
        raise Unread
    for clause in clauses:
        try:
            _CLAUSES.read(draft, clause)
        except Unread as why:  # it is beyond the keys, but its kind may still tell where it bears
            if why.args or clause not in IDLE:
                raise
            IDLE.read(draft, clause)
