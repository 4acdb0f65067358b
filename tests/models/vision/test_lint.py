"""`lint` on invented cards: each planted fault is found, and nothing that works is."""

import pytest

import cardproof
from tests.models.vision.invented import RECORDS, record, write_cards

HEAD = "（常時）①："
DRAW = "〔あなた〕は１ドローする。"
DEAR = "目標の〔必要ノードが９以上のキャラクター１枚〕を破棄する"


@pytest.fixture
def linted(tmp_path):
    def lint(ability, kind="Character", **fields):
        quiet = [{**each, "Ability": ""} if each["No"] not in ("012", "013") else each for each in RECORDS]
        cards = write_cards(tmp_path / "cards.json", [*quiet, record("100", "試し", kind, ability, **fields)])
        return cardproof.lint("vision", cards=cards)

    return lint


def found(report):
    return [(each.kind, each.text) for each in report.findings]


def test_a_holder_is_never_an_object_if_every_equipment_protects_it(card_list):
    report = cardproof.lint("vision", cards=card_list)
    [finding] = report.findings
    assert (finding.kind, finding.card, finding.ability, report.read, report.total) == ("never", "網元", 1, 12, 12)
    assert "R3.ward" in [each.rule for each in finding.reasons]
    assert cardproof.lint("vision", "printed", cards=card_list).findings == []


@pytest.mark.parametrize(
    "bracket",
    [
        "必要ノードが９以上のキャラクター１枚",
        "「種族：妖精」を持つスペルカード１枚",
        "「種族：人間」を持つ「沼の精」１枚",
        "「種族：妖精」を持ち、「種族：妖精」を持たないキャラクター１枚",
        "冥界にある「案山子」１枚",
        "必要ノード４以上の必要ノード２以下のキャラクター１枚",
        "必要ノードが４以上２以下のキャラクター１枚",
        "アクティブ状態のスリープ状態のキャラクター１枚",
    ],
)
def test_a_target_that_no_card_can_be_is_one_finding_for_the_whole_effect(linted, bracket):
    [finding] = linted(f"{HEAD}{DRAW}その後、目標の〔{bracket}〕を破棄する。").findings
    assert (finding.kind, finding.card, finding.number, finding.ability) == ("never", "試し", "100", 1)
    assert bracket in finding.text
    assert "can never be played" in finding.because
    assert finding.reasons


def test_only_the_clauses_that_cannot_resolve_are_findings(linted):
    report = linted(f"{HEAD}{DRAW}〔コスト９のキャラクター１枚〕を破棄する。〔あなたの手札１枚〕を破棄する。")
    assert found(report) == [("never", "〔コスト９のキャラクター１枚〕を破棄する")]
    assert (report.status, report.read) == ("faulty", report.total)


def test_a_bracket_in_the_trigger_leaves_no_doubt_about_a_target_that_cannot_be_named(linted):
    assert found(linted(f"（自動β）〔このキャラクター〕が場に出た場合、{DEAR}。")) == [("never", DEAR)]


def test_modes_are_judged_one_by_one(linted):
    report = linted(f"以下の効果から１つを選んで解決する。\n１．{DEAR}。\n２．{DRAW}", "Command")
    assert found(report) == [("never", DEAR)]


def test_a_granted_ability_is_judged_under_the_one_that_grants_it(linted):
    report = linted(f"{HEAD}{DRAW}\n{HEAD}〔このキャラクター〕は以下の効果を得る。\n「（常時）０：{DEAR}。」")
    assert [(each.kind, each.ability, each.text) for each in report.findings] == [("never", 2, DEAR)]


@pytest.mark.parametrize(
    "ability",
    [
        "目標の〔キャラクター１枚〕を手札に戻す。その後、〔手札にあるそのカード〕を破棄する。",
        f"〔あなたの手札１枚〕を破棄する。その後、あなたの手札が無い場合、{DRAW}",
        f"あなたの場に「網元」がいる場合、〔あなた〕は１ドローし、あなたの場に「網元」がいない場合、{DRAW}",
    ],
)
def test_what_may_only_be_misread_is_unread_and_never_a_fault(linted, ability):
    assert [each.kind for each in linted(HEAD + ability).findings] == ["unread"]


def test_a_provisional_impossible_is_unread_and_no_fault(linted):
    report = linted(f"{HEAD}{DEAR}。但し、雨の日には無効になる。")
    [finding] = report.findings
    assert (finding.kind, report.status, report.total - report.read) == ("unread", "clean", 1)
    assert "provisional" in finding.because


