"""What the desk hands to a person, and what that person does with it."""

from mansard.domain.tickets.filing import Tickets
from mansard.domain.tickets.records import Reason, Ticket
from mansard.domain.tickets.tables import tickets

__all__ = ["Reason", "Ticket", "Tickets", "tickets"]
