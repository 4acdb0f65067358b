"""Oracle text is read into the language of abilities. All the cards are invented."""

import pickle
import subprocess
import sys

import pytest

from cardproof.models.kit.input.coined import Coined, coining
from cardproof.models.mtg.keywords import KEYWORDS, WITH_A_NUMBER, Acts
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import (
    Ability,
    Activated,
    Body,
    EntersWith,
    Keyworded,
    Static,
    Target,
    Trigger,
    Triggered,
)
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text import read_text, spelt_out
from cardproof.models.mtg.text.describing import described

CREATURE = say.Is(Ref.CANDIDATE, "creature")


def read(text: str, name: str = "Zed", type_line: str = "Creature") -> tuple[Ability, ...]:
    return read_text(text, name, type_line)


def triggered(text: str) -> Triggered:
    (ability,) = read(text)
    assert isinstance(ability, Triggered)
    return ability


def is_understood(abilities: tuple[Ability, ...]) -> bool:
    return not any("not understood" in described(each).lower() for each in abilities)


def test_a_lord_is_a_static_ability_about_the_others():
    line = "Other creatures you control get +1/+2."
    yours = say.Related(Ref.CANDIDATE, say.Relation.IS_CONTROLLED_BY, Ref.YOU)
    other = say.Not(say.Related(Ref.CANDIDATE, say.Relation.IS, Ref.ITSELF))
    assert read(line) == (Static(line, (do.Boost(say.Every(say.AllOf((CREATURE, yours, other))), 1, 2),)),)


def test_a_trigger_has_its_targets_and_what_it_does():
    ability = triggered("Whenever this creature attacks, tap target creature. It gets -1/-0 until end of turn.")
    assert ability.triggers == (Trigger(Event.ATTACKS),)
    does = (do.Alter(say.Picked(0), do.Change.TAP), do.Lasting(do.Boost(say.Picked(0), -1, 0)))
    assert ability.body() == Body(does, (Target(CREATURE),))


def test_an_activated_ability_tells_its_mana_and_tapping_from_its_other_costs():
    (ability,) = read("{1}{R}, {T}, Sacrifice Zed: You gain 2 life. Activate only as a sorcery.")
    assert isinstance(ability, Activated)
    assert (ability.mana, ability.taps, ability.as_a_sorcery) == ("{1}{R}", True, True)
    assert ability.costs().does == (do.Remove(Ref.ITSELF, do.Way.SACRIFICE),)
    assert ability.body().does == (do.GainLife(Ref.YOU, 2),)


@pytest.mark.parametrize(
    "text",
    [
        "~ can't block",
        "this creature can’t block.",
        "Zed, Lord of Moles can't block.",
        "Zed can't block. (It is shy.)",
        "zed can't block",
    ],
)
def test_a_card_has_many_ways_to_speak_of_itself(text):
    (ability,) = read(text, "Zed, Lord of Moles", "Legendary Creature — Mole")
    assert ability == Static(ability.line, (do.Impose(Ref.ITSELF, do.Trait.CANT_BLOCK),))


def test_a_creature_that_is_called_what_it_is_can_still_speak_of_its_kind():
    (ability,) = read("Other Goblin creatures get +1/+1.", "Goblin")
    assert say.Is(Ref.CANDIDATE, "goblin") in found_in(ability, say.Is)


def test_old_and_current_wording_mean_the_same():
    old = triggered("Whenever another creature enters the battlefield under your control, Zed gets +1/+1 this turn.")
    new = triggered("Whenever another creature you control enters, this creature gets +1/+1 until end of turn.")
    assert {*found_in(old.triggers, say.Related)} == {*found_in(new.triggers, say.Related)}
    assert old.body() == new.body()


@pytest.mark.parametrize(
    ("line", "keywords"),
    [
        ("Flying, bushido 2", ["flying", "bushido 2"]),
        ("First strike; islandwalk", ["first strike", "islandwalk"]),
        ("Protection from Goblins and from red", ["protection from goblins", "protection from red"]),
        ("Ward {2}", ["ward {2}"]),
        ("Ward—Pay 2 life.", ["ward pay 2 life"]),
        ("Ward—Discard a card.", ["ward"]),
        ("Totem armor", ["umbra armor"]),
        ("Hexproof from white and from blue", ["hexproof from white", "hexproof from blue"]),
    ],
)
def test_keywords_come_in_their_one_spelling(line, keywords):
    assert read(line) == tuple(Keyworded(line, each) for each in keywords)


