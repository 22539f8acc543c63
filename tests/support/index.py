from pyroaring import BitMap
from sqlalchemy import select, update

from mansard.domain.catalogue.changes import renew_outdated_index
from mansard.domain.catalogue.tables import catalogue_state, listing_terms


def stored_index(agency):
    with agency.db.read() as connection:
        rows = connection.execute(select(listing_terms))
        return {(key, name): list(BitMap.deserialize(members)) for key, name, members in rows}


def index_built_anew(agency):
    with agency.db.write() as connection:
        connection.execute(update(catalogue_state).values(index_version="outdated"))
        connection.execute(update(listing_terms).values(members=BitMap().serialize()))
    renew_outdated_index(agency.db)
    return stored_index(agency)
