"""What the shifts could add to an attack, whatever is then played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.checkup import CLOSING
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import AttackText, Bonus, Event, Hit, Triggered
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.rules.limits import CHECKUP_COUNTERS, most_at_checkup
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Source
from cardproof.models.pokemon.table.scenes import ON, Action, Offer, Scene
from cardproof.models.pokemon.table.scripting import asks_what_was_done
from cardproof.models.pokemon.unused.leeway import HARMS, Kind, Leeway, Shift, product, span_of
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, SIDES

_OF_NO_HARM = (do.Aside, do.CannotPlay, do.BenchSize, do.HoldsTools, do.EvolvesAtOnce, do.GivesUp)
_OF_DAMAGE = (do.Deals, do.Takes, do.Prevents, do.Ignores, do.NoResistance)
_OF_DECLARING = (do.Cannot, do.Costs, do.CostsInstead)
_OF_AN_ATTACKER = (do.Deals, do.Ignores, do.Costs, do.CostsInstead, do.HasAttacks, do.AttacksTwice)
_HARMFUL = (do.PutCounters, do.MoveCounters, do.KnockOut, do.Unknown)
_AFTER_THE_DAMAGE = (Event.DAMAGED, Event.KNOCKED_OUT_BY_DAMAGE, Event.KNOCKED_OUT, *CLOSING)


@dataclass
class Outlook:
    """Amounts are of HP. An empty one changes no Knock Out."""

    is_open: bool = False
    """There is no telling what could happen."""
    before: dict[str, tuple[float, float]] = field(default_factory=dict)
    """What each Pokémon could lose before the attack: by what may Knock it Out, and by what may not."""
    at_checkup: dict[str, float] = field(default_factory=dict)
    saved: set[str] = field(default_factory=set)
    """The attacker's Pokémon that could be spared a Knock Out."""
    targets: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Those that could take other damage as the Defending Pokémon: how much more before Weakness, and after it."""
    exposed: set[str] = field(default_factory=set)
    """Those to which the rest of the attack could do any harm."""
    may_declare: bool = False
    may_be_cured: bool = False
    may_work: bool = False
    """These three say what could let an attack be made that is not."""


def outlook_on(board: Arena, scene: Scene, offers: Sequence[Offer], shifts: Sequence[Shift]) -> Outlook:
    """`offers` are all the attacks that the question leaves open."""
    table, outlook = board.table, Outlook(is_open=any(each.kind is Kind.ANYTHING for each in shifts))
    leeway = Leeway(table, Source(ATTACKER), shifts=shifts, stated=board.givens)
    unfixed = [each for each in SIDES if not table.is_still or (each == DEFENDER and leeway.switches(each))]
    leeway, attacker = replace(leeway, unfixed=unfixed), table.sides[ATTACKER][0]
    swayed = list(_swayed_statics(leeway, offers))
    for pokemon in table.pokemon:
        _note_harm(outlook, pokemon, leeway, swayed)
    ordinary = (*_OF_DAMAGE, *_OF_DECLARING, do.MoreHP, do.Suffers)
    outlook.is_open |= any(not isinstance(each.change, ordinary) for _, each in swayed) or _sways_the_rest(leeway)
    outlook.may_be_cured = bool(leeway.at([attacker], Kind.CURES))
    outlook.may_declare = (
        outlook.may_be_cured
        or bool(leeway.at([attacker], Kind.GIVES))
        or any(isinstance(each.change, _OF_DECLARING) for _, each in swayed)
        or any(replace(leeway, source=each.source).sways(each.text.statics) for each in offers)
    )
    if offer := scene.offer:
        sheds_an_effect = leeway.switches(ATTACKER) and bool(table.pokemon[attacker].keys.effects)
        is_modified = sheds_an_effect or any(isinstance(each.change, _OF_DAMAGE) for _, each in swayed)
        leeway = replace(leeway, source=offer.source, stated={**board.givens, **offer.stated})
        _note_attack(outlook, board, scene, offer.text, leeway, is_modified=is_modified)
    return outlook


def reach_of(scene: Scene, board: Arena, *, is_gusted: bool = False) -> set[str]:
    """Those that an attack could harm, but for its damage to the Defending Pokémon."""
    own = (each for each in scene.actions.values() if each.is_of_the_attack)
    reach = {*(each for _, among in scene.hits for each in among), *(it for each in own for it in _harmed(each, board))}
    opposing = board.sides[DEFENDER]
    return reach.union(opposing) if is_gusted and reach.intersection(opposing) else reach


def _harmed(action: Action, board: Arena) -> Sequence[str]:
    if isinstance(action.does, do.Unknown):
        return list(board.pokemon)
    if isinstance(action.does, do.Move):  # it may take a Tool that gives HP
        return [each for each in action.reach if any(it.hp for it in board.effects[each].values())]
    return action.candidates(ON) if _is_harmful(action.does) else ()


def _is_harmful(does: object) -> bool:
    is_painful = isinstance(does, do.Afflict) and not CHECKUP_COUNTERS.keys().isdisjoint(does.conditions)
    return is_painful or isinstance(does, _HARMFUL)


def _is_upset(source: Source, text: object, leeway: Leeway) -> bool:
    """It could come to something else, or stop working."""
    place = source.holder or STADIUM_SPOT
    taken = (it.Cards(it.On(it.Pronoun.ITSELF), each.of) for each in leeway.at([place], Kind.TAKES))
    is_moved = (piece := source.piece) and any(leeway.may_fit(place, piece, each) for each in taken)
    return bool(is_moved or leeway.at([place], Kind.REMOVES)) or replace(leeway, source=source).sways(text)


def _swayed_statics(leeway: Leeway, offers: Sequence[Offer]) -> Iterator[tuple[Source, do.Static]]:
    texts = (*(each.text for each in offers), *(each for _, each in leeway.table.texts))
    lasting = (each.of for each in leeway.shifts if each.kind is Kind.LASTS)
    printed = (
        (source, static)
        for source, static in leeway.table.meanings(do.Static)
        # What an Energy provides goes where it goes.
        if (
            replace(leeway, source=source).sways(static)
            if isinstance(static.change, do.Provides)
            else _is_upset(source, static, leeway)
        )
    )
    for source, static in (*lasting, *printed):
        if isinstance(static.change, do.Retreats):
            if any(each.what == "retreat cost" for text in texts for each in within(text, it.Measure)):
                yield source, static
        elif isinstance(static.change, _OF_AN_ATTACKER):
            if leeway.table.sides[ATTACKER][0] in replace(leeway, source=source).candidates(static.who):
                yield source, static
        elif not isinstance(static.change, _OF_NO_HARM):
            yield source, static


def _sways_the_rest(leeway: Leeway) -> bool:
    """A trigger that could do harm after the damage, or a typed effect on a card that could be moved."""
    table = leeway.table
    for source, trigger in table.meanings(Triggered):
        is_harmful = trigger.event in _AFTER_THE_DAMAGE and any(map(_is_harmful, within(trigger, object)))
        if is_harmful and _is_upset(source, trigger, leeway):
            return True
    return any(
        piece.is_a_card
        and piece.effect.model_fields_set - {"name", "kind", "provides"}
        and leeway.at([key], Kind.TAKES)
        for key, pokemon in table.pokemon.items()
        for piece in pokemon.labels
    )


def _note_harm(outlook: Outlook, pokemon: str, leeway: Leeway, swayed: Sequence[tuple[Source, do.Static]]) -> None:
    table, placed = leeway.table, leeway.at([pokemon], *HARMS)
    changes = [
        (own, it.change)
        for source, it in swayed
        if pokemon in (own := replace(leeway, source=source)).candidates(it.who)
    ]
    frailty = sum(own.size(each.amount) for own, each in changes if isinstance(each, do.MoreHP))
    fatal, other = (COUNTER * sum(each.most for each in placed if each.is_fatal is so) for so in (True, False))
    if fatal or other or frailty:
        outlook.before[pokemon] = fatal + frailty, other
    given: list[do.Afflict] = [each.of for each in leeway.at([pokemon], Kind.AFFLICTS)]
    counters = sum(each.counters for _, each in changes if isinstance(each, do.Suffers))
    for condition in CHECKUP_COUNTERS:
        usual = most_at_checkup(table, condition)
        if worst := max((each.counters or usual for each in given if condition in each.conditions), default=0):
            more = (each.change for _, each in table.changes(do.Suffers) if isinstance(each.change, do.Suffers))
            counters += worst + sum(each.counters for each in more if each.condition == condition)
    if counters:
        outlook.at_checkup[pokemon] = COUNTER * counters
    is_helped = frailty or leeway.at([pokemon], Kind.HEALS, Kind.REMOVES)
    is_joined = len(table.sides[ATTACKER]) == 1 and leeway.at([pokemon], Kind.BENCHES)
    if table.side_of(pokemon) == ATTACKER and (is_helped or is_joined):
        outlook.saved.add(pokemon)


def _note_attack(
    outlook: Outlook, board: Arena, scene: Scene, text: AttackText, leeway: Leeway, *, is_modified: bool
) -> None:
    is_gusted = leeway.switches(DEFENDER)
    paid = (it.Number(each.cards, each.in_units) for each in within(text.before, do.Move))
    flips = 0 if isinstance(text.flips, str) else leeway.drift(text.flips)
    leeway = replace(leeway, tallied=flips + sum(map(leeway.drift, paid)))
    leeway = replace(leeway, tallied=inf) if _sways_what_is_done(text.before, leeway) else leeway
    outlook.may_work = leeway.sways(text.only_if)
    outlook.is_open |= bool(text.copies) and leeway.sways(text.copies)
    on_the_defender = [each for each, among in scene.hits if set(among).intersection(board.sides[DEFENDER])]
    parts: list[Bonus | Hit] = [*text.bonuses, *on_the_defender]
    more = sum(
        leeway.size(each.amount) if leeway.sways(each.condition) else leeway.drift(each.amount)
        for each in parts
        if leeway.holds(each.condition) is not False or leeway.sways(each.condition)
    )
    if more or is_modified or is_gusted:
        for target in leeway.candidates(it.OPPOSING_ACTIVE):
            outlook.targets[target] = (
                more + _raises(do.Deals, target, board, leeway),
                _raises(do.Takes, target, board, leeway),
            )
    rest = (text.before, text.hits, text.after)
    moves = within(rest, do.Move) if asks_what_was_done(rest) or within(rest, do.May) else []
    is_swayed = leeway.sways(rest) or any(leeway.drift(it.Number(each.cards)) for each in moves)
    if is_swayed or (is_modified and text.hits) or (outlook.targets and it.Tally.DAMAGE in within(rest, it.Tally)):
        outlook.exposed = reach_of(scene, board, is_gusted=is_gusted)
    elif is_gusted and on_the_defender:
        outlook.exposed = set(board.sides[DEFENDER])
    if outlook.targets or outlook.exposed:
        outlook.saved.update(board.sides[ATTACKER])


def _sways_what_is_done(before: do.Instructions, leeway: Leeway) -> bool:
    """Beyond which cards there are to take."""
    heals = (it.Measure("counters", each.who) for each in within(before, do.Heal))
    return replace(leeway, tallied=0).sways((before, *heals))


def _raises(kind: type[do.Deals | do.Takes], target: str, board: Arena, leeway: Leeway) -> float:
    """All that such effects could add to the attack's damage. What they could take off is left aside."""
    carrier = board.attacker if kind is do.Deals else target
    effects = (it for each in board.sides[board.side_of(carrier)] for it in board.pokemon[each].effects)
    more = sum(max(0, span_of(each.deals if kind is do.Deals else each.takes)[1]) for each in effects)
    lasting = ((each.of, each.most) for each in leeway.shifts if each.kind is Kind.LASTS)
    for (source, static), times in (*((each, 1) for each in board.table.changes(kind)), *lasting):
        own, change = replace(leeway, source=source), static.change
        if isinstance(change, kind) and carrier in own.candidates(static.who):
            tests = ((static.condition, carrier), (getattr(change, "against", True), target))
            may_apply = all(own.holds(*each) is not False for each in tests)
            more += product(max(0, own.span(change.amount)[1]), times) if may_apply else 0
    return more
