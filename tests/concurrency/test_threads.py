import asyncio
from threading import Barrier, Event

import pytest

from mansard.concurrency import threads
from mansard.concurrency.threads import PacedThreads, give_way, run_to_end

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def paced(monkeypatch):
    monkeypatch.setattr(threads, "_LOOK_SECONDS", 3600)
    with PacedThreads("test", computing=2, waiting=10) as pool:
        yield pool


async def test_only_so_many_steps_compute_and_the_rest_follow(paced):
    go_on = Event()
    steps = [paced.submit(go_on.wait) for _ in range(5)]
    running = [step.running() for step in steps]
    steps[2].cancel()
    go_on.set()
    assert running == [True, True, False, False, False]
    assert await asyncio.gather(*map(asyncio.wrap_future, steps[3:])) == [True, True]


async def test_steps_that_wait_give_way(paced):
    together = Barrier(8, timeout=120)

    def wait():
        give_way()
        give_way()
        return together.wait()

    assert sorted(await asyncio.gather(*(paced.loop.run_in_executor(paced, wait) for _ in range(8)))) == [*range(8)]
    go_on = Event()
    running = [paced.submit(go_on.wait).running() for _ in range(3)]
    go_on.set()
    assert not running[2]


async def test_a_step_that_blocks_without_saying_so_loses_its_turn(paced, monkeypatch):
    monkeypatch.setattr(threads, "_LOOK_SECONDS", 0.001)
    together = Barrier(8, timeout=120)
    assert len(await asyncio.gather(*(paced.loop.run_in_executor(paced, together.wait) for _ in range(8)))) == 8


async def test_a_failure_reaches_the_caller_and_frees_its_thread(paced):
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            await paced.loop.run_in_executor(paced, divmod, 1, 0)


async def test_a_coroutine_from_a_step_runs_on_the_steps_loop(paced):
    async def where():
        return asyncio.get_running_loop()

    assert await paced.loop.run_in_executor(paced, run_to_end, where()) is paced.loop
    assert await asyncio.to_thread(run_to_end, where()) is not paced.loop
