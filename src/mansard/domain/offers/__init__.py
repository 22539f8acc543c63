"""A conversation's offers: read from pages, then filtered, converted and summed up."""
