"""Plan files against what they are known to hold."""