def test_a_keyword_that_is_not_known_may_do_anything():
    assert read("Flying, wobble") == (
        Keyworded("Flying, wobble", "flying"),
        Static("Flying, wobble", (do.Unknown("wobble"),)),
    )


def test_a_coined_keyword_is_only_a_keyword_and_only_while_it_is_coined():
    text = "Wobble 2\nOther creatures have wobble 1."
    with coining([Coined("wobble", takes_number=True), Coined("flanking")]):
        own, given = read(text)
        assert spelt_out("flanking") == ()
    assert own == Keyworded("Wobble 2", "wobble 2")
    assert [each.keyword for each in found_in(given, do.Grant)] == ["wobble 1"]
    assert all(found_in(each, do.Unknown) for each in read(text))


def test_every_keyword_that_stands_for_abilities_is_spelt_out():
    names = [each.spelling for each in KEYWORDS.values() if each.acts & Acts.AS_TEXT]
    spelt = {name: spelt_out(f"{name} 2" if name in WITH_A_NUMBER else name) for name in names}
    assert [name for name, abilities in spelt.items() if not abilities] == ["myriad"]
    assert {name for name, each in spelt.items() if not is_understood(each)} == {"backup", "enlist", "soulbond"}
    assert spelt_out("flying") == ()
    assert spelt_out("modular 3")[0] == EntersWith("Modular 3", "+1/+1", 3)


def test_each_line_gives_an_ability_with_that_line():
    lines = ["Level up {2}", "LEVEL 1-2", "2/3", "Flying", "LEVEL 3+", "4/4", "Wibble the wobble."]
    abilities = read("\n".join(lines))
    assert [each.line for each in abilities] == lines
    levels = say.Counters(Ref.ITSELF, "level")
    tier = say.AllOf((say.Compare(levels, ">=", 1), say.Compare(levels, "<=", 2)))
    assert abilities[3] == Static("Flying", (do.Grant(Ref.ITSELF, "flying"),), tier)


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("At the beginning of your upkeep, you gain 1 life.", []),
        ("At the beginning of your upkeep, Zed gains flying until end of turn.", [Event.EARLIER]),
        ("At the beginning of your end step, Zed gets +1/+1 until end of turn.", []),
        ("When Zed is turned face up, destroy target creature.", []),
        ("When you cast this spell, destroy target creature.", []),
        ("II — Creatures you control get +1/+1 until end of turn.", [Event.EARLIER]),
        ("Whenever you cast an Aura, Equipment, or Vehicle spell, you gain 1 life.", [Event.CASTS]),
        ("Whenever Zed enters, attacks, or dies, you gain 1 life.", [Event.ENTERS, Event.ATTACKS, Event.DIES]),
        ("Whenever Zed attacks or wobbles, you gain 1 life.", [Event.ANYTHING]),
        ("Whenever Zed attacks, blocks, or wobbles, you gain 1 life.", [Event.ANYTHING]),
        ("Whenever you cast a spell or a creature wobbles, you gain 1 life.", [Event.ANYTHING]),
    ],
)
def test_a_trigger_waits_for_its_events(text, events):
    assert [each.event for each in read(text)[0].triggers] == events


@pytest.mark.parametrize(
    ("text", "event"),
    [
        ("Whenever Zed attacks in a hat, you gain 1 life.", Event.ATTACKS),
        ("Whenever a creature leaves the battlefield without dying, you gain 1 life.", Event.LEAVES),
        ("If you would gain life, you gain twice that much life instead.", Event.GAINS_LIFE),
        ("Creatures your opponents control enter tapped.", Event.ENTERS),
        ("Whenever Zed attacks, wobble.", Event.ATTACKS),
    ],
)
def test_words_that_are_not_understood_may_still_wait_for_an_event(text, event):
    ability = triggered(text)
    assert [each.event for each in ability.triggers] == [event]
    assert found_in(ability.body(), do.Unknown)


def test_what_it_exiles_until_it_leaves_may_come_back():
    _, undoing = read("When Zed enters, exile target creature until Zed leaves the battlefield.")
    assert isinstance(undoing, Triggered)
    assert undoing.triggers == (Trigger(Event.LEAVES),)
    assert found_in(undoing.body(), do.Unknown)


