"""The intake agent's tools."""
