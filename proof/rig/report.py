"""What a proof found, shown as it goes and as a table at the end."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeVar

from rich.console import Console
from rich.table import Table
from rich.text import Text

console = Console(highlight=False)

Size = TypeVar("Size")
Verdict = Literal["ok", "FAILED", "MISSED", "skipped", ""]
_STYLES = {"ok": "green", "FAILED": "bold red", "MISSED": "bold red", "skipped": "yellow", "": ""}


@dataclass(frozen=True)
class Scale:
    short: bool
    seed: int = 1

    def pick(self, *, full: Size, short: Size) -> Size:
        return short if self.short else full


@dataclass(frozen=True)
class Finding:
    subject: str
    measured: str
    baseline: str = ""
    target: str = ""
    verdict: Verdict = ""


@dataclass
class Report:
    name: str
    scale: Scale
    findings: list[Finding] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def failed(self) -> bool:
        return any(finding.verdict in ("FAILED", "MISSED") for finding in self.findings)

    def check(self, subject: str, holds: bool, measured: str = "") -> None:
        """A matter of correctness, which fails at any scale."""
        self.add(Finding(subject, measured, verdict="ok" if holds else "FAILED"))

    def target(self, subject: str, measured: str, *, target: str, met: bool, baseline: str = "") -> None:
        """A time or an amount of memory. These depend on the machine, so the short form only shows them."""
        verdict: Verdict = "" if self.scale.short else "ok" if met else "MISSED"
        self.add(Finding(subject, measured, baseline, target, verdict))

    def note(self, subject: str, measured: str) -> None:
        self.add(Finding(subject, measured))

    def skip(self, subject: str, reason: str) -> None:
        self.add(Finding(subject, reason, verdict="skipped"))

    def add(self, finding: Finding) -> None:
        self.findings.append(finding)
        mark = Text(f"{finding.verdict:8}", _STYLES[finding.verdict])
        console.print(mark + ": ".join(filter(None, (finding.subject, finding.measured))), soft_wrap=True)

    def progress(self, doing: str) -> None:
        console.print(Text(f"{'':8}{doing}", "dim"), soft_wrap=True)

    def table(self) -> Table:
        title = f"{self.name}, {self.scale.pick(full='full size', short='short form')}, {self.seconds:.0f} s"
        table = Table("", "Measured", "Baseline", "Target", "", title=title, title_justify="left")
        for finding in self.findings:
            cells = (finding.subject, finding.measured, finding.baseline, finding.target)
            table.add_row(*map(Text, cells), Text(finding.verdict, _STYLES[finding.verdict]))
        return table

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"failed": self.failed}
