"""How property tests draw their examples: the same few in every run, or with the `proof` profile many from a seed."""

from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

_UNTIMED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}


def draw_the_same_everywhere() -> None:
    """Hypothesis mixes in constants from the modules imported so far, which differ with the order of the tests."""
    none = providers.Constants()
    providers._get_local_constants = lambda: none


def register_profiles() -> None:
    draw_the_same_everywhere()
    settings.register_profile("seeded", derandomize=True, max_examples=100, **_UNTIMED)  # type: ignore[arg-type]
    settings.register_profile("proof", derandomize=False, max_examples=1500, **_UNTIMED)  # type: ignore[arg-type]
    settings.load_profile("seeded")


def costly(times: int) -> settings:
    """For a property whose examples each take so many times longer than a line of text."""
    return settings(max_examples=max(3, settings().max_examples // times))
