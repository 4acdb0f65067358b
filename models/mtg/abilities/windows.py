"""The times in a turn at which triggers go on the stack, players cast spells, and all of those resolve."""

from typing import NamedTuple

from cardproof.plugin.writing import translatable


class Window(NamedTuple):
    """Its steps go round until the stack is empty and both players pass."""

    rank: int
    name: str
    when: str = ""
    """What `casts` calls it. In one with no such name, nobody gets priority."""

    @property
    def checking(self) -> str:
        return f"state-based actions {self.name}"

    @property
    def putting(self) -> str:
        return f"triggers {self.name}"

    def priority(self, side: str) -> str:
        return f"{side}'s priority {self.name}"

    @property
    def resolving(self) -> str:
        return f"the stack {self.name}"


_NAMES = (
    (translatable("in the main phase"), "main"),
    (translatable("before attacks"), "before attacks"),
    (translatable("after attacks"), "attacks"),
    (translatable("after blocks"), "blocks"),
    (translatable("after first strike"), "first strike"),
    (translatable("after damage"), "damage"),
    (translatable("at end of combat"), ""),
)
WINDOWS = tuple(Window(rank, *names) for rank, names in enumerate(_NAMES))
MAIN, BEFORE_ATTACKS, AFTER_ATTACKS, AFTER_BLOCKS, AFTER_FIRST_STRIKE, AFTER_DAMAGE, AT_END = WINDOWS
NEVER = Window(len(WINDOWS), "never")
