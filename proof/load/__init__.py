"""Load on one worker: a crowd, more than it can take, heavy work beside `/healthz`, and memory over many turns."""

from proof.load import crowd, heavy, memory, overload
from proof.rig.postgres import databases
from proof.rig.report import Report, Scale


def run(scale: Scale, report: Report) -> None:
    for database, settings in databases():
        crowd.run(scale, report, database, settings)
    overload.run(scale, report)
    heavy.run(scale, report)
    memory.run(scale, report)
