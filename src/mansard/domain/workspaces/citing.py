"""A draft names things by id, as in `[B2]`, `[R3]` and `[R3.1]`. Code puts their words and figures in."""

import re

from mansard.domain.workspaces.digest import has_low_reliability
from mansard.domain.workspaces.rules import WORDING
from mansard.domain.workspaces.workspace import Workspace
from mansard.language.area import find_areas
from mansard.language.length import find_lengths

_ID = r"(B\d{1,4}|R\d{1,5}(?:\.\d{1,4})?)"
_CITATION = re.compile(rf"\[{_ID}\]")
# A finding brings its own full stop.
_WITH_STOP = re.compile(rf"\[{_ID}\](\.?)")
_LIST_NUMBER = re.compile(r"^\s*\d{1,3}[.)] ", re.MULTILINE)
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


def cited(draft: str) -> list[str]:
    return list(dict.fromkeys(_CITATION.findall(draft)))


def render(workspace: Workspace, draft: str) -> str:
    def spell_out(citation: re.Match[str]) -> str:
        words = _words_for(workspace, citation[1]) or ""
        return words if words.endswith(".") else words + citation[2]

    return _WITH_STOP.sub(spell_out, draft)


def faults_of(workspace: Workspace, draft: str) -> list[str]:
    """Why a model's text may not be shown: it cites what does not exist, or holds a figure of its own."""
    faults = [f"[{name}] does not exist." for name in cited(draft) if _words_for(workspace, name) is None]
    if figures := _own_figures(workspace, draft):
        faults.append(f"Write no figure yourself ({', '.join(figures)}). Cite a finding in its own brackets instead.")
    return faults


def _own_figures(workspace: Workspace, draft: str) -> list[str]:
    """Those that the person did not write either."""
    text = _LIST_NUMBER.sub("", _CITATION.sub(" ", draft))
    for subject in workspace.buildings:
        text = text.replace(subject.name, " ")
    theirs = " ".join(message.text for message in workspace.messages if message.role == "person")
    their_sizes = {length.metres for length in find_lengths(theirs)}, {area.m2 for area in find_areas(theirs)}
    # Sizes are read as well as digits, since "eighty centimetres" has none.
    figures = [text[size.start : size.end] for size in find_lengths(text) if size.metres not in their_sizes[0]]
    figures += [text[size.start : size.end] for size in find_areas(text) if size.m2 not in their_sizes[1]]
    figures += [digits for digits in _DIGITS.findall(text) if digits not in _DIGITS.findall(theirs)]
    return list(dict.fromkeys(figures))


def _words_for(workspace: Workspace, name: str) -> str | None:
    language = workspace.language
    if subject := workspace.behind(name):
        return WORDING.say(language, "in_what_if", name=subject.name) if subject.branch else subject.name
    result_id, _, number = name.partition(".")
    result = workspace.result(result_id)
    if result is None or (number and not 1 <= int(number) <= len(result.findings)):
        return None
    if number:
        finding = result.findings[int(number) - 1]
        words, is_low = finding.text, finding.reliability == "low" and finding.verdict != "unknown"
    else:
        words, is_low = result.summary.strip(), has_low_reliability(result)
    return WORDING.say(language, "low_reliability", words=words) if is_low else words
