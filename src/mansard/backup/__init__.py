"""One snapshot of either database as a file, and the way back into either. docs/backups.md gives the format."""
