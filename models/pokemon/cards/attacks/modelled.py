"""The clauses of attacks that are modelled."""

from cardproof.models.pokemon.cards.attacks.draft import Draft, Quantity, at_least
from cardproof.models.pokemon.cards.attacks.measures import COUNTS, PLACE, PLACES, energy_types
from cardproof.models.pokemon.cards.table import OPPOSING, known
from cardproof.models.pokemon.cards.text.templates import Templates, Unread
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SPREAD, Measure
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.words import ENERGY, SPECIAL_ENERGY, TOOL, UNTIL_TAILS

_EACH = "(?: for each (.+))?"
_COUNTERS = "(?:put|place) {n} damage counters?"
_TARGETS = "(your opponent's (?:Benched )?Pokémon)"
_BEFORE = "(before doing damage, )?"
_KINDS = {"Energy": ENERGY, "Special Energy": SPECIAL_ENERGY, "Pokémon Tool": TOOL}
_KIND = f"({'|'.join(_KINDS)})(?: card)?s?"


def _each(draft: Draft, counted: str | None) -> Quantity:
    return COUNTS.read(draft, counted) if counted else 1


def _more(draft: Draft, damage: int, way: str, counted: str | None) -> None:
    if draft.sign == "×":  # the printed number may be a base after all
        raise Unread
    draft.bonus(damage if way == "more" else -damage, _each(draft, counted))


def _base_and_more(draft: Draft, base: int, way: str, damage: int, counted: str | None) -> None:
    if draft.keys["damage"] != base:
        raise Unread
    _more(draft, damage, "more" if way == "plus" else "less", counted)


def _more_by_choice(draft: Draft, damage: int) -> None:
    if not draft.optional:
        raise Unread
    draft.bonus(damage, draft.offer(1))


def _snipe(draft: Draft, damage: int, targets: int | str, place: str, counted: str | None = None) -> None:
    keys = {"bench_damage": damage * draft.number(_each(draft, counted))}
    or_active = PLACES[place] == OPPOSING
    if or_active and (draft.keys["damage"] or {"bonus", "per_heads"} & draft.keys.keys()):
        raise Unread
    draft.set(**keys, bench_targets="all" if targets == "each" else targets, or_active=or_active)


def _choose(draft: Draft, targets: int, place: str) -> None:
    if draft.when is not True or draft.optional:
        raise Unread
    draft.chosen = targets, place


def _snipe_chosen(draft: Draft, damage: int) -> None:
    if draft.chosen is None:
        raise Unread
    _snipe(draft, damage, *draft.chosen)


def _everyone_at(draft: Draft, chosen: int | None, place: str) -> str:
    """Picking some Pokémon is modelled only where there are too few to leave a choice."""
    if chosen is not None and len(draft.table.at(PLACES[place])) > chosen:
        raise Unread
    return PLACES[place]


def _own_bench(draft: Draft, damage: int, chosen: int | None) -> None:
    _everyone_at(draft, chosen, "your Benched Pokémon")
    draft.set(own_bench_damage=damage)


def _counters(draft: Draft, counters: int, chosen: int | None, place: str, counted: str | None = None) -> None:
    if (counters, chosen, counted) == (1, 1, None) and PLACES[place] in (OPPOSING, BENCH):
        _spread(draft, counters, place)
    else:
        draft.act("counters", counters, _each(draft, counted), to=_everyone_at(draft, chosen, place))


def _spread(draft: Draft, counters: int, place: str, counted: str | None = None) -> None:
    draft.act("counters", counters, _each(draft, counted), to=SPREAD, among=PLACES[place])


