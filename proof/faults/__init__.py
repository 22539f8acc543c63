"""Crashes, outages and shutdowns lose nothing, double nothing, and are explained to whoever is waiting."""

from proof.faults import disk, kills, restart, stopping, streams
from proof.faults.desk import MODEL_SAYS
from proof.rig.model import says, stand_in
from proof.rig.postgres import own_postgres
from proof.rig.report import Report, Scale


def run(scale: Scale, report: Report) -> None:
    with own_postgres() as cluster, stand_in(lambda _: says(MODEL_SAYS)) as model:
        kills.run("SQLite", {}, scale, report)
        kills.run("PostgreSQL", {"MANSARD_DATABASE_URL": cluster.new_database()}, scale, report)
        restart.run(cluster, model, report)
        disk.run(scale, report)
        streams.run(model, scale, report)
        stopping.run(model, scale, report)
