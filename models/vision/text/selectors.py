"""From a bracket to its selectors, with what the words before it say of 自分, その and 別の."""

from cardproof.models.vision.text.descriptions import alternatives_of
from cardproof.models.vision.text.noun_phrases import NounPhrase, read_noun_phrases
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft, Form, Why
from cardproof.models.vision.text.subjects import subject_at
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import translatable

BRACKET = "(?:目標の、?)?〔[^〔〕]*〕"


def is_target(bracket: Passage) -> bool:
    return bracket.text.startswith("目標")


def inside(bracket: Passage) -> Passage:
    if not (words := bracket[bracket.text.index("〔") + 1 : -1]):
        raise bracket.error(
            translatable("{words} at character {place} is empty; name a card or a player, as in 〔キャラクター1枚〕")
        )
    # Life is no card: what is acted on is its player.
    return words.split_off("((?<=あなた)|(?<=自分|相手|[1一]人)|(?<=プレイヤー))のライフ(ポイント)?(の?全て)?$")[1]


def settle_own(phrase: NounPhrase, draft: Draft) -> str | None:
    """Gives 自分 to the subject. Returns the doubt, if there is one."""
    if not phrase.own:
        return None
    subject = subject_at(draft.whole, phrase.own.places[0])
    if not subject.governs:
        return (
            None
            if subject.player == "you"
            else translatable("this could mean the player spoken of before; it is read as you")
        )
    if subject.player == "you":
        return None
    if phrase.selector.get("controller") != "you":
        return translatable("this could mean the subject of the sentence; it is read as you")
    if subject.player:
        phrase.selector["controller"] = subject.player
        return None
    del phrase.selector["controller"]
    return translatable("the subject could be either player, so this is read as anyone")


def read_selectors(bracket: Passage, beside: list[Form], draft: Draft) -> list[Form]:
    """`beside` has the selectors before it in its own clause."""
    return [_selector(phrase, bracket, beside, draft) for phrase in read_noun_phrases(inside(bracket))]


def _selector(phrase: NounPhrase, bracket: Passage, beside: list[Form], draft: Draft) -> Form:
    selector = phrase.selector
    if phrase.whole_zone:
        selector["all"] = True
        draft.leave_unread(bracket, translatable("a zone is read as all the cards in it"), Bearing.CANDIDATES, selector)
    if phrase.any_number:
        bearing = Bearing.CLAUSE if is_target(bracket) else Bearing.CANDIDATES
        draft.leave_unread(phrase.any_number, translatable("any number is read as all of them"), bearing, selector)
    if phrase.own and (doubt := settle_own(phrase, draft)):
        draft.leave_unread(phrase.own, doubt, Bearing.CLAUSE)
    if phrase.variable in draft.variables:
        unequal = translatable("this {letter} and the one before it are not known to be equal")
        draft.leave_unread(bracket, Why(unequal, {"letter": phrase.variable}))
    elif phrase.variable:
        draft.variables.add(phrase.variable)
    for words, only_narrows in phrase.unsaid:
        bearing = Bearing.CANDIDATES if only_narrows else Bearing.CLAUSE
        unsaid = translatable("no selector can say this, so {bracket} is read without it")
        draft.leave_unread(words, Why(unsaid, {"bracket": str(bracket)}), bearing, selector)
    if phrase.at_least:
        draft.leave_unread(
            bracket, translatable("a count with no upper limit is read as its minimum"), Bearing.CLAUSE, selector
        )
    for key, words in phrase.references:
        _refer(key, words, selector, bracket, beside, draft)
    could_be_each = draft.is_automatic or draft.mentions_cards or draft.whole.find("終了時?まで|の間")
    if could_be_each and _is_indefinite(bracket, phrase):
        why = translatable(
            "with no count this may mean each such card, or the one spoken of before; it is read as any one"
        )
        draft.leave_unread(bracket, why, Bearing.CLAUSE)
    draft.look_at(selector)
    if not selector:
        selector["count"] = 1
    return selector


