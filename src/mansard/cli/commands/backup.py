from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mansard.cli.console import AsJson, err, out, print_json
from mansard.errors import BadInputError

if TYPE_CHECKING:
    from mansard.backup.archive import Manifest

app = typer.Typer()

_KEPT_AS_FILES = ("skills", "rates.yaml")


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or a folder for one named by the time.")] = Path(),
    as_json: AsJson = False,
) -> None:
    """Save the whole database to one file. The server can keep running."""
    from mansard.backup.save import back_up
    from mansard.inference.progress import progress_bars
    from mansard.settings import load_settings

    settings = load_settings()
    file = _destination(file)
    with progress_bars() as progress:
        manifest = back_up(settings, file, progress)
    for name in _KEPT_AS_FILES:
        if (settings.home / name).exists():
            err.print(f"{settings.home / name} is not in the database. Copy it yourself.", soft_wrap=True)
    _report("Saved {rows} to {file}", file, manifest, as_json)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup of either database.")],
    replace: Annotated[bool, typer.Option("--replace", help="Erase what the database holds now.")] = False,
    as_json: AsJson = False,
) -> None:
    """Load a backup into the database that the settings name. Stop the server first."""
    from mansard.backup.restore import restore
    from mansard.inference.progress import progress_bars
    from mansard.settings import load_settings

    with progress_bars() as progress:
        manifest = restore(load_settings(), file, replace, progress)
    _report("Restored {rows}, as they were on {made:%Y-%m-%d at %H:%M} UTC", file, manifest, as_json)


def _destination(path: Path) -> Path:
    """A new name with no extension is a folder. As a file, each night's backup would replace the one before."""
    if not path.suffix and not path.exists():
        try:
            path.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise BadInputError(f"Cannot make the folder {path}: {error.strerror}") from error
    return path / f"mansard-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip" if path.is_dir() else path


def _report(sentence: str, file: Path, manifest: "Manifest", as_json: bool) -> None:
    tables = {name: listed.rows for name, listed in manifest.tables.items()}
    rows = sum(tables.values())
    if as_json:
        about = manifest.model_dump(exclude={"tables"})
        print_json({"file": file.absolute(), "bytes": file.stat().st_size, **about, "rows": rows, "tables": tables})
    else:
        counted = "1 row" if rows == 1 else f"{rows:,} rows"
        out.print(sentence.format(rows=counted, file=file, made=manifest.created_at), soft_wrap=True)
