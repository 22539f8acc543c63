"""Runs every check, whatever became of the ones before."""

from collections.abc import Callable, Iterable, Iterator

from mansard.doctor.configuration import check_settings
from mansard.doctor.database import check_database
from mansard.doctor.findings import Finding, failure
from mansard.doctor.machine import check_disk, check_extras, check_local_models
from mansard.doctor.services import check_mail, check_providers, check_tracing
from mansard.redaction import Redactor
from mansard.settings import Settings

Check = Callable[[Settings], Iterable[Finding]]

CHECKS: dict[str, Check] = {
    "database": check_database,
    "disk": check_disk,
    "models": check_local_models,
    "extras": check_extras,
    "provider": check_providers,
    "mail": check_mail,
    "tracing": check_tracing,
}


def examine() -> Iterator[tuple[str, Finding]]:
    """Each finding as it is made, with the name of its check."""
    settings, findings = check_settings()
    hide = Redactor(settings)
    checks: dict[str, Check] = {"settings": lambda _: findings, **CHECKS}
    for name, check in checks.items():
        for found in _to_the_end(check, settings):
            yield name, Finding(found.status, hide(found.detail), found.fix and hide(found.fix))


def _to_the_end(check: Check, settings: Settings) -> Iterator[Finding]:
    try:
        yield from check(settings)
    except Exception as error:
        # Its words are not quoted, since they could hold part of a secret.
        yield failure(
            f"The check broke off with {type(error).__name__}",
            "Mend the faults above. If this one stays, install Mansard again",
        )
