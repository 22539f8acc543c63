"""A client that hangs up, a server that dies under a stream, and a provider that never answers."""

from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from proof.faults.client import Answer, Client
from proof.faults.desk import MODEL_SAYS, Request, serving, turns_of_each_agent
from proof.rig.events import events_in
from proof.rig.model import StandIn
from proof.rig.report import Report, Scale
from proof.rig.waiting import wait_until

_TARGET_SECONDS = 10
# No value stands for the default.
_USUAL_LEASE = {"MANSARD_LEASE": ""}
_TIMED_OUT = "did not answer within"


def run(model: StandIn, scale: Scale, report: Report) -> None:
    with serving(model.settings | scale.pick(full=_USUAL_LEASE, short={})) as client:
        _dropped(client, model, report)
        _orphaned(client, model, report)
    with serving(model.settings | {"MANSARD_MODEL_TIMEOUT": "1", "MANSARD_MODEL_RETRIES": "0"}) as client:
        _hanging(client, model, report)


def _dropped(client: Client, model: StandIn, report: Report) -> None:
    plain, keyed = (Request("/inquiries", {"inquiry": "Hello"}) for _ in range(2))
    calls = model.requests
    turn_id = _hang_up(client, model, plain, {})
    _hang_up(client, model, keyed, {"Idempotency-Key": keyed.key})
    model.hangs = False
    whole, rest = (
        events_in(client.http.get(f"/api/turns/{turn_id}/events", headers={"Last-Event-ID": seen}).text)
        for seen in "01"
    )
    resumes = rest == whole[1:] and rest[-1].data.get("reply") == MODEL_SAYS
    report.check("Dropped stream: it resumes after the last event seen", resumes)
    repeated = client.write(keyed.path, keyed.body, keyed.key)["reply"] == MODEL_SAYS
    report.check("Dropped stream: a retry gets the first turn's reply", repeated and model.requests == calls + 2)


def _orphaned(client: Client, model: StandIn, report: Report) -> None:
    turn_id = _hang_up(client, model, Request("/inquiries", {"inquiry": "Hello"}), {})
    client.server.kill()
    killed, model.hangs = monotonic(), False
    client.server.start()
    ended = Answer.of(client.http.get(f"{client.server.url}/api/turns/{turn_id}/events"))
    seconds = monotonic() - killed
    report.check("Dead process: its turn's stream ends with the cause", ended.refuses(503, "stopped"), str(ended))
    met = seconds < _TARGET_SECONDS
    report.target(
        "Dead process: its turn's stream ends", f"after {seconds:.1f} s", target=f"{_TARGET_SECONDS} s", met=met
    )


def _hang_up(client: Client, model: StandIn, request: Request, headers: dict[str, str]) -> str:
    """Leaves a turn waiting for the model, and gives its id."""
    calls, model.hangs = model.requests, True
    with client.http.stream("POST", request.path, json=request.body, headers=headers) as response:
        wait_until(lambda: model.requests > calls, "the turn to call the model")
        return response.headers["X-Turn-Id"]


def _hanging(client: Client, model: StandIn, report: Report) -> None:
    requests, model.hangs = turns_of_each_agent(client), True
    with ThreadPoolExecutor(len(requests)) as pool:
        inquiry, intake, market, investigator = pool.map(
            lambda one: client.try_to(one.path, one.body, one.key), requests.values()
        )
    model.hangs = False
    handed_over = inquiry.data.get("outcome") == "timeout" and len(inquiry.data["handoffs"]) == 1
    report.check("Hanging provider: an inquiry goes to a person", handed_over, inquiry.data.get("reply", str(inquiry)))
    report.check(
        "Hanging provider: a broker is told", "send it again" in str(intake.data), intake.data.get("reply", "")
    )
    report.check("Hanging provider: an analyst is told why", market.refuses(502, _TIMED_OUT), str(market))
    report.check("Hanging provider: an investigation says why", _TIMED_OUT in investigator.data.get("message", ""))
    again = requests["market"]
    recovered = client.write(again.path, again.body, again.key)["output"] == MODEL_SAYS
    report.check("Hanging provider: the same process recovers", recovered)
