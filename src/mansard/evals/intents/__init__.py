"""The examples that the intent model learns from, its training, and the whole messages that check it."""
