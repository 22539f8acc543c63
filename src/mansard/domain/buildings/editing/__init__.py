"""Changes to a plan: what may be asked, what each does to the geometry, and how it is stored."""
