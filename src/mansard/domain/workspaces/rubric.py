"""What a closing message must do. Each fault is worded for the model that has one chance to mend it."""

from mansard.domain.workspaces.citing import cited, faults_of
from mansard.domain.workspaces.digest import BuildingDigest, CheckDigest, digest
from mansard.domain.workspaces.summary import described
from mansard.domain.workspaces.workspace import Workspace

LONGEST_DRAFT = 12_000


def grade(workspace: Workspace, draft: str) -> list[str]:
    if not draft.strip():
        return ["The message is empty."]
    if len(draft) > LONGEST_DRAFT:
        return ["The message is too long."]
    found, names = digest(workspace), cited(draft)
    buildings, faults = described(found), faults_of(workspace, draft)
    if not found.changed:
        faults += _answers_first(buildings, names)
    for building in buildings:
        faults += _rests_on_findings(building, names)
    untold = [rollup.id for rollup in found.rollups if rollup.id not in _results(names)]
    return [*faults, *(f"Report the city's ranking, [{rollup}]." for rollup in untold)]


def _answers_first(buildings: list[BuildingDigest], names: list[str]) -> list[str]:
    """A question such as "which is worst?" is answered from the other end."""
    ranks = {building.id: building.rank for building in buildings}
    first = next((ranks[name] for name in names if name in ranks), None)
    if first is None or first in (buildings[0].rank, buildings[-1].rank):
        return []
    return [f"Answer the need first: [{buildings[0].id}] ranks best, and [{buildings[-1].id}] worst."]


def _rests_on_findings(building: BuildingDigest, names: list[str]) -> list[str]:
    faults = [] if building.id in names else [f"Say how [{building.id}] did."]
    deciding = [check for check in building.checks if check.verdict == building.verdict] or building.checks
    if not any(_cites(check, names) for check in deciding):
        faults.append(f"Say why [{building.id}] is rated {building.verdict}, by citing [{deciding[0].reason}].")
    for check in building.checks:
        if check.doubtful and not _cites(check, names):
            faults.append(f"Name what is unknown or unsure of [{building.id}], by citing [{check.reason}].")
    changed = [check for check in building.checks if check.before and not check.before.same]
    if changed and not any(check.before and check.before.id in _results(names) for check in changed):
        faults.append(f"Show [{building.id}] before and after the what-if, by citing a check's `before` too.")
    return faults


def _cites(check: CheckDigest, names: list[str]) -> bool:
    """A passing finding of a failed check would mislead, so it does not count."""
    telling = [finding.id for finding in check.findings if finding.verdict == check.verdict]
    return not {check.id, *telling}.isdisjoint(names)


def _results(names: list[str]) -> set[str]:
    return {name.partition(".")[0] for name in names}
