"""Bad input: no request is answered with a 500, the parsers keep their properties, and every limit refuses quickly."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from proof.input.fuzzing import Fuzzing, plan_calls, report_outcome
from proof.input.limits import prove_limits
from proof.input.operations import read_schema
from proof.input.properties import prove_properties
from proof.input.target import Target, fenced_server
from proof.rig.postgres import own_postgres
from proof.rig.report import Report, Scale


def run(scale: Scale, report: Report) -> None:
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        starting = threads.submit(_on_postgres, stack.enter_context(ExitStack()))
        sqlite = stack.enter_context(fenced_server({}))
        plan = plan_calls(read_schema(sqlite.client), scale)
        targets = {"SQLite": sqlite, "PostgreSQL": starting.result()}
        report.progress(f"Sending {sum(map(len, plan.values())):,} requests to {len(plan)} operations on each database")
        runs = {name: threads.submit(Fuzzing(target).run, plan) for name, target in targets.items()}
        report_outcome(report, "SQLite", plan, runs["SQLite"].result())
        if scale.short:
            prove_limits(sqlite, scale, report)
        report_outcome(report, "PostgreSQL", plan, runs["PostgreSQL"].result())
    if not scale.short:
        # Alone, since here the times count, and on a new record, since here the counts are filled.
        with fenced_server({}) as fresh:
            prove_limits(fresh, scale, report)
    prove_properties(scale, report)


def _on_postgres(stack: ExitStack) -> Target:
    cluster = stack.enter_context(own_postgres())
    return stack.enter_context(fenced_server({"MANSARD_DATABASE_URL": cluster.new_database()}))
