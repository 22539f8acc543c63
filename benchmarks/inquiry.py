"""A warm inquiry over HTTP on loopback, beside an empty request, and the server's peak memory (Linux).

The server runs with the built-in planner and the retrieval mode of MANSARD_RETRIEVAL.
"""

import os
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from mansard.evals import inquiry
from mansard.evals.harness import load_cases
from mansard.evals.inquiry.cases import InquiryCase
from mansard.settings import Settings

TARGET_MS, TARGET_MB = 300, 1000
READY_WITHIN_SECONDS = 900


def wait_for_models(client: httpx.Client, mode: str) -> None:
    deadline = time.monotonic() + READY_WITHIN_SECONDS
    while client.get("/health").json()["retrieval"] != mode:
        if time.monotonic() > deadline:
            sys.exit(f"Retrieval did not reach {mode} mode. Run `mansard index` first.")
        time.sleep(0.5)


def milliseconds(client: httpx.Client, method: str, path: str, body: object = None) -> float:
    start = time.perf_counter()
    response = client.request(method, path, json=body).raise_for_status()
    if body and "event: result" not in response.text:
        sys.exit(f"No result for {body}")
    return (time.perf_counter() - start) * 1000


def peak_megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def main() -> None:
    cases = load_cases(Path(inquiry.__file__).with_name("cases.yaml"), InquiryCase)
    bodies = [case.model_dump(include={"inquiry", "listing_id", "history"}) for case in cases if not case.before]
    key, mode = secrets.token_urlsafe(), Settings().retrieval
    with tempfile.TemporaryDirectory() as home:
        own = {"MANSARD_HOME": home, "MANSARD_API_KEY": key, "MANSARD_INQUIRY_MODEL": "builtin"}
        inherited = {name: value for name, value in os.environ.items() if name != "MANSARD_DATABASE_URL"}
        command = [sys.executable, "-m", "mansard", "serve", "--demo", "--port", "0"]
        # Run apart from any .env, so that no real database is written to.
        with subprocess.Popen(command, env=inherited | own, cwd=home, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().split()[-1]
                with httpx.Client(base_url=url, headers={"X-API-Key": key}, timeout=120, trust_env=False) as client:
                    wait_for_models(client, mode)
                    first = [milliseconds(client, "POST", "/inquiries", body) for body in bodies]
                    warm = [milliseconds(client, "POST", "/inquiries", body) for body in bodies]
                    empty = [milliseconds(client, "GET", "/healthz") for _ in bodies]
                memory = peak_megabytes(server.pid)
            finally:
                server.terminate()
    median, p95 = statistics.median(warm), statistics.quantiles(warm, n=20)[-1]
    print(f"{len(bodies)} inquiries, retrieval {mode}")
    print(f"first pass: median {statistics.median(first):.0f} ms")
    print(f"warm: median {median:.0f} ms (target {TARGET_MS}), p95 {p95:.0f} ms")
    print(f"baseline, GET /healthz: median {statistics.median(empty):.1f} ms")
    print(f"server's peak memory: {memory:.0f} MB (target {TARGET_MB})")
    sys.exit(median >= TARGET_MS or memory >= TARGET_MB)


if __name__ == "__main__":
    main()
