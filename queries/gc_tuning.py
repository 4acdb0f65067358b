"""The garbage collector's pace, in a process that is ours alone."""

import gc


def collect_less_often() -> None:
    """Imports and grounding make many objects and few cycles, so at the usual pace most collections find nothing."""
    gc.set_threshold(50_000, 2, 2)
