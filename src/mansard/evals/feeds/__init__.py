"""Whether files of listings are read as their labels say."""
