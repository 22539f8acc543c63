import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, insert, select, update

from mansard.domain.access import OPERATOR
from mansard.domain.leases import Leases
from mansard.errors import ConflictError, NotFoundError
from mansard.runtime.turns import KEPT_FOR, Turns, turn_events, turns
from mansard.storage.schema import now


def play(agency, work):
    async def follow():
        service = agency.service(Turns)
        turn_id = await service.start(OPERATOR, work)
        events = [(event.kind, event.data) async for event in service.follow(OPERATOR, turn_id)]
        await service.finish()
        return turn_id, events

    return asyncio.run(follow())


def test_another_worker_follows_a_turn_while_it_runs(any_agency):
    async def scenario():
        heard = asyncio.Event()

        async def work(emit):
            await emit("trace", {"city": "Köln"})
            await heard.wait()
            await emit("result", {})

        turn_id, events = await any_agency.service(Turns).start(OPERATOR, work), []
        async for event in Turns(any_agency).follow(OPERATOR, turn_id):
            events.append((event.number, event.kind, event.data))
            heard.set()
        return events

    assert asyncio.run(scenario()) == [(1, "trace", {"city": "Köln"}), (2, "result", {})]


def test_a_failure_is_the_last_event(any_agency):
    for error, detail in [(ConflictError("Busy"), "Busy"), (KeyError("inner"), "Something went wrong on our side")]:

        async def work(emit, error=error):
            raise error

        assert play(any_agency, work)[1] == [("error", {"detail": detail})]


def test_a_turn_whose_server_stopped_ends_in_an_error(any_agency):
    with any_agency.db.write() as connection:
        connection.execute(insert(turns).values(id="t", key_id=OPERATOR.key_id, started_at=now() - timedelta(hours=1)))
    events, ended = any_agency.service(Turns).read(OPERATOR, "t")
    assert ([event.kind for event in events], ended) == (["error"], True)


def test_old_turns_expire_with_their_events(any_agency):
    service = any_agency.service(Turns)
    turn_id, _ = play(any_agency, lambda emit: emit("result", {}))
    service.expire(now())
    assert len(service.read(OPERATOR, turn_id)[0]) == 1
    service.expire(now() + KEPT_FOR + timedelta(minutes=1))
    with pytest.raises(NotFoundError):
        service.read(OPERATOR, turn_id)
    with any_agency.db.read() as connection:
        assert connection.scalar(select(func.count()).select_from(turn_events)) == 0


def test_a_running_turn_renews_its_lease_and_a_stop_ends_it_with_the_cause(any_agency):
    async def scenario():
        service, elsewhere, running = any_agency.service(Turns), Turns(any_agency), asyncio.Event()

        async def work(emit):
            running.set()
            await asyncio.Event().wait()

        turn_id = await service.start(OPERATOR, work)
        await running.wait()
        with any_agency.db.write() as connection:
            connection.execute(update(turns).values(leased_until=now() - timedelta(seconds=1)))
        assert elsewhere.read(OPERATOR, turn_id)[1]
        any_agency.service(Leases).renew()
        assert elsewhere.read(OPERATOR, turn_id) == ([], False)
        await service.finish(seconds=0)
        return elsewhere.read(OPERATOR, turn_id)

    any_agency.settings.lease = 3600
    (last,), ended = asyncio.run(scenario())
    assert (last.kind, last.data["status"], "stopped" in last.data["detail"], ended) == ("error", 503, True, True)
