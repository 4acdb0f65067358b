"""What comes back from `lint`."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from cardproof.models.kit.output.wording import some
from cardproof.queries.answers.answer import Reason
from cardproof.queries.answers.reports import FORMAT
from cardproof.solver.language import tr

CardFindingKind: TypeAlias = Literal["never", "unknown name", "unread"]


@dataclass(frozen=True)
class CardFinding:
    """`text` is the card's own words. `ability` is None for those outside its abilities."""

    kind: CardFindingKind
    card: str
    number: str
    ability: int | None
    text: str
    because: str
    reasons: list[Reason] = field(default_factory=list)
    """Of a `never`: the rules that leave no play."""

    @property
    def place(self) -> str:
        if self.ability is None:
            return f"{self.number} {self.card}"
        return tr("{number} {card}, ability {ability}", number=self.number, card=self.card, ability=self.ability)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"reasons": [each.to_dict() for each in self.reasons]}


@dataclass(frozen=True, kw_only=True)
class LintReport:
    game: str
    rules: str
    findings: list[CardFinding]
    read: int
    """The abilities with no `unread` finding."""
    provisional: int
    """Those of them that work only as far as they are modelled."""
    total: int
    warnings: list[str] = field(default_factory=list)
    incomplete: bool = False
    """The solver gave up on some ability."""

    @property
    def faults(self) -> list[CardFinding]:
        return [each for each in self.findings if each.kind != "unread"]

    @property
    def status(self) -> Literal["clean", "faulty", "unknown"]:
        return "faulty" if self.faults else "unknown" if self.incomplete else "clean"

    @property
    def verdict(self) -> str:
        if not self.faults:
            return tr("In {game}, under {rules}, no fault was found in the cards.", game=self.game, rules=self.rules)
        faults = some(len(self.faults), "fault")
        return tr("In {game}, under {rules}, the cards have {faults}.", game=self.game, rules=self.rules, faults=faults)

    @property
    def coverage(self) -> str:
        return tr(
            "Abilities judged: {read:,} of {total:,}. Found to work, but only provisionally: {provisional:,}.",
            read=self.read,
            total=self.total,
            provisional=self.provisional,
        )

    @property
    def sections(self) -> list[tuple[str, list[CardFinding]]]:
        """The findings of each kind that has any, under a heading."""
        headings = {"never": tr("Can never work"), "unknown name": tr("Unknown names"), "unread": tr("Unread")}
        by_kind = ((text, [each for each in self.findings if each.kind == kind]) for kind, text in headings.items())
        return [(heading, findings) for heading, findings in by_kind if findings]

    def _repr_html_(self) -> str:
        from cardproof.queries.pictures.pages import lint_page

        return lint_page(self, standalone=False)

    def to_dict(self) -> dict[str, Any]:
        head = {"format": FORMAT, "game": self.game, "rules": self.rules, "status": self.status}
        counts = {"read": self.read, "total": self.total, "provisional": self.provisional}
        return head | {"findings": [each.to_dict() for each in self.findings], **counts, "warnings": [*self.warnings]}
