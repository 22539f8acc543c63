import os
import pickle
import subprocess
import sys
from contextlib import closing

import pytest

from mansard.concurrency.processes import Processes
from mansard.domain.buildings.rooms import NotOnPlanError
from mansard.errors import UnavailableError, import_extra


def test_work_runs_apart_and_outlives_a_crash():
    with closing(Processes(1)) as helpers:
        first = helpers.run(os.getpid)
        assert helpers.run(os.getpid) == first != os.getpid()
        with pytest.raises(UnavailableError, match="needs the moon extra"):
            helpers.run(import_extra, "no_such_module", "moon")
        with pytest.raises(UnavailableError, match="ended abruptly"):
            helpers.run(os._exit, 1)
        assert helpers.run(os.getpid) not in (first, os.getpid())


def test_without_processes_work_runs_in_place():
    assert Processes().run(os.getpid) == os.getpid()


def test_an_error_keeps_its_class_and_details_between_processes():
    sent = NotOnPlanError("room", "attic", "hall, bath")
    came = pickle.loads(pickle.dumps(sent))
    assert (type(came), str(came), came.wanted) == (NotOnPlanError, str(sent), "attic")


def test_helpers_end_with_a_server_that_was_killed():
    server = (
        "import os; from mansard.concurrency.processes import Processes;"
        "helpers = Processes(1); print(helpers.run(os.getpid), flush=True); os._exit(0)"
    )
    # The helper shares the pipe, so this returns only once it has ended too.
    assert subprocess.run([sys.executable, "-c", server], capture_output=True, timeout=120).stdout.strip().isdigit()
