"""Bringing an agency's files into the record, and the record back out."""
