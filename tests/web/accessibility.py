"""axe-core at WCAG 2.2 AA. Use it as `assert violations(page) == []`."""

from importlib.resources import files

_AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Colours are measured as they end up, not half way through a fade.
_RUN = """async (tags) => {
  const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(ending.map((one) => one.finished));
  return (await axe.run({ runOnly: tags, iframes: false, preload: false, resultTypes: ["violations"] })).violations;
}"""


def violations(page):
    """One line per faulty element, in the page as it stands and in each of its frames."""
    found = []
    for frame in page.frames:
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(_AXE)
        for rule in frame.evaluate(_RUN, _TAGS):
            found += [f"{rule['id']} at {node['target']}: {node['failureSummary']}" for node in rule["nodes"]]
    return found
