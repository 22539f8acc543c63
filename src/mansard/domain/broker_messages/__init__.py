"""Reads the listings in a broker's message."""

from mansard.domain.broker_messages.reader import read_message
from mansard.domain.broker_messages.reading import Doubt, Option, Reading, Said, Stated, Value

__all__ = ["Doubt", "Option", "Reading", "Said", "Stated", "Value", "read_message"]
