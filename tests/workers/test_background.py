"""Work that no request asks for is done once, and limits count all machines together."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import numpy as np
import pytest

from mansard.domain.access import OPERATOR
from mansard.domain.embeds.limits import RateLimits
from mansard.domain.embeds.policies import FOR_VISITORS
from mansard.domain.fetching.pace import Pace
from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.backlog import Backlog
from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.ranking import Models
from mansard.domain.outbox.courier import Courier
from mansard.domain.outbox.destinations import Destinations
from mansard.domain.outbox.records import NewDestination
from mansard.domain.syncing.pulling import Puller, Schedule
from mansard.domain.syncing.sources import Sources
from mansard.domain.tickets import Reason, Tickets
from mansard.errors import ConflictError, TooManyRequestsError
from mansard.storage.jobs import Jobs, Periodic
from mansard.storage.schema import now
from tests.support.feeds import as_file, feed, flat, stored
from tests.support.post import webhook_receiver
from tests.support.races import interrupt

MINUTE = timedelta(minutes=1)


def test_a_job_that_outlasts_its_interval_is_not_begun_again_elsewhere(any_agency):
    moment, runs = now(), []

    def slow(_):
        runs.append("slow")
        other.run_due(moment + MINUTE)

    with (
        closing(Jobs(any_agency.db, None, [Periodic("job", MINUTE, slow)])) as one,
        closing(Jobs(any_agency.db, "quick", [Periodic("job", MINUTE, runs.append)])) as other,
    ):
        one.run_due(moment)
        assert runs == ["slow"]
        other.run_due(moment + 2 * MINUTE)
        assert runs == ["slow", "quick"]


def test_a_job_for_every_worker_runs_on_each_once_an_interval(machines):
    moment, runs = now(), []
    for name, agency in zip("ab", machines, strict=True):
        with closing(Jobs(agency.db, name, [Periodic("job", MINUTE, runs.append, on_every_worker=True)])) as jobs:
            for minutes in (0, 0, 1):
                jobs.run_due(moment + minutes * MINUTE)
    assert runs == list("aabb")


def test_each_listing_is_embedded_by_one_machine(machines):
    embedded = []

    class Recorder:
        def embed(self, texts):
            embedded.extend(texts)
            return np.ones((len(texts), 3), np.float32)

    for knowledge in (agency.service(Knowledge) for agency in machines):
        knowledge.models = Models(EmbeddingCache(knowledge.store, "recorder", Recorder()))
    texts = [f"It has {number} doors." for number in range(6)]
    feed(machines[0], *(flat(f"A{number}", description=text) for number, text in enumerate(texts)))
    one, other = (agency.service(Backlog) for agency in machines)
    # The second steps while the first has taken its listings and not yet stored their embeddings.
    interrupt(machines[0], "FROM embeddings", one.step, other.step)
    assert (sorted(embedded), one.step()) == (texts, False)


def test_each_message_is_sent_by_one_machine(machines):
    with webhook_receiver() as receiver, ThreadPoolExecutor() as pool:
        for agency in machines:
            agency.settings.fetch_allow = receiver.host
        machines[0].service(Destinations).add(OPERATOR, NewDestination(address=f"{receiver.url}/hook"))
        for number in range(10):
            machines[number % 2].service(Tickets).file("key", f"talk-{number}", Reason.COMPLAINT, "Mould")
        assert sum(pool.map(lambda agency: agency.service(Courier).send_due(), machines)) == 10
        assert len(receiver.posts.all()) == 10


def test_a_feed_is_not_pulled_twice_at_a_time(machines):
    one, other = (agency.service(Puller) for agency in machines)
    folder = machines[0].settings.home / "feeds" / "office"
    one.schedule("office", Schedule(location="office"))
    (folder / "stock.json").write_bytes(as_file(flat("A")))
    later = now() + timedelta(hours=2)

    def meanwhile():
        assert other.pull_due(later + timedelta(days=1)) == 0
        other.pull("office")

    pulled, refused = interrupt(machines[0], "FROM listing_origins", lambda: one.pull_due(later), meanwhile)
    assert (pulled, type(refused), stored(machines[1], "price")) == (1, ConflictError, {"A": 900})


def test_a_folder_is_left_to_the_machine_that_has_it_and_reported_if_none_does(machines):
    one, other = machines
    one.service(Puller).schedule("office", Schedule(location="office"))
    shutil.rmtree(one.settings.home / "feeds")
    due = other.service(Sources).get("office").next_pull_at
    assert other.service(Puller).pull_due(due + MINUTE) == 0
    assert other.service(Puller).pull_due(due + 6 * MINUTE) == 1
    assert "Cannot read the folder" in one.service(Sources).get("office").last_run.error


def test_machines_keep_one_pace_towards_a_site(machines):
    slept = []
    for agency in (*machines, machines[0]):
        Pace(agency.db, clock=lambda: 100, sleep=slept.append).wait("flats.example", deadline=200, crawl_delay=4)
    assert slept == [4, 8]


def test_a_rate_limit_counts_both_machines(machines):
    policy, moment = FOR_VISITORS.model_copy(update={"per_minute": 2}), now()
    for agency in machines:
        agency.service(RateLimits).count("key", policy, "192.0.2.1", moment)
    with pytest.raises(TooManyRequestsError):
        machines[0].service(RateLimits).count("key", policy, "192.0.2.2", moment)
