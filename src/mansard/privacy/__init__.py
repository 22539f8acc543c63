"""Exporting, erasing and expiring what is held about people, across all four agents."""
