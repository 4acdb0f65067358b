"""`--jobs` and `--scheduler`. It imports nothing slow, so that workers start while the command is still loading."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from cardproof.queries.batches.workers import MAX_JOBS, Workers
from cardproof.solver.language import tr

SECONDS_TO_CONNECT = 10


class Pool(NamedTuple):
    executor: Executor | None = None
    jobs: int | None = None
    problem: str | None = None
    """What is wrong with the options."""


@contextmanager
def pool_for(jobs: int | None, scheduler: str | None) -> Iterator[Pool]:
    with ExitStack() as stack:
        if jobs is not None and not 1 <= jobs <= MAX_JOBS:
            yield Pool(
                problem=tr(
                    "--jobs: give a number of processes from 1 to {most:,}, and not {jobs}", most=MAX_JOBS, jobs=jobs
                )
            )
        elif scheduler is not None:
            yield _cluster(scheduler, jobs, stack)
        else:
            yield Pool(stack.enter_context(Workers(jobs)), jobs) if jobs and jobs > 1 else Pool()


def _cluster(address: str, jobs: int | None, stack: ExitStack) -> Pool:
    if not address.strip():
        return Pool(problem=tr("--scheduler: give the address of a Dask scheduler, such as tcp://127.0.0.1:8786"))
    try:
        from distributed import Client
    except ImportError:
        return Pool(problem=tr("--scheduler: this needs Dask; install it with: pip install 'cardproof[dask]'"))
    try:
        client = stack.enter_context(Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False))
        threads = sum(client.nthreads().values())
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        return Pool(
            problem=tr(
                "--scheduler: cannot reach a Dask scheduler at {address!r}: {error}", address=address, error=error
            )
        )
    return Pool(client.get_executor(), jobs or threads or None)
