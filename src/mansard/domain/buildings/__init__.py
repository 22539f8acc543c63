"""Floor plans, and the checks that measure them."""
