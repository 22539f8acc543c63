"""A synthetic agency to try the product on."""

from mansard.demo.agency import load_demo

__all__ = ["load_demo"]
