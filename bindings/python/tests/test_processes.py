"""Threads, signals, forks and pickles."""

import multiprocessing
import os
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import opsmith
import pytest
from common import MISH, MODELS, SUBTRACT, TAGGER, model_of, only, run_script

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs POSIX")


def test_threads_share_a_model():
    model = model_of(SUBTRACT, threads=2)

    def is_right(number):
        a = np.full(1 + number * 500, number, np.float32)
        return (only(model(a, a / 2)) == number / 2).all()

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(is_right, range(200)))


# With this interval the interpreter never takes its lock from a thread. So when `start` returns,
# the thread has given the lock up itself, which it does only in the model's endless run.
BUSY_THREAD = """
import sys
model, forever = model_of(COUNT), np.array(FOREVER)
model(np.array(1))
sys.setswitchinterval(1e6)
thread = threading.Thread(target=model, args=[forever], daemon=True)
thread.start()
"""


def test_python_goes_on_while_a_model_runs():
    assert run_script(BUSY_THREAD + "print(only(model(3)), thread.is_alive())") == "3 True\n"


@needs_fork
def test_ctrl_c_stops_a_run_and_the_model_still_works():
    script = """
model = model_of(COUNT)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    model(FOREVER)
except KeyboardInterrupt:
    print(only(model(3)))
"""
    assert run_script(script) == "3\n"


@needs_fork
def test_a_run_outlasts_handlers_that_return_and_refuses_one_that_calls_in():
    script = """
model, heard = model_of(COUNT), []
def handle(*_):
    heard.append(1)
    if len(heard) == 3:
        model(1)
    signal.setitimer(signal.ITIMER_REAL, 0.01)
signal.signal(signal.SIGALRM, handle)
model(1)
signal.setitimer(signal.ITIMER_REAL, 0.2)
try:
    model(FOREVER)
except opsmith.InvalidError as error:
    print(len(heard), error)
"""
    assert run_script(script).startswith("3 a signal's handler cannot use opsmith")


IN_CHILD = """
if pid := os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
signal.alarm(60)
"""


@needs_fork
def test_a_model_whose_threads_have_run_works_after_a_fork():
    before = """
import sys
model, a = model_of(SUBTRACT, threads=2), np.ones(1 << 21, np.float32)
model(a, a)
"""
    assert run_script(before + IN_CHILD + "print(only(model(3 * a, a)).mean())") == "2.0\n"


@needs_fork
def test_a_fork_in_the_middle_of_a_call_gives_an_error_and_a_new_load_works():
    after = """
try:
    model(3)
except opsmith.FailedError as error:
    print(error)
del model
print(only(model_of(COUNT)(4)))
"""
    printed = run_script(BUSY_THREAD + IN_CHILD + after)
    assert printed.startswith("this process was forked") and printed.endswith("\n4\n")


def test_a_pickle_refers_to_the_files_and_keeps_the_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(MODELS)
    model = opsmith.load("tagger", threads=3).signatures["count"]
    assert model(["tea"])["calls"] == 11
    pickled = pickle.dumps(model)
    assert len(pickled) < 2000
    monkeypatch.chdir(tmp_path)
    again = pickle.loads(pickled)
    assert (again.name, again.threads, again(["tea"])["calls"]) == ("count", 3, 11)


def test_a_model_goes_to_another_process_and_its_error_comes_back():
    model = opsmith.load(opsmith.read(MISH / "mish.mlir", specs=MISH / "mish.td").apply("cse"))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert only(pool.submit(model, [20]).result()) == [20]
        error = pool.submit(model, [[20]]).exception()
    assert isinstance(error, opsmith.InvalidError)
    assert error.place[0].endswith("mish.mlir")


def test_a_pickle_of_files_that_have_changed_is_refused(tmp_path):
    folder = shutil.copytree(TAGGER, tmp_path / "model")
    model, unpickled = opsmith.load(folder, entry="count"), opsmith.load(folder)
    pickled = pickle.dumps(model)
    model(["tea"])
    model.save_variables(folder / "variables/variables")
    with pytest.raises(opsmith.FailedError, match="not those that the model was loaded from"):
        pickle.dumps(unpickled)
    with pytest.raises(opsmith.FailedError, match="not those"):
        pickle.loads(pickled)
    shutil.rmtree(folder)
    with pytest.raises(opsmith.FailedError, match="missing"):
        pickle.loads(pickled)
