"""Drafts written by code from a digest: the built-in planner's words, and the fallback for a hosted model's."""

from mansard.domain.workspaces.digest import BuildingDigest, CheckDigest, Digest
from mansard.domain.workspaces.rules import WORDING, rules

MOST_DESCRIBED = 15
_MOST_NAMED = 3
_MOST_DETAILS = 3


def described(found: Digest) -> list[BuildingDigest]:
    """The buildings that a closing message must cover: those that a what-if changed, or else the best."""
    return (found.changed or found.buildings)[:MOST_DESCRIBED]


def closing_draft(found: Digest) -> str:
    writer = _Writer(found)
    paragraphs = writer.what_if() if found.changed else writer.comparison()
    if found.what_if and not found.changed:
        paragraphs.insert(0, WORDING.say(found.language, "closing.what_if.nothing"))
    for rollup in found.rollups:
        paragraphs.append("\n".join([f"[{rollup.id}]", *(f"[{finding.id}]" for finding in rollup.findings)]))
    return "\n\n".join(paragraphs)


def note_draft(checks: list[CheckDigest]) -> str:
    return "\n".join(f"{check.title}: [{check.reason}]" for check in checks)


def _is_news(check: CheckDigest, deciding: list[CheckDigest]) -> bool:
    """Two checks often fail on the same narrow door, and passing needs saying only once."""
    if check not in deciding:
        return False
    earlier = deciding[: deciding.index(check)]
    if check.verdict == "pass":
        return not earlier
    told = {finding.kind for other in earlier for finding in other.findings if finding.id == other.reason}
    return not any(finding.id == check.reason and finding.kind in told for finding in check.findings)


class _Writer:
    def __init__(self, found: Digest) -> None:
        self._found = found
        tools = {check.tool for building in found.buildings for check in building.checks}
        self._voice = "fit" if tools <= rules().about_fit else "plain"

    def comparison(self) -> list[str]:
        buildings = described(self._found)
        if len(buildings) < 2:
            return [self._alone(building) for building in buildings]
        entries = [self._entry(place, building) for place, building in enumerate(buildings, start=1)]
        more = [self._say("more_in_table")] if len(self._found.buildings) > len(buildings) else []
        return [self._answer(), *entries, *more]

    def what_if(self) -> list[str]:
        answer = [self._say("what_if.overall", answer=self._answer())] if len(self._found.buildings) > 1 else []
        return [*map(self._before_and_after, described(self._found)), *answer]

    def _answer(self) -> str:
        answer = self._best()
        return self._say("so_far", answer=answer) if self._found.some_unchecked else answer

    def _best(self) -> str:
        buildings = self._found.buildings
        best, last = buildings[0], buildings[-1]
        if best.verdict == "pass":
            leading = [building for building in buildings if building.verdict == "pass"]
        else:
            leading = [building for building in buildings if building.rank == best.rank]
        if len(leading) == len(buildings):
            return self._say(f"{self._voice}.all.{best.verdict}")
        number = "one" if len(leading) == 1 else "several"
        answer = self._say(f"{self._voice}.{number}.{best.verdict}", names=self._names(leading))
        if self._voice == "plain" and last.verdict == "fail" and buildings[-2].rank != last.rank:
            answer += " " + self._say("plain.worst", name=f"[{last.id}]")
        return answer

    def _alone(self, building: BuildingDigest) -> str:
        lines = [self._standing(building), ""]
        for check in building.checks:
            lines.append(f"- {check.title}: [{check.id}]")
            details = [finding for finding in check.findings if finding.verdict != "pass"]
            lines += [f"  - [{finding.id}]" for finding in details[:_MOST_DETAILS]]
        return "\n".join(lines)

    def _entry(self, place: int, building: BuildingDigest) -> str:
        """The best in full; of the others, what decides and what is in doubt."""
        deciding = [check for check in building.checks if check.verdict == building.verdict] or building.checks[:1]
        told = [check for check in building.checks if place == 1 or check.doubtful or _is_news(check, deciding)]
        lines = [f"{place}. {self._standing(building)}"]
        lines += [f"   - {check.title}: [{check.reason}]" for check in told]
        for verdict in ("fail", "warn", "pass"):
            if titles := [check.title for check in building.checks if check.verdict == verdict and check not in told]:
                lines.append("   - " + self._say(f"others.{verdict}", checks=self._join(titles)))
        return "\n".join(lines)

    def _before_and_after(self, building: BuildingDigest) -> str:
        lines = [self._standing(building), *(f"- [{edit}]" for edit in building.edits)]
        for check in building.checks:
            if check.before is None:
                lines.append(f"- {check.title}: [{check.reason}]")
            elif check.before.same:
                lines.append("- " + self._say("what_if.same", check=check.title, reason=f"[{check.reason}]"))
            else:
                before, after = (self._say(f"verdicts.{one.verdict}") for one in (check.before, check))
                lines.append(f"- {check.title}")
                lines.append("  - " + self._say("what_if.before", verdict=before, result=f"[{check.before.id}]"))
                lines.append("  - " + self._say("what_if.after", verdict=after, result=f"[{check.id}]"))
        return "\n".join(lines)

    def _standing(self, building: BuildingDigest) -> str:
        is_open = not building.complete and building.verdict != "fail"
        key = "incomplete" if is_open else f"{self._voice}.standing.{building.verdict}"
        return self._say(key, name=f"[{building.id}]")

    def _names(self, buildings: list[BuildingDigest]) -> str:
        names = [f"[{building.id}]" for building in buildings]
        return self._join(names if len(names) <= _MOST_NAMED + 1 else [*names[:_MOST_NAMED], self._say("others.more")])

    def _join(self, items: list[str]) -> str:
        return WORDING.join(self._found.language, items)

    def _say(self, key: str, **values: str) -> str:
        return WORDING.say(self._found.language, f"closing.{key}", **values)
