"""Panoramas of rooms, and what a vision model sees in them."""
