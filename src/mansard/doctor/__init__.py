"""Checks an installation without changing it, and says how to mend each fault."""
