"""Listings in the making: each value with its source, and what to ask next."""
