"""The intake agent: a broker's chat becomes a listing."""
