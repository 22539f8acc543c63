"""Carrying a rigid box through a building."""
