"""Makes two workers meet at the worst moment, on every run."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from sqlalchemy import event, text

_WAITING = text("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")


def interrupt(agency, after, first, second):
    """Runs `first` until a statement that holds `after`, then `second` until it ends or waits for a lock, then both.

    `first` works on this agency and `second` on another. Gives each one's result or exception."""
    reached, go_on = Event(), Event()

    def pause(connection, cursor, statement, *_):
        if after in statement and not reached.is_set():
            reached.set()
            go_on.wait()

    def is_waiting():
        with agency.db.read() as connection:
            return connection.scalar(_WAITING)

    event.listen(agency.db.engine, "after_cursor_execute", pause)
    with ThreadPoolExecutor() as pool:
        try:
            one = pool.submit(first)
            until(lambda: reached.is_set() or one.done())
            assert reached.is_set(), one.exception() or f"No statement held {after!r}"
            other = pool.submit(second)
            until(lambda: other.done() or is_waiting())
        finally:
            go_on.set()
    event.remove(agency.db.engine, "after_cursor_execute", pause)
    return [future.exception() or future.result() for future in (one, other)]


def until(condition):
    while not condition():
        time.sleep(0.01)
