"""The investigator: measured checks of one building or many."""
