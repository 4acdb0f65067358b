"""The options and arguments that several commands share."""

from typing import Annotated

import typer

RULE_SET = "A rule set's name, a date for the set in force then, or a revision file."

Json = Annotated[bool, typer.Option("--json", help="Print JSON, one answer a line.")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="R", help=RULE_SET)]
Cards = Annotated[
    list[str] | None,
    typer.Option("--cards", metavar="PATH", help="A card file, or a folder of them. Default: $CARDPROOF_CARDS."),
]
Timeout = Annotated[
    float | None, typer.Option("--timeout", metavar="S", help="Answer 'unknown' after S seconds on one question.")
]
Strict = Annotated[bool, typer.Option("--strict", help="Answer 'unknown' where the answer would be provisional.")]
Top = Annotated[
    int | None, typer.Option("--top", metavar="N", help="With best, list the N best moves and what each would cost.")
]
Html = Annotated[str | None, typer.Option("--html", metavar="FILE", help="Also write a page with pictures to FILE.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", metavar="N", help="Answer in N processes, still in order.")]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Answer on the Dask cluster with this scheduler.")
]

Game = Annotated[str, typer.Argument(metavar="GAME", help="A game's name, or its YAML file.")]
Accept = Annotated[
    str | None,
    typer.Option(
        "--accept", metavar="FILE", help="An earlier --json report. Fail only where this one departs from it."
    ),
]
On = Annotated[
    list[str] | None,
    typer.Option("--on", metavar="FILE", help="Add this question file's scenarios to the scope. Repeatable."),
]
JsonReport = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]
TotalTimeout = Annotated[float | None, typer.Option("--timeout", metavar="S", help="Give up after S seconds.")]


def _speak(context: typer.Context, lang: str | None) -> None:
    from cardproof.models.kit.input.errors import QuestionError
    from cardproof.models.kit.input.languages import in_language

    try:
        context.with_resource(in_language(lang))
    except QuestionError as error:
        raise typer.BadParameter(str(error) if lang is None else error.problem) from None


Lang = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="en|ja", callback=_speak, help="The language to answer in. Default: $CARDPROOF_LANG."
    ),
]
