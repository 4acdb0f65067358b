"""What a program that calls cardproof may count on: its collector, its signals and its threads stay its own."""

import gc
import json
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from weakref import ref

import pytest

import cardproof
from cardproof.solver import deadline
from cardproof.solver.smt import z3_adapter
from cardproof.solver.terms.core import Term
from tests.cli.test_giving_up import EASY, FERMAT

FIGHTS = {"game": "mtg", "attackers": ["5/5"] * 4, "blockers": [f"2/2 blocks A{n // 2 + 1}" for n in range(8)]}
SWARM = {"game": "mtg", "attackers": ["8/10"], "blockers": ["1/1"] * 12}
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# It sends itself SIGINT once Z3 has been at work for a while, and again until its own handler has had it twice.
HOST = """
import json, os, signal, sys, threading, time
import cardproof
from cardproof.solver.smt import z3_adapter

heard, checking, check = [], threading.Event(), z3_adapter._Engine.is_satisfiable
z3_adapter._Engine.is_satisfiable = lambda *args: checking.set() or check(*args)

def handle(*_):
    heard.append(asking.is_alive())
    if len(heard) == 2:
        print(heard, flush=True)
        os._exit(0)

def ask():
    cardproof.ask(json.loads(sys.argv[2]))

def interrupt():
    checking.wait()
    while asking.is_alive():
        time.sleep(0.2)
        os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, handle)
if sys.argv[1] == "main":
    asking = threading.main_thread()
    threading.Thread(target=interrupt, daemon=True).start()
    ask()
else:
    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    interrupt()
"""


@posix
@pytest.mark.parametrize("thread", ["main", "another"])
def test_sigint_reaches_the_hosts_handler_and_the_question_goes_on(thread):
    command = [sys.executable, "-c", HOST, thread, json.dumps(FERMAT)]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ended.stdout, ended.stderr) == ("[True, True]\n", "")


def test_a_time_out_that_the_host_sets_for_its_own_z3_is_not_ours():
    question = {"game": "mtg", "attackers": ["10/10"], "blockers": ["1/1"] * 20}
    program = f"import z3, cardproof; z3.set_param(timeout=1); print(cardproof.ask({question}).outcome.kills)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "10\n"


def test_the_garbage_collector_is_left_alone(monkeypatch):
    touched = []
    for name in ("disable", "enable", "freeze", "unfreeze", "set_threshold", "collect"):
        monkeypatch.setattr(gc, name, lambda *args, name=name: touched.append(name))
    cardproof.ask(FIGHTS, timeout=10**6)
    cardproof.export(FIGHTS | {"ask": {"can": "lethal"}})
    with ThreadPoolExecutor(1) as executor:
        assert [answer.status for answer in cardproof.ask_many([EASY], executor)] == ["optimal"]
    assert touched == []


def test_nothing_of_a_question_outlives_its_answer():
    def kept_after_asking():
        for power in range(3, 9):
            cardproof.ask(FIGHTS | {"attackers": [f"{power}/5"] * 4}, timeout=10**6)
        gc.collect()
        return sum(issubclass(type(each), Term | z3_adapter._Engine) for each in gc.get_objects())

    assert kept_after_asking() == kept_after_asking()


def test_z3s_memory_is_freed_after_a_time_out_without_waiting_for_the_collector(monkeypatch):
    engines, check = [], z3_adapter._Engine.is_satisfiable
    monkeypatch.setattr(
        z3_adapter._Engine, "is_satisfiable", lambda *args: engines.append(ref(args[0])) or check(*args)
    )
    monkeypatch.setattr(deadline, "monotonic", lambda: 2 * len(engines))
    gc.disable()
    try:
        assert cardproof.ask(FERMAT, timeout=1).status == "unknown"
        assert [engine() for engine in engines] == [None]
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("question", "timeout", "watchdogs"),
    [
        (FIGHTS, 10**6, 1),
        (FIGHTS | {"ask": {"prove": "kills <= 8"}}, 10**6, 1),
        (SWARM, None, 1),
        (FIGHTS, None, 0),
        (EASY, 10**6, 0),
    ],
)
def test_one_watchdog_is_started_if_z3_may_have_to_be_stopped_and_none_is_left(
    question, timeout, watchdogs, monkeypatch
):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread) or start(thread))
    cardproof.ask(question, timeout=timeout)
    assert [thread.is_alive() for thread in started] == [False] * watchdogs


def test_a_question_with_no_time_out_on_a_thread_of_the_hosts_starts_no_other(monkeypatch):
    with ThreadPoolExecutor(1) as executor:
        executor.submit(int).result()
        monkeypatch.delattr(threading.Thread, "start")
        assert executor.submit(cardproof.ask, SWARM).result().outcome.kills == 8


def test_closing_a_batch_frees_the_threads_of_the_callers_executor(monkeypatch):
    stuck, check = threading.Event(), z3_adapter._Engine.is_satisfiable
    monkeypatch.setattr(z3_adapter._Engine, "is_satisfiable", lambda *args: stuck.set() or check(*args))

    def questions():
        yield FERMAT
        stuck.wait()
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as executor:
        with pytest.raises(KeyboardInterrupt):
            list(cardproof.ask_many(questions(), executor))
        assert executor.submit(cardproof.ask, EASY).result().status == "optimal"


@posix
def test_after_ctrl_c_a_dask_worker_drops_the_question(tmp_path, saved):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path, "silence_logs": 50}
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        command = ["ask", saved(json.dumps([EASY, FERMAT])), "--json", "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(
            [sys.executable, "-m", "cardproof", *command],
            stdout=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        ) as process:
            while not any(client.run(lambda: "watchdog" in str(threading.enumerate())).values()):
                assert process.poll() is None
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
        assert process.returncode == 130
        assert client.submit(abs, -1).result() == 1