@pytest.mark.parametrize(
    ("words", "causes"),
    [
        ("draw a card, then discard a card", {Event.DRAWS, Event.DISCARDS, Event.MOVES_CARDS}),
        ("you may pay {2}. If you do, draw a card for each hat that you wear", {Event.DRAWS}),
        ("exile the top card of your library. You may play it this turn", {Event.MOVES_CARDS}),
        ("return it to its owner's hand", {Event.MOVES_CARDS}),
        ("return it to the battlefield at the beginning of the next end step", set()),
        ("add {R}{R}", {Event.ADDS_MANA}),
    ],
)
def test_what_is_away_from_the_fight_tells_what_it_causes(words, causes):
    does = triggered(f"When Zed dies, {words}.").body().does
    assert all(isinstance(each, do.Aside) for each in does)
    assert {cause for each in found_in(does, do.Aside) for cause in each.causes} == causes


def test_a_condition_that_no_board_states_tells_what_could_change_it():
    (unsettled,) = found_in(read("Zed has flying as long as you've gained life this turn."), say.Unsettled)
    assert unsettled.changes_with == {Event.GAINS_LIFE}


@pytest.mark.parametrize(
    "text",
    [
        "Zed gets +1/+1 as long as you wear a hat.",
        "Zed gets +1/+1 until end of turn.",
        "Zed gets +1/+1 and wobbles.",
        "Wobbly creatures you control get +1/+1.",
        "Other creatures you control of the chosen type get +1/+1.",
        "Whenever Zed attacks, draw a card and wobble.",
        "Whenever Zed attacks, draw a card unless an opponent wobbles a creature.",
        "Whenever Zed attacks, exile a card from your hand or a creature you control.",
        "Whenever Zed attacks, you may cast a card from your hand without paying its mana cost.",
        "Whenever Zed attacks, put a land card from your hand onto the battlefield.",
        "Whenever Zed attacks, put a shield counter on it.",
        "Whenever Zed attacks, that creature gets +1/+1 until end of turn.",
        "Whenever Zed attacks, that player loses 1 life.",
        "Whenever Zed attacks, it gets +X/+0 until end of turn.",
        "Whenever Zed attacks, you lose 1 life and you gain 1 life for each Elf you control.",
        "Whenever Zed blocks a creature, return it to its owner's hand.",
        "Whenever a creature blocks a creature, destroy that creature.",
        "Whenever another creature attacks, Zed gets +X/+0 until end of turn, where X is its power.",
        "Whenever Zed attacks, destroy target creature. If you do, you gain 1 life.",
        "Whenever Zed attacks, you may pay {1}. If you do, you gain 1 life. Each opponent loses 1 life.",
        "Whenever Zed attacks, any player may discard a card. If a player does, tap Zed.",
        "Whenever a creature attacks, create a 1/1 Mole creature token unless that creature's controller pays {1}.",
        "Whenever Zed deals damage to a creature, Zed deals 1 damage to each other creature.",
        "Whenever Zed attacks, untap all tapped creatures you control. They gain flying until end of turn.",
        'Equipped creature has "{T}: Zed deals 1 damage to any target."',
        "As Zed enters, choose Hats or Boots.\n• Hats — Zed has flying.",
        "This spell costs {1} less to cast for each hat and creatures you control get +1/+1.",
        "Ward—Discard a card. Creatures you control get +1/+1.",
        "{T}: Put a creature card with power equal to the counters on Zed from your hand onto the battlefield.",
    ],
)
def test_nothing_is_half_read_or_guessed(text):
    assert not is_understood(read(text))


@pytest.mark.parametrize(
    "text",
    [
        ".",
        '"',
        "When",
        "When ~ dies,",
        ": ",
        "((((",
        "飛行、警戒",
        "When ~ dies, choose one —\n•",
        "When ~ dies, if you do, draw a card instead.",
        "~ gets +X/+X, where X is X",
        "When ~ dies, " + "draw a card and " * 40 + "draw a card.",
        "x " * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_odd_text_is_never_an_error(text):
    abilities = read(text)
    assert abilities
    assert all(map(described, abilities))


def test_a_body_can_be_pickled_before_it_is_parsed():
    abilities = read('Whenever Zed blocks, create a Food token.\n{T}, Pay 1 life: Zed gains "~ has reach."')
    copies = pickle.loads(pickle.dumps(abilities))
    assert [*map(described, copies)] == [*map(described, abilities)]


def test_a_card_with_only_keywords_never_loads_the_parser():
    code = (
        "import sys; from cardproof.models.mtg.text import read_text;"
        "assert read_text('Flying, toxic 1', 'Zed') and 'lark' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
