"""Whatever the parsers are given, only our own error comes out. CARDPROOF_SEEDS makes it a long run."""

import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardproof import QuestionError
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.questions.question import read_question
from cardproof.queries.reading.files import entries_in
from cardproof.solver.ground.grounding import Grounding

fuzz = settings(max_examples=10 * int(os.environ.get("CARDPROOF_SEEDS", 15)), suppress_health_check=list(HealthCheck))

ODD = ["\0", "\ud800", "²", "٣", "７", "ﷺ", "İ", "ß", "\u3099", "\u200b", "\n", "\\", "9" * 20, "9" * 5000]


def pieced(words, gaps=("", " ")):
    piece = st.sampled_from(words.split()) | st.sampled_from(words.split() + ODD)
    return st.lists(st.tuples(piece, st.sampled_from(gaps)).map("".join), max_size=12).map("".join)


def spliced(texts, noise):
    """Mostly sound text, which gets further than noise does."""
    cuts = st.tuples(texts, st.integers(0, 60), st.integers(0, 4), noise)
    return texts | noise | st.text() | cuts.map(lambda cut: cut[0][: cut[1]] + cut[3][:8] + cut[0][cut[1] + cut[2] :])


def joined(*parts):
    return st.tuples(*(st.sampled_from(each.split("|")) if isinstance(each, str) else each for each in parts)).map(
        "".join
    )


ATOMS = joined(
    'kills|lethal|dies["A1"]|power["B1"]|has["A1"]["trample"]|life["defender"]|dies|true|0|-3|"x"|1e999|1j|...|b"x"'
)
EXPRESSIONS = spliced(
    st.recursive(
        ATOMS,
        lambda inner: joined(
            "|not |-|~|(|min(|implies(|[|lambda:", inner, "+|*|/|**|<|==| is | and | or |,| if ", inner, "||)|]"
        ),
        max_leaves=6,
    ),
    pieced('kills dies ( ) [ ] { } " \' f" , : := . # = * “ ” ≥ for in await yield 0x 1_0'),
)
SHORT_FORMS = spliced(
    joined(
        "|Wurm |red: |壁",
        "2|-1|any|1..3|*|x|1..",
        "/| / |／",
        "2|0|any|3..1",
        " ",
        pieced(
            "trample double strike protection pro from and red toxic 1 -1 blocks attacks any A1 , ( ) "
            "飛行 毒性 プロテクション ward {2} hexproof"
        ),
    ),
    pieced("/ ( ) : , 、 2 .. blocks with"),
)
BRACKETS = joined(
    "|目標の|別の|その",
    "〔",
    "|あなたの場の|相手の|スリープ状態の|全ての|手札の|この|そのカードがセットされている",
    "キャラクター|装備|カード|プレイヤー|「霊夢」|キャラクター、またはプレイヤー",
    "|1枚|2枚まで|X枚|1人|全て|0枚|1枚以上",
    "〕",
)
CLAUSES = joined(
    BRACKETS
    | joined(BRACKETS, "と|、|か", BRACKETS)
    | joined("あなたは1ドロー|そのカード|このキャラクター|相手プレイヤーは"),
    "を破棄|を除外|をスリープに|に1ダメージを与え|を手札に戻|がいる場合、|がいない場合、|",
    "する。|し、|しても良い。|する。その後、|しても良い。した場合、|しても良い。しない場合、|る。|する。但し、|",
)
CARD_TEXTS = spliced(
    st.lists(CLAUSES, min_size=1, max_size=4).map("".join),
    pieced(
        "〔 〕 「 」 ( ) 【 】 。 、 ： 目標の その後 場合 しても良い した場合 する し また 更に 1枚 X の を と", [""]
    ),
)
FILES = pieced(
    "game: mtg - [ ] { } , : ? &a *a <<: --- ... # \" ' | > !! %YAML null ( )", ["", " ", "\n", "\n  ", "\t", "\r"]
)


@fuzz
@given(EXPRESSIONS)
def test_expressions(text):
    with suppress(QuestionError):
        question = {"game": "mtg", "attackers": ["any/2 trample"], "blockers": ["1/1"], "require": [text]}
        builder = AnswerBuilder(read_question(question))
        builder.required(Grounding(builder.question.setting).play)


@fuzz
@given(SHORT_FORMS)
def test_short_forms(text):
    with suppress(QuestionError):
        read_question({"game": "mtg", "attackers": [text]}, cards=[])
    with suppress(QuestionError):
        read_question({"game": "mtg", "attackers": ["1/1"], "blockers": [text]}, cards=[])


@fuzz
@given(CARD_TEXTS)
def test_japanese_card_text(text):
    with suppress(QuestionError):
        read_question({"game": "vision", "board": [{"name": "霊夢"}], "text": text})


@fuzz
@given(
    FILES.map(lambda text: text.encode(errors="surrogatepass")) | st.binary(), st.sampled_from(["a.yaml", "a.jsonl"])
)
@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_files(content, name):
    assert entries_in(name, chunks=[content])
