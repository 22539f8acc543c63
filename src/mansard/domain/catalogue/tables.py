from sqlalchemy import JSON, Boolean, Column, Date, Double, Index, Integer, LargeBinary, String, Table, Text

from mansard.storage.schema import Moment, metadata

listings = Table(
    "listings",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("id_key", String, nullable=False, index=True),
    Column("status", String, nullable=False),
    Column("owner_id", String, index=True),
    # Derived from `data` by search_columns.py. They come first so that a scan never reads past a long document.
    Column("city", String),
    Column("city_key", String),
    Column("locality", String),
    Column("locality_key", String),
    Column("place_words", Text, nullable=False),
    Column("offer_type", String, nullable=False),
    Column("family", String, nullable=False),
    Column("property_type", String),
    Column("price", Double),
    Column("currency", String, nullable=False),
    Column("rooms", Double),
    Column("bedrooms", Double),
    Column("area_m2", Double),
    Column("furnishing", String),
    Column("pets", String),
    Column("available_from", Date),
    Column("feature_words", Text, nullable=False),
    Column("data", JSON, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Column("source", String),
    Column("title_words", Text),
    Index(None, "source", "status"),
    Index(None, "updated_at", "position", "status"),
    Index(None, "city_key", "locality_key", "area_m2"),
)

# The index that search and the desk read: see index.py.
listing_terms = Table(
    "listing_terms",
    metadata,
    Column("key", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("members", LargeBinary, nullable=False),
)

# One row, which every writer of listings locks first.
catalogue_state = Table(
    "catalogue_state",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("changed_at", Moment, nullable=False),
    Column("index_version", String, nullable=False),
)

# Which feed a listing follows. Wherever the listing differs from the feed's version, someone has edited it.
origins = Table(
    "listing_origins",
    metadata,
    Column("listing_id", String, primary_key=True),
    Column("source", String, nullable=False),
    Column("feed_id", String, nullable=False),
    Column("is_in_feed", Boolean, nullable=False),
    Column("feed_version", Text, nullable=False),
    Index(None, "source", "feed_id", unique=True),
)

policies = Table(
    "policies",
    metadata,
    Column("slug", String, primary_key=True),
    Column("title", String, nullable=False),
    Column("markdown", Text, nullable=False),
    Column("file_version", JSON(none_as_null=True)),
    Column("updated_at", Moment, nullable=False),
)
