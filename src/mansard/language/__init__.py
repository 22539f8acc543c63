"""Money, areas, dates, numbers and words, read the same way for every agent."""
