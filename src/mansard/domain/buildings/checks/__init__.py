"""One module per check that needs nothing but a building."""
