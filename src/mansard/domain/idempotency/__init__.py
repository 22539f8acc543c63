"""Requests that carry an idempotency key: who runs each, what it has done so far, and its answer."""
