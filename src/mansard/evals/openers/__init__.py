"""Scores the reader of brokers' messages on labelled first messages."""
