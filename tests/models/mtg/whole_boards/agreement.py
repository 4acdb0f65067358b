"""Where an answer differs from what the brute-force player finds."""

from tests.models.mtg.whole_boards.boards import facts
from tests.models.mtg.whole_boards.player import evaluate


def verdict(question, turn):
    """What a question's `expect` would be."""
    ((verb, asked),) = question["ask"].items()
    if verb == "best":
        return {"status": "optimal", "values": turn.best(question["as"], asked)}
    if verb == "can":
        return {"status": "possible" if turn.can(asked) else "impossible"}
    return {"status": "refuted" if turn.can(f"not ({asked})") else "proved"}


def disagreements(question, turn, answer):
    found = [
        f"{key} is {answer.get(key)}, and should be {expected}"
        for key, expected in verdict(question, turn).items()
        if answer.get(key) != expected
    ]
    if answer.get("provisional"):
        found.append(f"provisional: {answer['summary']}")
    if "outcome" in answer:
        found += _faults_of_the_play(question, turn, answer)
    return found


def pasted_back(question, answer):
    return {**question, "ask": "resolve", "choices": answer["choices"]}


def _faults_of_the_play(question, turn, answer):
    outcome = answer["outcome"]
    shown = facts(outcome)
    differences = (
        {name: value for name, value in facts(each).items() if shown.get(name) != value} for each in turn.outcomes
    )
    if nearest := min(differences, key=len):
        has = {name: shown.get(name) for name in nearest}
        return [f"no play has the outcome shown: it has {has} where the nearest has {nearest}"]
    ((verb, asked),) = question["ask"].items()
    if verb == "best":
        fits = [evaluate(goal[4:], outcome) for goal in asked] == answer["values"]
    else:
        fits = evaluate(asked, outcome) == (verb == "can")
    return [] if fits else ["the play shown does not bear out the verdict"]
