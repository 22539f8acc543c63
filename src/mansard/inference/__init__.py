"""The local embedder, reranker and speech model."""