def _refer(key: str, words: Passage, selector: Form, bracket: Passage, beside: list[Form], draft: Draft) -> None:
    rivals = [each for each in beside if _compatible(selector, each)]
    if key == "other_than" and _means_other_than_this(words, rivals, selector, draft):
        this = {"this": True} | ({"type": "character"} if selector.get("type") == "character" else {})
        selector["none_of"] = [*selector.get("none_of", ()), this]
    elif key == "other_than" and rivals:
        why = translatable("two brackets of one clause are not held to be different cards")
        draft.leave_unread(bracket, why, Bearing.CANDIDATES, selector)
    elif clause := _antecedent(key, words, selector, bracket, draft):
        selector[key] = clause
    elif words.find("他|ほか") or draft.mentions_cards or len(draft.clauses) > 1 or beside:
        why = translatable("this refers to no earlier clause's bracket, so {bracket} is read without it")
        bearing = Bearing.CANDIDATES if key == "other_than" else Bearing.CLAUSE
        draft.leave_unread(words, Why(why, {"bracket": str(bracket)}), bearing, selector)
    else:
        raise bracket.error(
            translatable(
                "{words} at character {place} refers back, but no clause comes before it; name the card itself"
            )
        )


def _means_other_than_this(words: Passage, rivals: list[Form], selector: Form, draft: Draft) -> bool:
    """他の needs no card before it, and 別の needs only this one."""
    before = draft.whole[: draft.whole.places.index(words.places[0])]
    earlier = [*rivals, *(named for _, named in draft.named if _compatible(selector, named))]
    return (
        selector.get("type") != "player"
        and all("this" in each for each in earlier)
        and not before.find("(?<!この)(?<!このキャラクター)(キャラクター|カード|」)[^〔]*[、。]")
        and bool(words.find("他|ほか") or draft.has_head or draft.whole.find("この(キャラクター|カード)"))
    )


def _is_indefinite(bracket: Passage, phrase: NounPhrase) -> bool:
    selector = phrase.selector
    if phrase.is_counted or phrase.references or "all" in selector or is_target(bracket):
        return False
    return not all(
        "this" in each or (each.get("type") == "player" and "controller" in each) for each in alternatives_of(selector)
    )


def pass_over(words: Passage, why: str, draft: Draft, bearing: Bearing = Bearing.ANYTHING) -> None:
    """Leaves words that make no clause unread."""
    with_brackets = Why(translatable("{why}; its brackets are not checked as objects"), {"why": Why(why)})
    draft.leave_unread(words, with_brackets if _objects_outside_actions(words) else why, bearing)


def take_for_granted(words: Passage, draft: Draft) -> None:
    """For words that make no clause and change no check, such as a trigger, so that only their brackets are unread."""
    for bracket, selector in _objects_outside_actions(words):
        why = translatable("a bracket outside any action is not checked as an object")
        draft.leave_unread(bracket, why, Bearing.PROTECTION, selector)


def _objects_outside_actions(words: Passage) -> list[tuple[Passage, Form]]:
    """A target among them has a clause of its own, since it decides whether the card can be played."""
    brackets = [bracket for bracket in words.split_off(BRACKET)[0] if not is_target(bracket)]
    return [(bracket, selector) for bracket in brackets for selector in _described(bracket)]


def _described(bracket: Passage) -> list[Form]:
    """A bracket that is checked nowhere need not be understood: it may then describe any card."""
    words = inside(bracket)
    try:
        return [phrase.selector for phrase in read_noun_phrases(words)]
    except QuestionError:
        return [{}]


def _antecedent(key: str, words: Passage, selector: Form, bracket: Passage, draft: Draft) -> str | None:
    """The latest clause that names something of the right type."""
    wanted = {"any_of": [{"type": "equipment"}, {"type": "curse"}]} if key == "holder_of" else selector
    fitting = [(clause, named) for clause, named in draft.named if _compatible(wanted, named)]
    if is_target(bracket) or words.find("目標"):  # A target is named before any object is.
        targets = [(clause, named) for clause, named in fitting if named in draft.targets.get(clause, ())]
        fitting = targets if key == "other_than" or words.find("目標") else fitting
    if not fitting:
        return None
    clause, latest = fitting[-1]
    rivals = sum("same_as" not in named for _, named in fitting) > 1
    if rivals or (key != "other_than" and "all" not in selector and latest.keys() & {"all", "count"}):
        why = translatable("this could refer to more than one card; it is read as referring to {clause}")
        draft.leave_unread(bracket, Why(why, {"clause": clause}), Bearing.CLAUSE)
    return clause


def _compatible(one: Form, other: Form) -> bool:
    """No type means any card, but never a player."""
    kinds = [
        (each.get("type"), another.get("type")) for each in alternatives_of(one) for another in alternatives_of(other)
    ]
    return any(
        first == second or (None in (first, second) and "player" not in (first, second)) for first, second in kinds
    )
