game: mtg
says: Last strike is a new keyword.
note: A file cannot add a third damage step, so those that it fights move up to the first-strike step instead.
keywords: [last strike]
facts:
  - {name: goes_ahead, of: creature, type: flag, means: It fights a creature that strikes after it.}
add:
  - id: house.last-1
    says: A creature without last strike goes ahead of one with it that it fights.
    decides: goes_ahead[creature]
    value: not has[creature, "last strike"] and any(has[other, "last strike"] for other in opponents[creature])
  - id: house.last-2
    says: A creature that goes ahead deals its damage as if it had first strike.
    adds: has[creature, "first strike"]
    value: goes_ahead[creature]
