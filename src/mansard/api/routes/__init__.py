"""One module per feature, each with a `router` that the application includes."""
