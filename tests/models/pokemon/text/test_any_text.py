"""What holds of the grammar whatever the text."""

import random
import subprocess
import sys

import pytest

from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text import unknown_words
from cardproof.models.pokemon.text.describing import described
from cardproof.models.pokemon.text.grammar import PRODUCTIONS
from cardproof.models.pokemon.text.sentences import sentences
from tests.models.pokemon.text.printing import attack, meanings

SHAPES = {"NUMBER": "2", "SIGNED": "+20", "FACTOR": "×3", "QUOTED": '"Owl"', "SYMBOLS": "Fire", "CAPITAL": "Owl"}
SHAPES |= {"WORD": "hum", "ANY": "hum"}


def spelt(symbol, chance, depth=0):
    """Some words that the grammar derives. Deep down it takes the shorter rules, so as to end."""
    productions = PRODUCTIONS[symbol]
    if depth > 3:
        productions = sorted(productions, key=lambda each: sum(not part.is_terminal for part in each.parts))[:3]
    return " ".join(
        SHAPES.get(part.symbol, part.symbol) if part.is_terminal else spelt(part.symbol, chance, depth + 1)
        for part in chance.choice(productions).parts
    )


def test_every_symbol_has_a_rule_and_a_use():
    used = {part.symbol for each in PRODUCTIONS.values() for one in each for part in one.parts if not part.is_terminal}
    assert used | {"sentence", "opening"} == set(PRODUCTIONS)


def test_whatever_the_grammar_derives_is_read_into_the_language_alone():
    chance, understood = random.Random(0), 0
    for _ in range(150):
        opening = f"{spelt('opening', chance)}, " if chance.random() < 0.5 else ""
        text = f"{opening}{spelt(chance.choice(['sentence', 'clause']), chance)}.\n{spelt('clause', chance)}."
        for read in (attack(text), *meanings(text), *meanings(text, "Item")):
            assert described(read)
            assert {type(part).__module__.split(".")[-1] for part in walk(read)}.isdisjoint({"clauses", "nouns"})
            understood += not list(unknown_words(read))
    assert understood > 30


@pytest.mark.parametrize(
    "text", ["If heads, " * 199 + "sing.", "Draw a card and " * 120 + "draw a card.", "Draw a card. " * 150, "(" * 2000]
)
def test_text_past_the_limits_is_unknown(text):
    assert set(unknown_words(attack(text))) == {each.printed for each in sentences(text)}


def test_the_parser_is_not_loaded_for_an_attack_with_no_text():
    code = "import sys; from tests.models.pokemon.text.printing import attack; attack(''); print('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"
