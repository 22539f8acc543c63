"""Getting about in a wheelchair: what it needs, how much room a plan gives it, and what stands in its way."""
