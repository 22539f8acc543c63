"""What a record states of a building, against what its plan shows."""
