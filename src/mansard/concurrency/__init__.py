"""How one process shares itself out: counted places, paced threads, and helper processes."""
