"""Proofs of Mansard under faults, load, size and bad input, against real server processes on loopback.

A proof is a module with `run(scale: Scale, report: Report)`. Run them with `python -m proof [NAME ...] [--short]`.
"""
