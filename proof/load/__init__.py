"""Load on one worker: a crowd, more than it can take, heavy work beside `/healthz`, and memory over many turns."""

from proof.load import crowd, heavy, memory, overload
from proof.load.stage import WITH_LOCAL_MODELS, staged
from proof.rig.postgres import databases
from proof.rig.report import Report, Scale

# The full form changes no setting. The short one needs no download, fills up sooner, and waits for a slow machine.
_SHORT_FORM = {
    "MANSARD_MAX_TURNS": "12",
    "MANSARD_MAX_HEAVY_JOBS": "5",
    "MANSARD_MAX_STREAMS": "3",
    "MANSARD_MODEL_TIMEOUT": "600",
    "MANSARD_TURN_TIMEOUT": "600",
    "MANSARD_DATABASE_TIMEOUT": "120",
}


def run(scale: Scale, report: Report) -> None:
    settings, latency = scale.pick(full=(WITH_LOCAL_MODELS, 1.0), short=(_SHORT_FORM, 0.05))
    for database, its_settings in databases():
        with staged(report, settings | its_settings, latency) as stage:
            crowd.run(scale, stage, database)
            if database == "SQLite":
                overload.run(scale, stage)
                heavy.run(scale, stage)
    if not scale.short:
        memory.run(scale, report)
