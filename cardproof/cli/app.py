"""Each command's signature and help. It imports its work only when it is run, so that `--help` stays quick."""

from typing import Annotated, Any

import typer

from cardproof.cli.parameters import (
    RULE_SET,
    Accept,
    Cards,
    Game,
    Html,
    Jobs,
    Json,
    JsonReport,
    Lang,
    On,
    Rules,
    Scheduler,
    Strict,
    Timeout,
    Top,
    TotalTimeout,
)
from cardproof.cli.terminal import InertUsage

HELP = ["-h", "--help"]

app = typer.Typer(
    cls=InertUsage,
    help="Best plays and proofs for trading card game rules.",
    epilog="""\b
Examples:
  cardproof mtg "7/7 double strike trample" "5/5 indestructible"
  cardproof ask questions.yaml --json
\b
Exit codes: 0 answered, whatever the answer; 1 a failed expect, a finding or a difference;
2 bad input, or output that cannot be written;
3 the solver gave up, or --strict withheld a provisional answer.""",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": HELP},
)


@app.command(
    epilog="""\b
Examples:
  cardproof ask combat.yaml
  cardproof ask combat.yaml --top 3
  cardproof ask combat.yaml --html combat.html
  cardproof ask combat.yaml --rules 2020-09-25 --json
  cardproof ask boards.jsonl --json --jobs 4 --timeout 10
  echo '{"game": "mtg", "attackers": ["3/3 trample"], "blockers": ["1/1"]}' | cardproof ask -"""
)
def ask(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="YAML, JSON or JSON Lines; - is stdin.")],
    json: Json = False,
    rules: Rules = None,
    cards: Cards = None,
    timeout: Timeout = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    html: Html = None,
    strict: Strict = False,
    top: Top = None,
    lang: Lang = None,
) -> None:
    """Answer the questions in files."""
    from cardproof.cli.executors import pool_for

    with pool_for(jobs, scheduler) as pool:
        from cardproof.cli.answering import Options
        from cardproof.cli.commands.ask import ask_files

        code = ask_files(files, Options(json, rules, cards or None, timeout, html, strict, top), pool)
    raise typer.Exit(code)


def _entries(option: str, where: str) -> Any:
    return typer.Option(option, metavar="ENTRY", help=f"{where} Repeatable.")


def _could_have(side: str) -> Any:
    return _entries(f"--{side}-could-have", 'That hand holds any one of these, or of a filter: "{set: blb}".')


def _mana(side: str) -> Any:
    return typer.Option(f"--{side}-mana", metavar="MANA", help="Such as GGC, any or none. Default: its untapped lands.")


