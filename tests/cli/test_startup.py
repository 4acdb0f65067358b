import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from cardproof.cli import main
main()
"""


def imported_by(*args):
    result = subprocess.run([sys.executable, "-c", PROGRAM, *args], capture_output=True, text=True, check=True)
    return set(result.stderr.split())


@pytest.mark.parametrize("command", [[], ["ask"], ["mtg"], ["export"]])
def test_help_imports_nothing_slow(command):
    assert not imported_by(*command, "--help") & {"z3", "networkx", "pydantic"}


def test_a_typed_pokemon_attack_imports_nothing_for_cards_or_turns(saved):
    question = "{game: pokemon, attacker: {active: {hp: 60}}, defender: {active: {hp: 60}}, attack: {damage: 30}}"
    parts = ("text", "cards.files.records", "cards.files.catalog", "rules.extension", "unused")
    needless = {"lark", "numpy", *(f"cardproof.models.pokemon.{each}" for each in parts)}
    assert not imported_by("ask", saved(question)) & needless


def test_one_fight_imports_only_what_it_needs():
    games = {f"cardproof.models.{game}" for game in ("pokemon", "vision", "duelmasters")}
    needless = {"lark", "rich", "yaml", "charset_normalizer", "ijson", "distributed", "cardproof.queries.batches.batch"}
    assert not imported_by("mtg", "7/7 double strike trample", "5/5 indestructible") & (games | needless)
