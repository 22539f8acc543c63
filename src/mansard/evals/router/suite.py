"""Each case is {id, text, tools, may, cannot}: the tools needed, those that do no harm, and whether a need is unmet."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from mansard.domain.inquiries import intents
from mansard.domain.needs import Route, ToolId, personas, route
from mansard.evals.harness import Case, Options, load_cases, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.inference.encoders import ENCODER, Embedder
from mansard.inference.progress import progress_bars
from mansard.inference.store import ModelStore
from mansard.language.detect import detect_language
from mansard.settings import Settings

CASES = Path(__file__).with_name("cases")
_TARGET = 0.9


class Sentence(Case):
    text: str
    tools: list[ToolId] = Field(default_factory=list)
    may: list[ToolId] = Field(default_factory=list)
    cannot: bool = False


def run(settings: Settings, options: Options) -> Report:
    embedder = None if settings.retrieval == "lexical" else local_embedder(settings)
    return score(load_sentences(options.data or CASES), options, embedder)


def load_sentences(path: Path) -> list[Sentence]:
    files = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    return [sentence for file in files for sentence in load_cases(file, Sentence)]


def local_embedder(settings: Settings) -> Embedder:
    with progress_bars() as progress:
        folder = ModelStore(settings.cache).fetch(settings.embedding_model, ENCODER, progress)
    return Embedder(folder, settings.inference_threads)


def score(sentences: Sequence[Sentence], options: Options, embedder: intents.Embedder | None) -> Report:
    routed: list[tuple[Sentence, Route]] = []

    def attempt(sentence: Sentence) -> CaseResult:
        found = route(sentence.text, detect_language(sentence.text), embedder)
        routed.append((sentence, found))
        trace = {"text": sentence.text, **found.model_dump()}
        return CaseResult(id=sentence.id, failures=faults(sentence, found), trace=trace)

    results = run_cases(sentences, options, attempt)
    with_tools = {sentence.id for sentence in sentences if sentence.tools}
    picked = [result.passed for result in results if result.id in with_tools]
    declined = [result.passed for result in results if result.id not in with_tools]
    mixed = [bool(found.cannot) for sentence, found in routed if sentence.tools and sentence.cannot]
    needless = [bool(found.cannot) for sentence, found in routed if sentence.tools and not sentence.cannot]
    metrics = [
        Metric(name="needed tools picked", value=share(sum(picked), len(picked)), at_least=_TARGET),
        Metric(name="unmet needs declined", value=share(sum(declined), len(declined)), at_least=_TARGET),
        Metric(name="unmet need named beside a met one", value=share(sum(mixed), len(mixed))),
        Metric(name="declined something needlessly", value=share(sum(needless), len(needless))),
    ]
    how = "with" if embedder else "without"
    note = f"{len(picked)} sentences that need tools and {len(declined)} that no tool meets, {how} the embedder."
    return Report(suite="router", model="builtin", metrics=metrics, cases=results, notes=[note])


def faults(sentence: Sentence, found: Route) -> list[str]:
    """The persona's own tools do no harm beside a needed one. Where none is needed, any tool is a fault."""
    harmless = [*sentence.tools, *sentence.may, *(personas()[found.persona].tools if found.persona else ())]
    failures = [f"{tool} is missing" for tool in sentence.tools if tool not in found.tool_ids]
    failures += [f"{tool} is unrelated" for tool in found.tool_ids if not sentence.tools or tool not in harmless]
    if not sentence.tools and not found.cannot:
        failures.append("It does not say what it cannot do")
    return failures