@app.command(
    # A negative power looks like an option.
    context_settings={"ignore_unknown_options": True},
    epilog="""\b
Examples:
  cardproof mtg "7/7 double strike trample" "5/5 indestructible"
  cardproof mtg "7/7 green double strike trample" "5/5 protection from green"
  cardproof mtg "Wurm 6/6 deathtouch trample" "2/2" "0/4" --life 4 --rules 2009-07-11
  cardproof mtg "Colossal Dreadmaw" "Tarmogoyf (4/5)" --cards oracle-cards.json
  cardproof mtg --attacker "Pest 0/1 battle cry; 3x Rabbit 1/1 token" --defender "Wall 0/4" --life 4
  cardproof mtg --attacker @mine.txt --defender @theirs.txt --life 11 --as defender --cards oracle-cards.json
  cardproof mtg --attacker @mine.txt --defender @theirs.txt --defender-could-have "{set: blb}" --cards oracle-cards.json
\b
An ENTRY is a line such as "Serra Angel +1/+1 trample", a mapping such as "{card: Serra Angel, attached: [Rancor]}",
several of those with ; between, or @FILE for an Arena or MTGO list.""",
)
def mtg(
    attacker: Annotated[
        str | None,
        typer.Argument(metavar="ATTACKER", help="Size, then colours, types and keywords; or a card's name."),
    ] = None,
    blockers: Annotated[list[str] | None, typer.Argument(metavar="BLOCKER", help="Each blocks it.")] = None,
    attacking: Annotated[list[str] | None, _entries("--attacker", "On the attacker's battlefield.")] = None,
    defending: Annotated[list[str] | None, _entries("--defender", "On the defender's battlefield.")] = None,
    life: Annotated[
        str | None, typer.Option("--life", "--defender-life", metavar="N", help="The defender's life.")
    ] = None,
    attacker_life: Annotated[
        str | None, typer.Option("--attacker-life", metavar="N", help="The attacker's life.")
    ] = None,
    attacker_mana: Annotated[str | None, _mana("attacker")] = None,
    defender_mana: Annotated[str | None, _mana("defender")] = None,
    attacker_graveyard: Annotated[list[str] | None, _entries("--attacker-graveyard", "In that graveyard.")] = None,
    defender_graveyard: Annotated[list[str] | None, _entries("--defender-graveyard", "In that graveyard.")] = None,
    attacker_hand: Annotated[list[str] | None, _entries("--attacker-hand", "In that hand.")] = None,
    defender_hand: Annotated[list[str] | None, _entries("--defender-hand", "In that hand.")] = None,
    attacker_could_have: Annotated[list[str] | None, _could_have("attacker")] = None,
    defender_could_have: Annotated[list[str] | None, _could_have("defender")] = None,
    turns: Annotated[
        str | None, typer.Option("--turns", metavar="N", help="1, or 2 to add the defender's counter-attack.")
    ] = None,
    assume: Annotated[
        list[str] | None,
        typer.Option("--assume", metavar="CARD[=N]", help="Its condition holds, or its amount is N. Repeatable."),
    ] = None,
    asker: Annotated[
        str | None, typer.Option("--as", metavar="SIDE", help="Whose best play: attacker (default) or defender.")
    ] = None,
    json: Json = False,
    rules: Rules = None,
    cards: Cards = None,
    timeout: Timeout = None,
    html: Html = None,
    strict: Strict = False,
    top: Top = None,
    lang: Lang = None,
) -> None:
    """Find the best play for one Magic attacker, or for a whole board."""
    from cardproof.cli.answering import Options
    from cardproof.cli.commands.mtg import ask_one
    from cardproof.cli.commands.mtg_board import Side, question_of

    fighters = [] if attacker is None else [attacker, *(blockers or ())]
    for creature in fighters:
        if creature.startswith("--"):
            raise typer.BadParameter(f"there is no option {creature}")
    sides = (
        Side(
            "attacker", attacker_life, attacker_mana, attacking, attacker_graveyard, attacker_hand, attacker_could_have
        ),
        Side("defender", life, defender_mana, defending, defender_graveyard, defender_hand, defender_could_have),
    )
    options = Options(json, rules, cards or None, timeout, html, strict, top)
    raise typer.Exit(ask_one(lambda: question_of(fighters, *sides, assume or (), asker, turns), options))


@app.command(
    epilog="""\b
Examples:
  cardproof card "Goblin Chieftain" --cards oracle-cards.json
  cardproof card Rancor --cards oracle-cards.json --json
  cardproof card Dragapult ex TWM 130 --cards pokemon-tcg-data"""
)
def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A card, a face of one, or a line of a deck list.")],
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    cards: Cards = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Default: the one whose cards have the name.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Show a card, and how each of its lines is read."""
    from cardproof.cli.commands.card import show_card

    raise typer.Exit(show_card(" ".join(name), cards or None, json, game))


@app.command(
    "test",
    epilog="""\b