def _counters_until(draft: Draft, left: int) -> None:
    defender = draft.table.defender
    if draft.keys.keys() - {"name", "cost", "damage", "flips"} or draft.keys["damage"]:
        raise Unread
    remaining = known(defender.pokemon.remaining or defender.most_hp())
    draft.act("counters", max(remaining - left, 0) // COUNTER, to=ACTIVE)


def _heal(draft: Draft, damage: int | None, chosen: int | None, place: str, counted: str | None = None) -> None:
    """With no amount, all of it."""
    to = _everyone_at(draft, chosen, place)
    draft.act("heal", damage or COUNTER, _each(draft, counted) if damage else Measure(count="counters", on=to), to=to)


def _heal_it(draft: Draft, damage: int) -> None:
    """Only this opening leaves no doubt which Pokémon "it" is."""
    if not draft.text.startswith("This Pokémon is now Asleep. Heal"):
        raise Unread
    _heal(draft, damage, None, "this Pokémon")


def _discard(draft: Draft, before: str | None, cards: int | str, kind: str) -> None:
    step = "before" if before else "after"
    if isinstance(cards, str):
        draft.act("discard", _KINDS[kind], step=step, all=True)
        return
    # One card may pay for "2 Energy", and one yes is for all of them.
    if cards > 1 and (draft.optional or any(len(each) > 1 for each in draft.table.defender.energy_cards)):
        raise Unread
    for _ in range(cards):
        draft.act("discard", _KINDS[kind], step=step)


def _discard_tools_and_energy(draft: Draft, before: str | None) -> None:
    if draft.optional:
        raise Unread
    for kind in ("Pokémon Tool", "Special Energy"):
        _discard(draft, before, "all", kind)


def _discard_for_each_heads(draft: Draft) -> None:
    if draft.when is not True or draft.optional:
        raise Unread
    for heads in range(1, len(draft.table.defender.energy_cards) + 1):
        draft.when = at_least(draft.faces("heads"), heads)
        draft.act("discard", ENERGY)


def _ignore(draft: Draft, listed: str) -> None:
    if "Poké-" in listed and "effects" not in listed:
        raise Unread
    draft.ignore(*(each for each in ("weakness", "resistance", "effects") if each in listed.lower()))


MODELLED = Templates[None](
    # Coins
    ("flip {n} coins?", Draft.flip),
    ("flip a coin until you get tails", lambda d: d.flip(UNTIL_TAILS)),
    ("flip a coin for each (.+)", lambda d, counted: d.flip(_each(d, counted))),
    ("this attack does nothing", Draft.does_nothing),
    # Damage
    (f"this attack does {{n}} (more|less) damage{_EACH}", _more),
    (f"this attack does {{n}} damage (plus|minus) {{n}} (?:more )?damage{_EACH}", _base_and_more),
    ("this attack does {n} damage for each (.+)", lambda d, n, counted: d.multiply(n, _each(d, counted))),
    ("do {n} more damage", _more_by_choice),
    ("this Pokémon (?:also )?does {n} damage to itself", lambda d, n: d.set(recoil=n)),
    (f"this attack (?:also )?does {{n}} damage to (\\d+|each) of {_TARGETS}{_EACH}", _snipe),
    (f"this attack does {{n}} damage to each of {{n}} of {_TARGETS}", _snipe),
    (f"choose {{n}} of {_TARGETS}", _choose),
    ("this attack does {n} damage to (?:that Pokémon|each of them)", _snipe_chosen),
    ("this attack (?:also )?does {n} damage to (?:each|{n}) of your (?:own )?Benched Pokémon", _own_bench),
    (
        "this attack (?:also )?does {n} damage to each (?:Benched Pokémon|Pokémon on each player's Bench)",
        lambda d, n: d.set(bench_damage=n, bench_targets="all", own_bench_damage=n),
    ),
    (
        "(?:this attack's|this) damage isn't affected by ((?:(?:,? or |, )?(?:by )?"
        "(?:Weakness|Resistance|Poké-Powers|Poké-Bodies|any (?:other )?effects on {active}))+)",
        _ignore,
    ),
    ("don't apply (Resistance|Weakness and Resistance) for this attack", _ignore),
    # Counters and healing
    (f"{_COUNTERS} on {_TARGETS} in any way you like", _spread),
    (f"{_COUNTERS} on (?:{{n}} of )?{PLACE}{_EACH}", _counters),
    (
        f"for each (.+), {_COUNTERS} on {_TARGETS} in any way you like",
        lambda d, counted, n, place: _spread(d, n, place, counted),
    ),
    (
        f"choose {{n}} of {_TARGETS} and {_COUNTERS} on each of them",
        lambda d, chosen, place, n: _counters(d, n, chosen, place),
    ),
    ("put damage counters on {active} until its remaining HP is {n}", _counters_until),
    (f"heal (?:{{n}}|all) damage from (?:{{n}} of )?{PLACE}{_EACH}", _heal),
    ("heal {n} damage from it", _heal_it),
    (
        f"remove (?:{{n}}|all) damage counters? from (?:{{n}} of )?{PLACE}",
        lambda d, n, chosen, place: _heal(d, n and n * COUNTER, chosen, place),
    ),
    # Cards that leave play
    (f"{_BEFORE}discard (\\d+|an?|all) {_KIND} (?:from|attached to) {{active}}", _discard),
    (f"{_BEFORE}discard all Pokémon Tools and Special Energy from {{active}}", _discard_tools_and_energy),
    ("choose 1 Energy attached to {active} and discard it", lambda d: _discard(d, None, 1, "Energy")),
    ("for each heads, discard an Energy (?:from|attached to) {active}", _discard_for_each_heads),
    (
        "(?:shuffle|put|return) this Pokémon and all attached cards (?:back )?(?:in)?to your (deck|hand)",
        lambda d, where: d.act("leave", where),
    ),
    (
        "discard (all|any amount of|up to \\d+|\\d+|an?) (?:{type} )?Energy(?: cards?)? "
        "(?:from|attached to) (this Pokémon|your Pokémon)",
        lambda d, amount, word, place: d.spend_energy(str(amount), energy_types(word), PLACES[place]),
    ),
)
