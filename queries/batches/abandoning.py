"""How a question on somebody else's executor learns that nobody waits for it any more, since it cannot be killed."""

import os
import sys
from collections.abc import Callable
from threading import Event
from weakref import WeakValueDictionary

_batches: WeakValueDictionary[bytes, Event] = WeakValueDictionary()


def ticket_for(stopped: Event) -> bytes:
    """By it, a question that was pickled finds its batch's event again, if it runs on a thread of the same process."""
    ticket = os.urandom(16)
    _batches[ticket] = stopped
    return ticket


def abandonment(ticket: bytes | None) -> Callable[[], bool] | None:
    """Tells whether the question has been abandoned. None where this worker has no way to tell."""
    if ticket and (stopped := _batches.get(ticket)):
        return stopped.is_set
    if (distributed := sys.modules.get("distributed")) is None:
        return None
    try:
        worker = distributed.get_worker()
    except ValueError:  # Dask is loaded, but this is not one of its tasks
        return None
    task = worker.state.tasks[worker.get_current_task()]
    return lambda: bool(task.state == "cancelled")
