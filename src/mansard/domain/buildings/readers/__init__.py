"""Plan files, whatever their format."""
