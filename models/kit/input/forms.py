"""The value of one decision in each form of a `Pick`: as people type it, as its options have it, and back."""

from collections.abc import Collection, Mapping
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.values import read_entries, read_flag, read_list, read_member, read_one_of, read_whole
from cardproof.models.kit.picks import Form
from cardproof.solver.rules.facts import Decision
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import OneOf


def read_form(form: Form, typed: object, names: Collection[str], what: str) -> Any:
    """In any form but "options", which only a decision can read. `what` is an error's word for one of the names."""
    if form == "flag":
        return read_flag(typed)
    if form == "label":
        return None if typed is None else read_one_of(typed, names, what)
    if form == "shares":
        return _read_shares(typed, names, what)
    if (form == "set" and not typed) or (form == "one" and typed is None):
        return []
    listed = []
    for place, each in enumerate(read_list(typed)):
        with at(*[place] * isinstance(typed, list | tuple)):
            listed.append(read_one_of(each, names, what))
    if form == "one" and len(set(listed)) < len(listed):
        raise QuestionError(f"a {what} is listed twice; name one, or write null to decline")
    return listed


def read_options(typed: object, decision: Decision) -> dict[str, Plain]:
    sorts = {option: decision.sort_of(option) for option in decision.options}
    options: dict[str, Plain] = {option: sort.labels[0] for option, sort in sorts.items() if isinstance(sort, OneOf)}
    for option, item in read_entries(typed, sorts, "option"):
        with at(option):
            options[option] = read_member(item, sorts[option])
    return options


def names_in(value: Any) -> list[str]:
    """The options or labels that a value names."""
    return [value] if isinstance(value, str) else [] if isinstance(value, bool) else list(value or ())


def labels_of(form: Form, decision: Decision) -> tuple[str, ...]:
    """None, unless the form names a label in place of an option."""
    sort = decision.sort_of(decision.options[0]) if form == "label" else None
    return sort.labels if isinstance(sort, OneOf) else ()


def as_options(form: Form, value: Any, decision: Decision) -> Mapping[str, Plain]:
    """Those that are left out are 0 or false."""
    if form == "flag":
        return {decision.options[0]: value}
    if labels := labels_of(form, decision):
        return {decision.options[0]: value or labels[0]}
    if form == "order":
        return {name: place for place, name in enumerate(value)}
    return value if form in ("options", "shares") else dict.fromkeys(names_in(value), True)


def in_form(form: Form, options: Mapping[str, Any], decision: Decision) -> Any:
    if form == "options":
        return dict(options)
    if form == "flag":
        return options[decision.options[0]]
    if labels := labels_of(form, decision):
        return label if (label := options[decision.options[0]]) != labels[0] else None
    if form == "order":
        return sorted(options, key=options.__getitem__)
    picked = {name: value for name, value in options.items() if value}
    if form == "shares":
        return picked
    return list(picked) if form == "set" or len(picked) > 1 else next(iter(picked), None)


def _read_shares(typed: object, names: Collection[str], what: str) -> dict[str, int]:
    if typed is None:
        raise QuestionError("give the amounts, or {} for none; to leave it open, leave this entry out")
    shares = {}
    for name, amount in read_entries(typed, names, what):
        with at(name):
            if amount is None:
                raise QuestionError(f"give its number, or leave this {what} out for none")
            shares[name] = read_whole(amount, 0)
    return {name: share for name, share in shares.items() if share}
