"""Keeping the catalogue in step with its feeds: sources, re-imports, uploads and schedules."""
