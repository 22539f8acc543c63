"""The synthetic demo agency."""
