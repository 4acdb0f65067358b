"""The times in a combat at which triggers go on the stack and resolve."""

from typing import NamedTuple


class Window(NamedTuple):
    """Its three steps go round until the stack is empty."""

    rank: int
    name: str

    @property
    def checking(self) -> str:
        return f"state-based actions {self.name}"

    @property
    def putting(self) -> str:
        return f"triggers {self.name}"

    @property
    def resolving(self) -> str:
        return f"the stack {self.name}"


_NAMES = (
    "before attacks",
    "after attacks",
    "after blocks",
    "after first strike",
    "after damage",
    "at end of combat",
)
WINDOWS = tuple(Window(*each) for each in enumerate(_NAMES))
BEFORE_ATTACKS, AFTER_ATTACKS, AFTER_BLOCKS, AFTER_FIRST_STRIKE, AFTER_DAMAGE, AT_END = WINDOWS
