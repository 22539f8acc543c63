"""Questions that the record did not answer, and the answers that staff saved to it."""
