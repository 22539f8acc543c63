"""Scores the market agent on questions about saved pages."""
