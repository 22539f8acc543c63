"""The database, its migrations, stored files and background jobs."""
