"""SIGKILL at random moments of mixed traffic. Afterwards the record must hold exactly what was acknowledged."""

import random
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Event

from sqlalchemy import NullPool, create_engine, text

from proof.faults.client import Client
from proof.faults.desk import add_flat, serving
from proof.faults.traffic import KINDS, Office
from proof.rig.report import Report, Scale
from proof.rig.server import Server
from proof.rig.waiting import wait_until

_MOST_ANSWERS_BETWEEN_KILLS = 24
_LONGEST_DELAY_SECONDS = 0.3
# The hard case. A request has committed an effect, and its process has died before the answer was kept.
_UNANSWERED = text(
    "SELECT lease FROM keyed_requests WHERE NOT is_answered AND id IN (SELECT request_id FROM request_effects)"
)


def run(database: str, settings: Mapping[str, str], scale: Scale, report: Report) -> None:
    kills, chance, is_over = scale.pick(full=50, short=3), random.Random(f"{scale.seed} {database}"), Event()
    with serving(settings) as auditor, ExitStack() as stack:
        server, office = auditor.server, Office(add_flat(auditor))
        clients = [Client(server) for _ in office.people]
        for client in clients:
            stack.enter_context(closing(client.http))
        pool = stack.enter_context(ThreadPoolExecutor(len(clients)))
        stack.callback(is_over.set)
        working = [pool.submit(_work, *each, is_over) for each in zip(office.people, clients, strict=True)]
        hits, unanswered = 0, set[str]()
        for number in range(1, kills + 1):
            _let_them_work(clients, working, chance)
            cut_off = sum(client.cut_off for client in clients)
            server.kill()
            unanswered |= _unanswered(server)
            server.start()
            hits += sum(client.cut_off for client in clients) > cut_off
            if number % 10 == 0:
                report.progress(f"{database}: {number} of {kills} kills")
        is_over.set()
        for person in working:
            person.result()
        # What was acknowledged last must outlive a kill too.
        server.kill()
        server.start()
        found = office.on_record(auditor)
        log = server.log()

    cut_off = sum(client.cut_off for client in clients)
    in_flight = f"{hits} of {kills} kills cut off {cut_off} requests, {len(unanswered)} of them after a first commit"
    report.check(f"{database}: the kills hit requests in flight", hits > 0, in_flight)
    for kind in KINDS:
        promised = office.acknowledged[kind]
        lost, doubled = (promised - found[kind]).total(), (found[kind] - promised).total()
        holds = bool(promised) and not lost and not doubled
        report.check(f"{database}: each {kind} once", holds, f"{promised.total()}; {lost} lost, {doubled} doubled")
    report.check(f"{database}: no server logged a failure", "Traceback" not in log, log.partition("Traceback")[2][:600])


def _work(task: Callable[[Client], None], client: Client, is_over: Event) -> None:
    task(client)
    while not is_over.is_set():
        task(client)


def _let_them_work(clients: list[Client], working: list[Future[None]], chance: random.Random) -> None:
    """For a number of answers and then a moment, so that a slow machine gets as far between kills as a fast one."""

    def answers() -> int:
        for person in working:
            if person.done():
                person.result()
        return sum(client.acknowledged for client in clients)

    enough = answers() + chance.randint(1, _MOST_ANSWERS_BETWEEN_KILLS)
    wait_until(lambda: answers() >= enough, "the traffic to go on")
    time.sleep(chance.uniform(0, _LONGEST_DELAY_SECONDS))


def _unanswered(server: Server) -> set[str]:
    """It opens SQLite's file for reading only, so that recovering the log is left to the next server."""
    file = f"sqlite:///file:{server.environment['MANSARD_HOME']}/mansard.db?mode=ro&uri=true"
    address = server.environment.get("MANSARD_DATABASE_URL", file).replace("postgresql:", "postgresql+psycopg:")
    with create_engine(address, poolclass=NullPool).connect() as connection:
        return set(connection.scalars(_UNANSWERED))
