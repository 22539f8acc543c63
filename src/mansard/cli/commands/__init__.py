"""One module per feature, each with a Typer `app` whose commands join the top level."""
