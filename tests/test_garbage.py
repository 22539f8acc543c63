"""In a process of its own, since the collector's settings are the whole interpreter's."""

import subprocess
import sys

import pytest

FULL_COLLECTIONS = """
import gc, time
from mansard import garbage

garbage.started()
now, spent = 0.0, iter(range(10**6))
time.monotonic, time.thread_time = lambda: now, lambda: next(spent)

def collections_while_growing():
    before = gc.get_stats()[2]["collections"]
    kept = [[] for _ in range(1_500_000)]
    return gc.get_stats()[2]["collections"] - before

print(collections_while_growing(), collections_while_growing())
now = 10**6
print(collections_while_growing())
"""


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="Its collector may work in increments")
def test_a_full_collection_is_followed_by_a_rest_and_then_by_another():
    ran = subprocess.run([sys.executable, "-c", FULL_COLLECTIONS], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["1", "0", "1"]
