"""Temperature rise and layer height against measurement. The plain tests are held to the targets."""

from mansard.errors import BadInputError
from mansard.evals.harness import Options, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.evals.smoke.steckler import RoomFire, load_fires
from mansard.settings import Settings

RISE_TOLERANCE = 0.25
HEIGHT_TOLERANCE_M = 0.35


def run(settings: Settings, options: Options) -> Report:
    if not options.data:
        raise BadInputError("The smoke suite needs measurements. Give --data a folder that holds steckler.csv")
    fires = load_fires(options.data)
    central = [fire for fire in fires if fire.central]
    results = run_cases(central, options, _attempt)
    plain = {fire.id for fire in fires if fire.plain}
    metrics = [
        *_metrics("plain tests", [result for result in results if result.id in plain], gated=True),
        *_metrics("windows and raised burners", [result for result in results if result.id not in plain], gated=False),
    ]
    notes = [f"{len(fires) - len(central)} tests with the burner off the room's centre were left out."]
    return Report(suite="smoke", model="no model", metrics=metrics, cases=results, notes=notes)


def _attempt(fire: RoomFire) -> CaseResult:
    predicted = fire.predict()
    rise_error = (predicted.upper_layer_c - fire.upper_layer_c) / (fire.upper_layer_c - fire.ambient_c)
    height_error = predicted.layer_height_m - fire.half_rise_height_m
    result = CaseResult(id=fire.id, trace={**vars(predicted), "rise_error": rise_error, "height_error_m": height_error})
    if not abs(rise_error) <= RISE_TOLERANCE:
        result.failures.append(f"The temperature rise is off by {rise_error:+.0%}")
    if not abs(height_error) <= HEIGHT_TOLERANCE_M:
        result.failures.append(f"The layer's height is off by {height_error:+.2f} m")
    return result


def _metrics(group: str, results: list[CaseResult], gated: bool) -> list[Metric]:
    traces = [result.trace for result in results if result.trace]
    rise = max((abs(trace["rise_error"]) for trace in traces), default=None)
    height = max((abs(trace["height_error_m"]) for trace in traces), default=None)
    passed = share(sum(result.passed for result in results), len(results))
    return [
        Metric(name=group, value=len(results), unit="count"),
        Metric(name=f"{group}: within both limits", value=passed, at_least=1 if gated else None),
        Metric(name=f"{group}: worst error of temperature rise", value=rise, at_most=RISE_TOLERANCE if gated else None),
        Metric(
            name=f"{group}: worst error of layer height",
            value=height,
            unit="metres",
            at_most=HEIGHT_TOLERANCE_M if gated else None,
        ),
    ]
