"""What the agents know and do, as plain typed Python."""
