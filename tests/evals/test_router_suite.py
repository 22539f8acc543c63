import pytest

from mansard.domain.needs import route
from mansard.domain.needs.meaning import load_model
from mansard.errors import BadInputError
from mansard.evals.harness import Options, run_suite
from mansard.evals.router.examples import load_clauses, load_messages
from mansard.evals.router.suite import CASES, load_sentences, local_embedder
from mansard.evals.router.training import digest
from mansard.settings import Settings, load_settings


def run(tmp_path, cases=None):
    data = None
    if cases:
        data = tmp_path / "cases.yaml"
        data.write_text(cases)
    return run_suite("router", Settings(home=tmp_path, retrieval="lexical"), Options(data=data))


def test_the_router_meets_its_targets_without_the_embedder(tmp_path):
    report = run(tmp_path)
    assert report.passed, report.markdown()


def test_each_kind_of_fault_fails_its_case(tmp_path):
    report = run(
        tmp_path,
        """
        - {id: right, text: I use a wheelchair, tools: [door_widths]}
        - {id: missing, text: Is it noisy, tools: [door_widths]}
        - {id: unrelated, text: "How wide are the doors? How many rooms?", tools: [door_widths]}
        - {id: harmless, text: "How wide are the doors? How many rooms?", tools: [door_widths], may: [room_census]}
        - {id: declined, text: Is it noisy, tools: [], cannot: true}
        - {id: ran, text: I use a wheelchair, tools: [], cannot: true}
        """,
    )
    assert [case.id for case in report.cases if not case.passed] == ["missing", "unrelated", "ran"]
    assert [metric.value for metric in report.metrics[:2]] == [0.5, 0.5]


def test_a_misspelt_tool_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="tools"):
        run(tmp_path, "- {id: a, text: b, tools: [door_width]}")


def test_the_weights_are_those_of_the_examples():
    assert load_model().trained_on == digest(), "Run `python -m mansard.evals.router`"


def test_no_case_is_an_example():
    examples = {example.text.casefold().strip("?.") for example in [*load_clauses(), *load_messages()]}
    assert [case.id for case in load_sentences(CASES) if case.text.casefold().strip("?.") in examples] == []


@pytest.mark.models
def test_the_embedder_finds_a_need_in_words_that_no_list_holds():
    embedder = local_embedder(load_settings())
    text = "Wenn der Fernseher schmort, wann wird die Luft im Schlafzimmer giftig?"
    assert route(text, "de", embedder).tool_ids == ["smoke_simulation"]
