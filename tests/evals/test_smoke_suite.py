"""The suite's scoring, on an invented test."""

import pytest

from mansard.errors import BadInputError
from mansard.evals.harness import Options, run_suite
from mansard.evals.smoke import steckler
from mansard.settings import Settings

TEST = {
    "test": "1",
    "room_width_m": 3,
    "room_depth_m": 3,
    "room_height_m": 2.4,
    "opening": "door",
    "opening_width_m": 0.8,
    "opening_height_m": 2,
    "sill_m": 0,
    "hrr_kw": 60,
    "burner_location": "center",
    "burner_height_m": 0,
    "ambient_c": 20,
    "upper_layer_c": 85,
    "half_rise_height_m": 1.1,
}


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.setattr(steckler, "_STEADY_AFTER_S", 100)

    def score(**changes):
        rows = [TEST, (TEST | changes).values(), (TEST | {"test": "2", "burner_location": "back_wall"}).values()]
        (tmp_path / "steckler.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
        return run_suite("smoke", Settings(home=tmp_path), Options(data=tmp_path))

    return score


def test_a_close_prediction_passes_and_a_burner_by_the_wall_is_left_out(score):
    report = score()
    assert report.passed
    assert [case.id for case in report.cases] == ["1"]


@pytest.mark.parametrize("changes", [{"upper_layer_c": 160}, {"half_rise_height_m": 1.8}])
def test_either_miss_fails_the_suite(score, changes):
    assert not score(**changes).passed


def test_a_bad_cell_is_named(score):
    with pytest.raises(BadInputError, match="line 2: hrr_kw"):
        score(hrr_kw="many")


def test_it_asks_for_measurements(tmp_path):
    with pytest.raises(BadInputError, match="--data"):
        run_suite("smoke", Settings(home=tmp_path), Options())
