"""The `cardproof` command.

app, parameters         each command's signature and help
commands/               each command's work, in a module of its name
answering               the options and reports of every command that answers questions
rules_option            --rules
executors, progress     --jobs and --scheduler, and a batch's progress bar
waiting                 one search's progress, and its move on Ctrl-C
rendering               an answer for people
terminal, saving        writing to the terminal, and to files
"""

import gc
import sys

import typer

from cardproof.cli.app import HELP, app
from cardproof.cli.terminal import sturdy_streams
from cardproof.queries.gc_tuning import collect_less_often


@sturdy_streams()
def main() -> None:
    collect_less_often()
    if len(sys.argv) == 3 and sys.argv[2] in HELP:
        _help_with(sys.argv[1])
    try:
        app(prog_name="cardproof")
    finally:
        gc.freeze()  # or Python searches every module for garbage on its way out


def _help_with(name: str) -> None:
    """Goes straight to the command, since typer loads pydantic to read the options that could come before it."""
    if command := getattr(typer.main.get_command(app), "commands", {}).get(name):
        command.main(["--help"], prog_name=f"cardproof {name}", help_option_names=HELP)
