"""Scores the router, and fits its model to the examples."""