@pytest.mark.parametrize(
    ("ability", "fields"),
    [
        (f"{HEAD}〔手札にあるこのカード〕を破棄する。", {}),
        (f"{HEAD}このキャラクターがスリープ状態の場合、{DRAW}", {}),
        (f"{HEAD}〔攻撃を行っているこのキャラクター〕をアクティブ状態にする。", {}),
        (f"{HEAD}あなたの場に「試し」がいない場合、{DRAW}", {}),
        (
            f"{HEAD}〔このキャラクターにセットされている「試し」１枚〕を破棄する。",
            {"kind": "Command", "Skill": "【装備】"},
        ),
        (f"{HEAD}〔このカードにセットされているカード１枚〕を破棄する。", {"kind": "Spell", "Skill": "【世界呪符】"}),
        (f"{HEAD}〔「種族：妖精」を持つこのキャラクター〕を破棄する。", {"kind": "Command", "Skill": "【呪符】"}),
        (
            "（自動α）〔このキャラクター〕はあなたのカードの効果の対象にならない。",
            {"kind": "Spell", "Skill": "【呪符】"},
        ),
        (f"{HEAD}目標の〔必要ノード２以上の必要ノード４以下のキャラクター１枚〕を破棄する。", {}),
        (f"{HEAD}〔あなたのデッキの上のカード６枚〕を破棄する。", {}),
        (f"{HEAD}目標の〔「案山子」１枚〕と目標の〔「夜の蝶」１枚〕を破棄する。", {}),
        (f"{HEAD}目標の〔「引き波」１枚〕と目標の〔「灯台」１枚〕を破棄する。", {}),
        (
            f"{HEAD}〔このキャラクター〕は「種族：機械」を得る。\n{HEAD}目標の〔「種族：機械」を持つカード１枚〕を破棄する。",
            {},
        ),
        (f"{HEAD}〔このキャラクター〕の名称は「影法師」になる。\n{HEAD}目標の〔「影法師」１枚〕を破棄する。", {}),
    ],
)
def test_what_works_on_some_board_is_no_finding(linted, ability, fields):
    assert linted(ability, **fields).findings == []


@pytest.mark.parametrize(
    ("ability", "number", "suggested"),
    [
        (f"{HEAD}目標の〔「種族：幽零」を持つキャラクター１枚〕を破棄する。", 1, "'幽霊'"),
        (f"{HEAD}目標の〔「種族：妖積」を持つキャラクター１枚〕を破棄する。", 1, "'妖精' or '妖怪'"),
        (f"{HEAD}目標の〔「灯台 森」１枚〕を破棄する。", 1, "'灯台 守'"),
        (f"{HEAD}目標の〔「案山」１枚〕を破棄する。", 1, "'案山子'"),
        (f"{HEAD}目標の〔術者が「灯台 森」であるスペルカード１枚〕を破棄する。", 1, "'灯台 守'"),
        (f"{HEAD}目標の〔名称に「燈台」を含むカード１枚〕を破棄する。", 1, "'灯台'"),
        (f"{HEAD}{DRAW}\n{HEAD}〔あなたのデッキ〕を全て見て、「引き浪」１枚を抜き出す。", 2, "'引き波'"),
        ("【連結（「網元」＋汐符「引き波」）】", None, "'潮符「引き波」'"),
    ],
)
def test_an_unknown_name_takes_the_place_of_never_and_suggests_the_nearest(linted, ability, number, suggested):
    [finding] = linted(ability).findings
    assert (finding.kind, finding.ability, finding.text) == ("unknown name", number, ability.splitlines()[-1])
    assert finding.because.endswith(f"Did you mean {suggested}?")


@pytest.mark.parametrize(
    ("ability", "warned"),
    [
        (f"{HEAD}〔あなた〕は「奇数」を宣言する。", "「奇数」"),
        (f"{HEAD}目標の〔「先性」を持つキャラクター１枚〕を破棄する。", "'先制'"),
        (f"{HEAD}目標〔キャラクター１枚〕を破棄する。", "目標の〔…〕"),
    ],
)
def test_a_small_slip_or_a_doubtful_quotation_is_only_a_warning(linted, ability, warned):
    report = linted(ability)
    [warning] = report.warnings
    assert (report.findings, warned in warning, "100 試し" in warning) == ([], True, True)


@pytest.mark.parametrize("bracket", ["〔キャラクター１枚」〕", "〔キャラクター１枚"])
def test_brackets_that_do_not_pair_up_are_unread(linted, bracket):
    report = linted(f"{HEAD}目標の{bracket}を破棄する。")
    [finding] = report.findings
    assert (finding.kind, report.status, report.total - report.read) == ("unread", "clean", 1)
    assert "brackets do not pair up" in finding.because


def test_a_text_past_the_limit_is_refused_by_its_card(linted):
    with pytest.raises(cardproof.QuestionError, match=r"100 試し.*5,000"):
        linted(HEAD + DRAW * 500)


def test_a_card_may_have_a_number_of_the_editors_own(tmp_path):
    cards = write_cards(tmp_path / "cards.json", [record("X-1", "試し", ability=f"{HEAD}{DEAR}。")])
    assert found(cardproof.lint("vision", cards=cards)) == [("never", DEAR)]
