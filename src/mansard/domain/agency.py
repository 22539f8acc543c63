"""One agency's settings, database and long-lived services."""

from collections.abc import Callable
from threading import RLock
from typing import Any, TypeVar, cast

from mansard.domain.catalogue.changes import renew_outdated_index
from mansard.redaction import hide_secrets_in_logs
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.migrate import migrate

Service = TypeVar("Service")


class Agency:
    def __init__(self, settings: Settings) -> None:
        hide_secrets_in_logs(settings)
        self.settings = settings
        self.db = Database(settings)
        migrate(self.db)
        renew_outdated_index(self.db)
        self._services: dict[Callable[[Agency], Any], Any] = {}
        self._lock = RLock()

    def service(self, build: "Callable[[Agency], Service]") -> Service:
        """The one instance of a service, built on first use so that a command loads only what it needs."""
        if build not in self._services:
            with self._lock:
                if build not in self._services:
                    self._services[build] = build(self)
        return cast(Service, self._services[build])

    def provide(self, build: "Callable[[Agency], Service]", instance: Service) -> None:
        """Use a given instance in a service's place."""
        self._services[build] = instance

    def close(self) -> None:
        for service in reversed(list(self._services.values())):
            if close := getattr(service, "close", None):
                close()
        self.db.close()
