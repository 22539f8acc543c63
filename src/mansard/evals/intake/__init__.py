"""Scripted conversations with the intake agent."""
