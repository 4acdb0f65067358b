"""An ability's instructions as deeds. They are carried out in order (608.2c), and so in stages where order tells."""

from collections.abc import Iterable, Iterator

from cardproof.models.mtg.abilities.parts import Deed, Slot
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.effects import Instruction
from cardproof.models.mtg.language.phrases import Ref, Who
from cardproof.models.mtg.language.walking import found_in, parts_of

_WRITE_NOTHING = (do.If, do.May, do.OneOf, do.Aside, do.Unknown, do.AtEndOfCombat)
_ADD_UP = (do.Lasting, do.GainLife, do.LoseLife, do.Poison, do.PutCounters, do.Alter, do.Damage)
_READ = (say.Every, say.Count, say.Measure, say.Counters, say.InGraveyard, say.Devotion, say.Either)


def outline(slot: Slot, does: Iterable[Instruction]) -> None:
    """Gives the slot its deeds and modes."""
    picked = {place for deed in slot.root.deeds for place in deed.picks}
    modes: dict[int, frozenset[int]] = {}

    def add(instructions: Iterable[Instruction], branch: tuple[Deed, bool | str] | None, mode: int) -> None:
        for instruction in instructions:
            if isinstance(instruction, do.Modes) and not (modes or branch or slot.delayed_by):
                for number, each in enumerate(instruction.modes, 1):
                    spoken_of = tuple(slot.body.targets[pick.place] for pick in found_in(each, say.Picked))
                    modes[number] = frozenset(pick.place for pick in found_in((each, spoken_of), say.Picked))
                    add(each, None, number)
                continue
            if isinstance(instruction, do.Modes):
                instruction = do.Unknown("a second choice of modes")
            named = (each.place for each in found_in(own_part(instruction), say.Picked))
            picks = [each for each in dict.fromkeys(named) if not slot.body.targets[each].targeted]
            deed = Deed(slot, instruction, 0, len(slot.deeds), branch, mode)
            deed.picks = [each for each in picks if each not in picked]
            picked.update(picks)
            deed.stage = _stage_of(deed)
            slot.deeds.append(deed)
            match instruction:
                case do.If():
                    add(instruction.then, (deed, True), mode)
                    add(instruction.otherwise, (deed, False), mode)
                case do.May():
                    add((*instruction.does, *instruction.then), (deed, True), mode)
                    add(instruction.otherwise, (deed, False), mode)
                case do.OneOf():
                    for label, option in zip(instruction.labels, instruction.options, strict=True):
                        add(option, (deed, label), mode)

    add(does, None, 0)
    slot.modes = modes


def own_part(instruction: Instruction) -> tuple[object, ...]:
    """Without the instructions within it, which are deeds of their own."""
    match instruction:
        case do.If():
            return (instruction.condition,)
        case do.May():
            return instruction.player, instruction.possible
        case do.AtEndOfCombat() | do.OneOf():
            return ()
    return (instruction,)


def parties(instruction: Instruction | do.Continuous) -> tuple[Who | None, Who | None]:
    match instruction:
        case do.Lasting():
            return parties(instruction.effect)
        case do.Damage():
            return instruction.source, instruction.whom
        case do.May():
            return instruction.player, None
        case do.Create():
            return None, instruction.controller
    return getattr(instruction, "who", None), getattr(instruction, "whom", None)


def costs_of(may: Deed) -> Iterator[Deed]:
    """The deeds that the player may do, without those that follow "if you do"."""
    assert isinstance(may.instruction, do.May)
    under = (each for each in may.slot.deeds if each.branch == (may, True))
    return (each for each, _ in zip(under, may.instruction.does, strict=False))


def _stage_of(deed: Deed) -> int:
    """That of the deed before it, unless one of that stage writes what it reads, or the two do not add up."""
    earlier = [each for each in deed.slot.deeds if not _are_alternatives(each, deed)]
    stage = max((each.stage for each in earlier), default=0)
    peers = [each for each in earlier if each.stage == stage]
    if deed.picks and any(_is_decided_by_another(each, deed) for each in peers):
        return stage + 1
    writes = [each.instruction for each in peers if not isinstance(each.instruction, _WRITE_NOTHING)]
    if not writes or isinstance(deed.instruction, do.Aside | do.Unknown | do.AtEndOfCombat):
        return stage
    reads = deed.picks or any(isinstance(each, _READ) or each is Ref.CREATED for each in parts_of(deed.instruction))
    return stage + bool(reads or not all(_add_up(each, deed.instruction) for each in writes))


def _are_alternatives(earlier: Deed, deed: Deed) -> bool:
    if earlier.branch and deed.branch and isinstance(deed.branch[1], str) and earlier.branch[0] is deed.branch[0]:
        return earlier.branch != deed.branch
    return bool(earlier.mode and deed.mode) and earlier.mode != deed.mode


def _is_decided_by_another(earlier: Deed, deed: Deed) -> bool:
    """Decisions that share a stage are taken at once, so they must be one player's."""
    targets = deed.slot.body.targets
    deciders = [targets[place].picker for place in earlier.picks]
    deciders += [earlier.instruction.player] if isinstance(earlier.instruction, do.May) else []
    return any(each != targets[place].picker for each in deciders for place in deed.picks)


def _add_up(earlier: Instruction, later: Instruction) -> bool:
    if not (isinstance(earlier, _ADD_UP) and isinstance(later, _ADD_UP)):
        return False
    if isinstance(earlier, do.Lasting):  # which may give its source lifelink, or stop a gain of life
        return isinstance(later, do.Lasting | do.PutCounters | do.Alter) and not isinstance(earlier.effect, do.SetSize)
    return type(earlier) is not type(later) and not (isinstance(earlier, do.PutCounters) and type(later) is do.Damage)
