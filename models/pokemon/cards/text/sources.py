"""Where a sentence is printed, as an answer names it."""

from dataclasses import dataclass

from cardproof import plugin


@dataclass(frozen=True)
class Line(plugin.Unread):
    part: str = ""

    def __str__(self) -> str:
        return f"{self.card}, {self.part}: {self.text}" if self.part else super().__str__()


@dataclass(frozen=True)
class Source:
    card: str
    part: str = ""
    """The name of its attack or Ability."""

    def line(self, text: str, *notes: object) -> Line:
        return Line(self.card, " ".join([text, *(f"({each})" for each in notes)]), part=self.part)

    def __str__(self) -> str:
        return f"{self.card}'s {self.part}" if self.part else self.card
