"""Agents for a property agency, working on one record."""

__version__ = "0.1.0"
