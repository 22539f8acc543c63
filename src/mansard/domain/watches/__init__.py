"""Pages that are read again at an interval, with the history of their prices."""

from mansard.domain.watches.records import Change, Check, NewWatch, Watch, WatchHistory
from mansard.domain.watches.service import Watches

__all__ = ["Change", "Check", "NewWatch", "Watch", "WatchHistory", "Watches"]
