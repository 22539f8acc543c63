"""One harness, with a suite per agent."""
