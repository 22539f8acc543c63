"""Extraction scored against labelled pages."""
