"""The package's functions, classes and methods whose names have no leading underscore, with their parameters.

A name is looked up by importing it, so one that has moved is no break while its old module still offers it.
"""

import inspect
import pkgutil
from functools import cached_property
from importlib import import_module
from pathlib import Path

import mansard

RECORD = Path(__file__).with_name("snapshots") / "python.txt"
_NOT_FOR_IMPORT = (".__main__", ".migrations")
_BY_POSITION = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def current():
    """Lines such as `mansard.a.b:Class.method(self, text, *, limit=None)`, with every default written as None."""
    names = (found.name for found in pkgutil.walk_packages(mansard.__path__, "mansard."))
    modules = [import_module(name) for name in names if not any(part in name for part in _NOT_FOR_IMPORT)]
    return sorted(line for module in modules for line in _lines(module))


def recorded():
    return RECORD.read_text("utf-8").splitlines()


def record():
    """Lines are only added, since a name that has moved is found in its old module but not listed there."""
    lines = {*current(), *(recorded() if RECORD.exists() else ())}
    RECORD.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")


def breaks(lines):
    found = []
    for line in lines:
        name, bracket, parameters = line.partition("(")
        try:
            now = pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            found.append(f"{name} is gone")
            continue
        if bracket and not accepts_every_call(_signature_of(parameters.removesuffix(")")), inspect.signature(now)):
            found.append(f"{name} took ({parameters}")
    return found


def accepts_every_call(old, new):
    named = [one for one in old.parameters.values() if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    placed = [one.name for one in named if one.kind in _BY_POSITION]
    if placed != [one.name for one in new.parameters.values() if one.kind in _BY_POSITION][: len(placed)]:
        return False
    open_ends = [{one.kind for one in each.parameters.values()} for each in (old, new)]
    if (open_ends[0] - open_ends[1]) & {inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD}:
        return False
    try:
        for given in (named, [one for one in named if one.default is one.empty]):
            only_placed = [one for one in given if one.kind == one.POSITIONAL_ONLY]
            new.bind(*only_placed, **{one.name: one for one in given if one not in only_placed})
    except TypeError:
        return False
    return True


def _lines(module):
    for name, value in _public(module):
        is_own = getattr(value, "__module__", None) == module.__name__ or name in getattr(module, "__all__", ())
        if is_own and (inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))):
            yield f"{module.__name__}:{name}{_parameters(value)}"
            if inspect.isclass(value):
                yield from (f"{module.__name__}:{name}.{member}" for member in _members(value))


def _members(cls):
    for name, member in _public(cls):
        if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            yield f"{name}{_parameters(getattr(cls, name))}"
        elif isinstance(member, property | cached_property):
            yield name


def _public(holder):
    # Pydantic writes `model_post_init` into some models.
    return [(name, value) for name, value in vars(holder).items() if not name.startswith(("_", "model_post_init"))]


def _parameters(value):
    """None for a class that a library constructs, since its parameters change with that library."""
    if inspect.isclass(value) and not _is_constructed_here(value):
        return ""
    plain = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else None)
        for one in inspect.signature(value).parameters.values()
    ]
    return str(inspect.Signature(plain))


def _is_constructed_here(cls):
    foreign = {base.__name__ for base in cls.__mro__ if not base.__module__.startswith("mansard.")}
    return foreign <= {"object", "Generic", "ABC", "BaseModel", "tuple"}


def _signature_of(parameters):
    return inspect.signature(eval(f"lambda {parameters}: None"))


if __name__ == "__main__":
    record()
