"""What the proofs share: a server process, a PostgreSQL of their own, a stand-in model, and the report."""