Examples:
  cardproof test rulings.yaml
  cardproof test cases/ --rules 2024-11-08""",
)
def hold_to_expect(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Question files, or folders of them.")],
    json: Json = False,
    rules: Rules = None,
    cards: Cards = None,
    timeout: Timeout = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    html: Html = None,
    strict: Strict = False,
    lang: Lang = None,
) -> None:
    """Hold each answer to its question's 'expect'."""
    from cardproof.cli.executors import pool_for

    with pool_for(jobs, scheduler) as pool:
        from cardproof.cli.answering import Options
        from cardproof.cli.commands.test import check_expectations

        code = check_expectations(paths, Options(json, rules, cards or None, timeout, html, strict), pool)
    raise typer.Exit(code)


@app.command(
    epilog="""\b
Examples:
  cardproof export proof.yaml > proof.smt2
  cardproof export proof.yaml | cvc5 --lang smt2"""
)
def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Questions that ask 'can' or 'prove'; - is stdin.")],
    cases: Annotated[
        bool, typer.Option("--cases", help="Leave out the claim: ask only whether any legal play meets 'require'.")
    ] = False,
    rules: Rules = None,
    cards: Cards = None,
    timeout: Timeout = None,
    lang: Lang = None,
) -> None:
    """Write a question as SMT-LIB, for another solver."""
    from cardproof.cli.answering import Options
    from cardproof.cli.commands.export import export_file

    raise typer.Exit(export_file(file, cases, Options(False, rules, cards or None, timeout)))


@app.command(
    epilog="""\b
Examples:
  cardproof rules
  cardproof rules mtg
  cardproof rules mtg 2020-09-25 --json
  cardproof rules mtg --show 704.5c > poison.yaml"""
)
def rules(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]")] = None,
    rule_set: Annotated[str | None, typer.Argument(metavar="[R]", help=RULE_SET)] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    show: Annotated[
        str | None, typer.Option("--show", metavar="ID", help="Print this rule as a revision file, ready to edit.")
    ] = None,
    lang: Lang = None,
) -> None:
    """List the games, their rule sets, and each rule."""
    if show is not None:
        from cardproof.cli.commands.show_rule import show_rule

        raise typer.Exit(show_rule(game, rule_set, show, json))
    from cardproof.cli.commands.rules import list_rules

    raise typer.Exit(list_rules(game, rule_set, json))


@app.command(
    epilog="""\b
Examples:
  cardproof check mtg
  cardproof check vision as-written
  cardproof check mtg house-rules.yaml --accept known-faults.json"""
)
def check(
    game: Game,
    rule_set: Annotated[str | None, typer.Argument(metavar="[R]", help=RULE_SET)] = None,
    on: On = None,
    cards: Annotated[
        list[str] | None, typer.Option("--cards", metavar="PATH", help="Card files, for the questions of --on.")
    ] = None,
    accept: Accept = None,
    json: JsonReport = False,
    timeout: TotalTimeout = None,
    html: Html = None,
    lang: Lang = None,
) -> None:
    """Look for conflicts, gaps and other faults in a rule set."""
    from cardproof.cli.commands.check_and_diff import Output, run_check

    output = Output(accept, json, html)
    raise typer.Exit(run_check(game, rule_set, output, on=on or [], cards=cards or None, timeout=timeout))


