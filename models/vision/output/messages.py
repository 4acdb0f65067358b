"""The words in which an effect is told."""

import re

from cardproof.models.vision import words
from cardproof.plugin.writing import By, Catalogue, Glossary, Text

TERMS = Glossary(
    "vision",
    *(*words.TYPES, *words.ZONES, *words.STATES, *words.PLAYERS, words.PLAYER, words.CLAUSE),
    *(words.TARGET, words.OBJECT, words.CONDITION, "card", "controller", "zone", "state", "any"),
    *("may", "if done", "if not", words.CHOOSE),
)
NUMBER_NAMES = Glossary("number", *words.NUMBERS)
ACTIONS = Glossary("action", *words.BOARD_CHANGES, "draw", "damage")
NAMES = Glossary("name", *words.PLAYERS, words.THIS_CARD, words.NONE)
"""Those that no question gave."""

say = Catalogue(
    names=By("names", none="nothing", other="{names}"),
    the_player="The player {name!r}",
    player="the player {name!r}",
    bracket="{clause}'s {role}",
    made=By("kind", token="{number}'s token{name}", other="{number}'s second face{name}"),
    # What a scenario states
    is_set_on="{card} is set on {holder}",
    is_called="{card}'s name is {name}",
    is_real="{card} is {real}",
    # The summary
    unplayable="The effect cannot be played, since its targets cannot be named.",
    summary="{results:semicolons}.",
    one_clause=By(
        "result",
        resolves="{clauses} resolves",
        fails="{clauses} fails",
        unreached="{clauses} is not reached",
        declined="{clauses} is declined",
        unresolved="{clauses} does not resolve",
    ),
    result=By(
        "result",
        resolves="resolves",
        fails="fails",
        unreached="is not reached",
        declined="is declined",
        unresolved="does not resolve",
    ),
    several_clauses=By(
        "result",
        resolves="{clauses} resolve",
        fails="{clauses} fail",
        unreached="{clauses} are not reached",
        declined="{clauses} are declined",
        unresolved="{clauses} do not resolve",
    ),
    # The table
    column_clause="Clause",
    column_action="Does",
    column_targets="Targets",
    column_objects="Objects",
    column_result="Result",
    cell=By("names", none="-", other="{names:commas}"),
    # Playing it
    no_object="{name} cannot be an object.",
    no_target="{name} cannot be a target.",
    mode="You choose mode {number}: {clauses}.",
    lacks_a_target="The effect cannot be played: it lacks a valid target.",
    is_played=By("targets", none="The effect is played.", other="The effect is played: {targets}."),
    targets="{clause} targets {names}",
    is_gone="{name} is gone.",
    has_moved="{name} is now in the zone {zone!r}.",
    changes_hands="{name} changes hands.",
    becomes_untargetable="{name} becomes untargetable.",
    target_lost="{clause} has lost its target.",
    target_unchecked="{clause}'s target is lost, but is not checked now.",
    effect_fails="The whole effect fails.",
    # Checking a clause
    unchecked=By("clauses", one="{clauses} is not checked.", other="{clauses} are not checked."),
    condition=By("holds", yes="The condition on {clause} holds.", no="The condition on {clause} does not hold."),
    checked_at_start="{clause} is checked on the board as it was when resolution began.",
    checked_now="{clause} is checked on the board as earlier clauses have left it.",
    too_few_objects="Valid objects for {clause}: {found} of the {needed} needed.",
    no_valid_object="{clause} has no valid object, and fails.",
    no_valid_target="{clause} has no valid target, and fails.",
    names_objects="{clause} names {names}.",
    # Carrying it out
    option=By("taken", yes="You choose to do {clauses}.", no="You decline to do {clauses}."),
    no_option="You cannot choose to do {clauses}.",
    untried="{clause} is not tried.",
    tried_in_vain="{clause} is tried, and cannot be carried out.",
    unresolved="{clause} does not resolve.",
    carried_out="{clause} is carried out.",
    # Choices that a question gives
    protects="the opponent protects {names} in response",
    removes="the opponent removes {names} in response",
    adds="the opponent adds {card}, as given, in response",
    adds_no_more="the opponent adds nothing else in response",
)

TARGETS, OBJECTS = (
    Catalogue(
        given=By(
            "value", none=f"{{clause}} names nothing as its {role}", other=f"{{clause}} names {{value}} as its {role}"
        ),
        twice="one card cannot count twice",
        unoffered=f"it has no {role}",
    )
    for role in ("target", "object")
)
MODES = Catalogue(given="you choose mode {value} of {option}")
MAY = Catalogue(given=By("value", yes="you choose to do {option}", no="you decline to do {option}"))


def real_name(label: str) -> Text:
    """The label of a token or a second face is English, since questions and witnesses use it."""
    made = re.fullmatch(r"(?P<number>\S+)'s (?P<kind>token|second face)(?P<name>.*)", label)
    return say("made", number=made["number"], kind=made["kind"], name=made["name"]) if made else label
