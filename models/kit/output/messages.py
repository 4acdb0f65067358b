"""The reasons and trace lines that belong to no one game."""

from cardproof.models.kit.output.catalogue import By, Catalogue
from cardproof.solver.language import Glossary

say = Catalogue(
    # A game that words nothing itself
    column_side="Side",
    column_decision="Decision",
    column_choice="Choice",
    option_at="{option} {value}",
    options=By("options", none="nothing", other="{options}"),
    flag=By("value", yes="true", no="false"),
    given_decision="{decision} is {options}",
    decision_taken="{decision}: {options}.",
    fact_is="{fact} is {value}.",
    in_lap="Lap {lap}: {line}",
    field_is="{field} is {value}",
    in_the_end="In the end, {fields}.",
    # Any game
    with_statement="{line} {statement}",
    fact_gets="{fact} gets {part:+}.",
    gap="no rule decides {fact}",
    conflict="rules {rules} disagree on {fact}",
    undecided="The rules do not settle this: {faults:semicolons}.",
    illegal="The given choices are not legal: {choices:semicolons}.",
    checked=By("status", unknown="In {game}, {rules} is not fully examined.", other="In {game}, {rules} is {status}."),
    compared=By(
        "status",
        same="In {game}, {old} and {new} are the same in play.",
        different="In {game}, {old} and {new} are different.",
        unknown="In {game}, {old} and {new} are not fully examined.",
    ),
    misfit="{choice}, but {why}",
    moot_choice="This choice does not come up in the play, and is ignored: {choice}.",
)

MISFITS = Catalogue(
    twice="each may be named only once",
    strangers="{strangers:or} is no option there",
    unoffered="there is no such decision",
    extra=By("count", none="there is no such decision", other="the decisions of that kind are {count}"),
)
"""Why a given choice cannot fit the scenario."""

VERDICTS = Glossary(
    "cardproof",
    *("optimal", "resolved", "depends", "possible", "impossible", "proved", "refuted", "unbounded", "illegal"),
    *(
        "undecided",
        "unknown",
        "error",
        "provisional",
        "ok",
        "failed",
        "consistent",
        "inconsistent",
        "same",
        "different",
    ),
    *("conflict", "gap", "stuck", "dead", "cycle", "invariant", "ruling", "change", "added", "removed", "replaced"),
    *("understood", "partly read", "no bearing", "unread", "best play", "what is allowed"),
    *("old", "new", "checked", "fact", "choice", "given", "relation"),
    *("clean", "faulty", "never", "unknown name"),
)
"""Words that JSON has in English, as they are shown to people."""