@app.command(
    epilog="""\b
Examples:
  cardproof diff duelmasters 2022-04-07 2022-04-08
  cardproof diff mtg 2009-07-11 2010-07-16 --best "max player_damage"
  cardproof diff mtg 2024-11-08 house-rules.yaml --watch lethal --accept intended.json
  cardproof diff mtg 2009-07-11 2010-07-16 --cards set.json --rulings faq.yaml --markdown notice.md"""
)
def diff(
    game: Game,
    old: Annotated[str, typer.Argument(metavar="OLD", help=RULE_SET)],
    new: Annotated[str, typer.Argument(metavar="NEW", help=RULE_SET)],
    best: Annotated[
        str | None, typer.Option("--best", metavar="GOAL", help="Compare only this goal's optimum.")
    ] = None,
    watch: Annotated[
        list[str] | None, typer.Option("--watch", metavar="FIELD", help="Compare only this outcome field. Repeatable.")
    ] = None,
    on: On = None,
    cards: Annotated[
        list[str] | None, typer.Option("--cards", metavar="PATH", help="List the real cards here that it touches.")
    ] = None,
    rulings: Annotated[
        list[str] | None,
        typer.Option("--rulings", metavar="FILE", help="List the questions here whose answers change."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", metavar="N", help="Go through cards and rulings in N processes.")
    ] = None,
    accept: Accept = None,
    json: JsonReport = False,
    timeout: TotalTimeout = None,
    html: Html = None,
    markdown: Annotated[
        str | None, typer.Option("--markdown", metavar="FILE", help="Also write a revision notice to FILE.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Show what a revision changes in play."""
    from cardproof.cli.commands.check_and_diff import Output, run_diff

    compared = {"best": best, "watch": watch or [], "on": on or [], "cards": cards or None, "rulings": rulings or None}
    output = Output(accept, json, html, markdown)
    raise typer.Exit(run_diff(game, old, new, output, jobs=jobs, timeout=timeout, **compared))


@app.command(
    epilog="""\b
Examples:
  cardproof lint vision --cards cardlist.json
  cardproof lint vision --cards cardlist.json --rules printed --jobs 4 --html lint.html
  cardproof lint vision --cards cardlist.json --accept known-faults.json"""
)
def lint(
    game: Game,
    cards: Cards = None,
    rules: Rules = None,
    jobs: Jobs = None,
    accept: Accept = None,
    json: JsonReport = False,
    timeout: Annotated[
        float | None, typer.Option("--timeout", metavar="S", help="Give up on an ability after S seconds a question.")
    ] = None,
    html: Html = None,
    lang: Lang = None,
) -> None:
    """Look for cards that can never work, and for misspelt names."""
    from cardproof.cli.commands.lint import run_lint

    raise typer.Exit(run_lint(game, rules, accept, json, html, cards=cards or None, jobs=jobs, timeout=timeout))


@app.command(
    epilog="""\b
Examples:
  cardproof graph pokemon -o steps.svg
  cardproof graph vision --question ward.yaml -o ward.svg
  cardproof graph duelmasters 2022-04-07 2022-04-08 --format mermaid"""
)
def graph(
    game: Game,
    rule_sets: Annotated[
        list[str] | None, typer.Argument(metavar="[R [NEW]]", help=f"{RULE_SET} With two, changed steps stand out.")
    ] = None,
    format: Annotated[
        str | None,
        typer.Option("--format", "-f", metavar="svg|dot|mermaid", help="Default: by the output's suffix, or svg."),
    ] = None,
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="FILE", help="Default: stdout.")] = None,
    question: Annotated[
        str | None,
        typer.Option("--question", "-q", metavar="FILE", help="Show this question's path, and the step that fails."),
    ] = None,
    pick: Annotated[
        str | None, typer.Option("--pick", metavar="NAME|N", help="Which of the file's questions. Default: the first.")
    ] = None,
    extended: Annotated[
        bool, typer.Option("--extended", help="With the steps that only some boards have, such as Magic's stack.")
    ] = False,
    cards: Cards = None,
    timeout: Timeout = None,
    lang: Lang = None,
) -> None:
    """Draw the resolution steps, each with its rules."""
    from cardproof.cli.commands.graph import Asked, draw_graph

    asked = Asked(question, pick, cards or None, timeout)
    raise typer.Exit(draw_graph(game, rule_sets or [], format, output, asked, extended))


@app.command(
    epilog="""\b
Examples:
  cardproof schema > cardproof.schema.json
  cardproof schema revision > revision.schema.json"""
)
def schema(
    kind: Annotated[
        str | None, typer.Argument(metavar="[question|revision|game|answer]", help="Default: question.")
    ] = None,
) -> None:
    """Print JSON Schema, for completion and checks in an editor."""
    from cardproof.cli.commands.schema import print_schema

    raise typer.Exit(print_schema(kind))
