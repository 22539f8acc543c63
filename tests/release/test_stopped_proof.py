"""A proof that is stopped takes its server, its PostgreSQL and its folders with it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from proof.rig.waiting import wait_until

WAITING_PROOF = """
import json, sys, tempfile, threading, types
from proof.__main__ import main
from proof.rig.postgres import own_postgres
from proof.rig.server import Server, scratch

def run(scale, report):
    with own_postgres() as cluster, scratch() as folder:
        server = Server(folder, program=[sys.executable, "-c", "import signal; signal.pause()"])
        server.launch()
        postmaster = int((cluster._data / "postmaster.pid").read_text().split()[0])
        folders = [str(folder), str(cluster._data), tempfile.mkdtemp()]
        print("ready", json.dumps([[server.process.pid, postmaster], folders]), flush=True)
        threading.Event().wait()

sys.modules["proof.faults"] = types.SimpleNamespace(run=run)
main(["faults"])
"""


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(not shutil.which("pg_ctl", path=os.environ.get("MANSARD_TEST_POSTGRES_BIN")), reason="no pg_ctl")
def test_sigterm_leaves_nothing_behind():
    command = [sys.executable, "-c", WAITING_PROOF]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as proof:
        ready = next(line for line in proof.stdout if line.startswith("ready "))
        proof.terminate()
    pids, folders = json.loads(ready.removeprefix("ready "))
    assert proof.returncode == -signal.SIGTERM
    assert [folder for folder in folders if Path(folder).exists()] == []
    wait_until(lambda: all(map(has_ended, pids)), "the end of the server and of PostgreSQL")
