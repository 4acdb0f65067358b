"""How a game's boards grow, as plain data. The scope of `check` and `diff` is derived from it and from the keys."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardproof.solver.rules.facts import Fact


@dataclass(frozen=True, kw_only=True)
class Growth:
    """Its boards are *sketches*: scenarios that leave out every key, since the scope leaves each unknown.

    In a text, `#` is the place of its part in its list, from 1, and `#-1` is the place before.
    """

    start: Mapping[str, Any] = field(default_factory=dict)
    """The smallest board. Required parts go without saying."""
    steps: Sequence[Mapping[str, Any]] = ()
    """Ways to make a board larger, again and again. A list is appended, and a mapping goes into a list's last item.
    By default, each list of parts gets one more."""
    depth: int = 2
    """The small boards are those that so many steps make, with `also`."""
    also: Sequence[Mapping[str, Any]] = ()
    """Small boards for what no step adds. By default, `start` with each value that a field can have."""
    every: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By the field that holds a part: what each such part has, unless its sketch says otherwise."""
    values: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """By field: what to try, where its declaration does not say. For a list of parts, these are items."""
    never: Collection[str] = ()
    """Fields that only stand for others, such as the name of a real card. `bench.damage` is one field's own."""
    is_beyond: Callable[[str], bool] = lambda member: False
    """Of a member that a field offers or a rule names: only a board with the game's extension gives it its meaning."""
    beyond: Mapping[Fact[Any, *tuple[Any, ...]], Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """The facts that only such boards need, each with those to try if a rule about it changes. Labels index it."""
