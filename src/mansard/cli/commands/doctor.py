from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from mansard.cli.console import AsJson, out, print_json

if TYPE_CHECKING:
    from mansard.doctor.findings import Finding

app = typer.Typer()

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "bold red"}


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Check the installation, and say how to fix each fault. It changes nothing."""
    from mansard.doctor.examination import examine

    checks = []
    for name, finding in examine():
        checks.append({"check": name, **asdict(finding)})
        if not as_json:
            _show(name, finding)
    is_sound = all(check["status"] != "failed" for check in checks)
    if as_json:
        print_json({"ok": is_sound, "checks": checks})
    raise typer.Exit(0 if is_sound else 1)


def _show(name: str, finding: "Finding") -> None:
    out.print(f"{finding.status:8}", style=_COLOURS[finding.status], end="")
    out.print(f"{name:10}{finding.detail}", soft_wrap=True)
    if finding.fix:
        out.print(f"{'':18}{finding.fix}", style="cyan", soft_wrap=True)
