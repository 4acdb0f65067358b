import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from cardproof.cli import executors
from cardproof.cli.app import app
from cardproof.models.kit import registry
from cardproof.queries.answering.verbs import so_far
from cardproof.queries.batches import workers
from cardproof.queries.linting import linting
from cardproof.queries.verifying import functions
from cardproof.queries.verifying.impact import effects
from cardproof.solver.analyses import unsat_core as because
from cardproof.solver.search import anytime

A_DAY = 86_400

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
for limit in ("COMM__TIMEOUTS__CONNECT", "SCHEDULER__WORKER_TTL"):
    os.environ[f"DASK_DISTRIBUTED__{limit}"] = f"{A_DAY}s"


@pytest.fixture(autouse=True, scope="session")
def _on_any_machine():
    """The time limits that apply by default are lifted, so that a busy machine fails no test.

    This reaches no subprocess: `check` and `diff` need a --timeout there.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(functions, "SECONDS", None)
        patch.setattr(linting, "SECONDS", A_DAY)
        patch.setattr(because, "MAX_SECONDS", None)
        patch.setattr(anytime, "MAX_RESERVED_SECONDS", A_DAY)
        patch.setattr(so_far, "SECONDS_FOR_AN_OUTCOME", None)
        patch.setattr(workers, "SECONDS_TO_START", A_DAY)
        patch.setattr(executors, "SECONDS_TO_CONNECT", A_DAY)
        yield


@pytest.fixture(autouse=True, scope="session")
def _one_witness_a_change():
    """To look for a change's further effects doubles the time of a diff, so the tests of those ask for them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(effects, "MOST_CASES", 0)
        yield


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_users_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDPROOF_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def answers(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run():
    def invoke(*args, stdin=None):
        result = CliRunner().invoke(app, [str(arg) for arg in args], input=stdin, catch_exceptions=False)
        return Run(result.exit_code, result.stdout, result.stderr)

    return invoke


@pytest.fixture
def saved(tmp_path):
    def save(content, name="questions.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def install_game(tmp_path, monkeypatch):
    """Has a plug-in found through an entry point, as an installed one is."""
    modules = []

    def forget():
        registry._installed.cache_clear()
        registry._load.cache_clear()

    def install(name, target, folder):
        metadata = tmp_path / "installed" / f"{name}-1.0.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (metadata / "entry_points.txt").write_text(f"[cardproof.games]\n{name} = {target}\n")
        monkeypatch.syspath_prepend(metadata.parent)
        monkeypatch.syspath_prepend(folder)
        modules.append(target.partition(":")[0])
        forget()

    yield install
    forget()
    for module in modules:
        sys.modules.pop(module, None)
