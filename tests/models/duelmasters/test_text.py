import pytest

from cardproof.models.duelmasters.output.readings import read_as
from cardproof.models.duelmasters.text import read_text
from tests.models.duelmasters.invented import GOES

TO_HAND = "Instead of being destroyed, this card goes to the hand."


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("このクリーチャーがバトルゾーンから自分の墓地に置かれるとき、墓地に置く代わりに手札に戻す。", TO_HAND),
        ("■このクリーチャーが破壊される時、\nかわりに手札に加える。(説明が\n続く)", TO_HAND),
        ("When this creature would be destroyed, return it to its owner's hand instead.", TO_HAND),
        (
            "自分のゴーストまたはナイトが破壊される時、かわりにマナゾーンに置いてよい。",
            "Instead of being destroyed, an own card (ゴースト) or an own card (ナイト) may go to the mana zone.",
        ),
        (
            "セイバー - 名前に《炎》とあるナイト",
            "It may be destroyed in place of an own card (ナイト, with 炎 in its name).",
        ),
        (
            "When one of your Phoenixes would be destroyed, you may destroy this creature instead.",
            "It may be destroyed in place of an own card (Phoenix).",
        ),
        (
            "Whenever another of your light or fire creatures is destroyed during your turn, draw a card.",
            "It triggers when an own card (creature, not this one, light or fire) is destroyed in its owner's turn.",
        ),
        (
            "自分のマナゾーン、山札、または手札にあるカードは、種族に「ナイト」を追加する。",
            "It adds ナイト to an own card in these zones: mana, deck, hand.",
        ),
        (
            "Each of your Ghosts in the battle zone is a Knight in addition to its other races.",
            "It adds Knight to an own card (Ghost) in these zones: battle.",
        ),
    ],
)
def test_a_line_is_read_by_its_grammar(text, meaning):
    [line] = read_text(text, "creature")
    assert (str(read_as(line.ability)), line.doubts) == (meaning, ())


@pytest.mark.parametrize(
    "text",
    [
        f"{GOES}手札に戻してもよい。そうした場合、手札を1枚捨てる。",
        f"{GOES}山札の一番下に置く。",
        f"メタモーフ\n{GOES}手札に戻す。",
        f"新しい能力(自分のシールドがなければ、このクリーチャーは次の能力を得る)\n{GOES}手札に戻す。",
        "このクリーチャーがバトルゾーンから墓地に置かれた時、自分の手札に戻す。",
        "このクリーチャーがバトルゾーンを離れた時、カードを1枚引く。",
        "自分の(Q・ソウル)クリーチャーが破壊された時、カードを1枚引く。",
        "自分のサイキック・クリーチャーが破壊された時、カードを1枚引く。",
        "自分の闇のゴーストまたはナイトが破壊された時、カードを1枚引く。",
        "自分のドラゴンが破壊される時、かわりにこのクリーチャーを手札に戻す。",
        "相手のクリーチャーが破壊される時、かわりにマナゾーンに置く。",
        "自分のクリーチャーは「セイバー：ナイト」を得る。",
        "自分のエグザイル・クリーチャーが破壊された時、カードを1枚引く。",
        "このクリーチャーは、すべての種族を持つ。",
        "Saver: Light creatures",
        "エスケープ",
        "フシギ・パワー",
        "Survivor (Each of your Survivors has this ability.) : When this creature is destroyed, draw a card.",
        "When this creature would be destroyed, if you have no shields, return it to your hand instead.",
    ],
)
def test_a_line_that_is_not_read_whole_is_in_doubt(text):
    line = read_text(text, "creature")[-1]
    assert (line.ability, bool(line.doubts)) == (None, True)


@pytest.mark.parametrize(
    "text",
    [
        "ブロッカー",
        "シールド・セイバー(自分のシールドがブレイクされる時、かわりにこのクリーチャーを破壊してもよい)",
        "カードが自分のマナゾーンから墓地に置かれた時、カードを1枚引く。",
        "このクリーチャーをバトルゾーンに出した時、相手のクリーチャーを1体破壊する。",
        "When you put this creature into the battle zone, destroy a creature.",
    ],
)
def test_a_line_about_something_else_has_no_bearing(text):
    [line] = read_text(text, "creature")
    assert (line.ability, line.doubts) == (None, ())
