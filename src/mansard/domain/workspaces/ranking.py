"""Buildings in order of how well they meet the need."""

from mansard.domain.buildings.results import Verdict, worst
from mansard.domain.workspaces.jobs import check_tools, current_results
from mansard.domain.workspaces.workspace import Result, Standing, Workspace

_BAD_FIRST: tuple[Verdict, ...] = ("fail", "unknown", "warn")


def rank(workspace: Workspace) -> list[Standing]:
    """Of the buildings with a result. A check that did not run counts as unknown, so it never helps a building."""
    wanted = len(check_tools(workspace))
    found = {building: current_results(workspace, workspace.subject(building)) for building in workspace.focus}
    verdicts = {building: _verdicts(results, wanted) for building, results in found.items() if results}
    faults = {building: _faults(verdicts[building], found[building]) for building in verdicts}
    ordered = sorted(faults.values())
    standings = [
        Standing(
            building_id=building,
            rank=ordered.index(faults[building]) + 1,
            verdict=worst(verdicts[building]),
            results={result.tool: result.id for result in found[building]},
        )
        for building in verdicts
    ]
    return sorted(standings, key=lambda standing: standing.rank)


def _verdicts(results: list[Result], wanted: int) -> list[Verdict]:
    missing: list[Verdict] = ["unknown"] * (wanted - len(results))
    return [*(result.verdict for result in results), *missing]


def _faults(verdicts: list[Verdict], results: list[Result]) -> tuple[int, ...]:
    """Fewer separate failures come first, then fewer failed, unknown and warning checks, then such findings."""
    findings = [finding.verdict for result in results for finding in result.findings]
    return (_separate_failures(results), *map(verdicts.count, _BAD_FIRST), *map(findings.count, _BAD_FIRST))


def _separate_failures(results: list[Result]) -> int:
    """A narrow door fails both the route and the door widths, and is still one thing to mend."""
    count = 0
    seen: set[str] = set()
    for result in results:
        if result.verdict == "fail":
            kinds = {finding.code for finding in result.findings if finding.verdict == "fail"}
            count += seen.isdisjoint(kinds)
            seen |= kinds
    return count
