"""The `mansard` command. Command modules import their work late, so that help is instant."""

import logging
import pkgutil
import sys
from importlib import import_module

import typer

from mansard import garbage
from mansard.cli import commands
from mansard.errors import MansardError

app = typer.Typer(
    help="Agents for a property agency, working on one record.",
    epilog="To try it: mansard serve --demo. For a command's options: mansard COMMAND --help.",
    # Typer's boxed help shows a flag as if it took a value, and is slower to load.
    rich_markup_mode=None,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _found in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{_found.name}").app)


def main() -> None:
    garbage.starting()
    try:
        app(prog_name="mansard")
    except MansardError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        from mansard.storage.outages import outage_behind

        if (outage := outage_behind(error)) is None:
            # Through the log, which hides the secrets that an exception's text may hold.
            logging.getLogger(__name__).exception("The command failed")
            sys.exit(1)
        print(f"Error: {outage}", file=sys.stderr)
        sys.exit(2)
