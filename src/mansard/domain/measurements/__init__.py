"""Inquirers' questions that a listing's floor plan answers."""
