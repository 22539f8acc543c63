"""Ways out of a building on foot."""
