"""Scripted investigations of the demo buildings."""
