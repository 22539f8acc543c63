"""Keys that are used from other sites: their policies, their rate limits, and passes for a portal's brokers."""
