"""What every suite shares. A suite is `evals/<name>/suite.py` with `run(settings, options) -> Report`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, SecretStr, TypeAdapter, ValidationError
from rich.console import Console
from rich.progress import track

from mansard.domain.agency import Agency
from mansard.errors import BadInputError, describe_invalid
from mansard.evals import suite_names
from mansard.evals.report import CaseResult, Report
from mansard.settings import Settings
from mansard.storage.scratch import scratch_database

SUBSET_SIZE = 12


@dataclass(frozen=True)
class Options:
    subset: bool = False
    case: str | None = None
    judge: bool = True
    trials: int = 1
    data: Path | None = None


class Strict(BaseModel):
    """Base of all that a case file holds: a misspelt expectation would be a check that cannot fail."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Case(Strict):
    id: str


AnyCase = TypeVar("AnyCase", bound=Case)
Entry = TypeVar("Entry", bound=BaseModel)


def run_suite(name: str, settings: Settings, options: Options) -> Report:
    if name not in suite_names():
        raise BadInputError(f"There is no suite named {name!r}. Use one of: {', '.join(suite_names())}")
    if options.data and not options.data.exists():
        raise BadInputError(f"{options.data} does not exist")
    report: Report = import_module(f"mansard.evals.{name}.suite").run(settings, options)
    return report


def load_cases(path: Path, shape: type[Entry]) -> list[Entry]:
    """The entries of a YAML list."""
    try:
        entries = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        return TypeAdapter(list[shape]).validate_python(entries)  # type: ignore[valid-type]
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise BadInputError(f"{path} is not YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        raise BadInputError(f"{path}: {describe_invalid(error)}") from error


def run_cases(cases: Sequence[AnyCase], options: Options, attempt: Callable[[AnyCase], CaseResult]) -> list[CaseResult]:
    """Attempt each selected case once per trial. A crash fails its case and no other."""
    console = Console(stderr=True)
    planned = [(case, trial) for case in _select(cases, options) for trial in range(1, options.trials + 1)]
    results = []
    for case, trial in track(planned, "Cases", console=console, transient=True, disable=not console.is_terminal):
        try:
            result = attempt(case)
        except Exception as error:
            result = CaseResult(id=case.id, failures=[f"Crashed: {error!r}"])
        results.append(result.model_copy(update={"trial": trial}))
    return results


def _select(cases: Sequence[AnyCase], options: Options) -> Sequence[AnyCase]:
    if options.case:
        cases = [case for case in cases if case.id == options.case]
    if not cases:
        raise BadInputError(f"There is no case {options.case!r}" if options.case else "There are no cases")
    if options.subset and len(cases) > SUBSET_SIZE:
        # Cases are filed by topic, so even steps touch every topic.
        return [cases[index * len(cases) // SUBSET_SIZE] for index in range(SUBSET_SIZE)]
    return cases


@contextmanager
def scratch_agency(settings: Settings, **changes: Any) -> Iterator[Agency]:
    """An empty agency with the user's models and skills, so that an eval never writes to real data."""
    with TemporaryDirectory(prefix="mansard-eval-") as folder, _scratch_database(settings) as url:
        if (skills := settings.home / "skills").is_dir():
            copytree(skills, Path(folder, "skills"))
        apart = {"home": Path(folder), "database_url": url, "read_only": False, "offline": True}
        with closing(Agency(settings.model_copy(update=apart | changes))) as agency:
            yield agency


@contextmanager
def scratch_copy(template: Settings) -> Iterator[Settings]:
    """The settings of a copy of a scratch agency, which has been closed."""
    with TemporaryDirectory(prefix="mansard-eval-") as folder, _scratch_database(template, copy=True) as url:
        yield template.model_copy(update={"home": copytree(template.home, Path(folder, "home")), "database_url": url})


@contextmanager
def _scratch_database(settings: Settings, copy: bool = False) -> Iterator[SecretStr | None]:
    """None stands for SQLite, in the home folder."""
    if settings.eval_database_url is None:
        yield None
        return
    original = settings.database_url.get_secret_value() if copy and settings.database_url else None
    with scratch_database(settings.eval_database_url.get_secret_value(), original) as url:
        yield SecretStr(url)
