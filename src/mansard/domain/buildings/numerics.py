"""What the checks need of SciPy, which takes a third of a second to load: import this where it is used.

Being one module, it also keeps two threads from entering SciPy's circular imports at different points.
"""

from scipy.ndimage import map_coordinates
from scipy.sparse import csc_array, csr_array
from scipy.sparse.csgraph import dijkstra, shortest_path
from scipy.sparse.linalg import spsolve
from scipy.spatial.distance import cdist

__all__ = ["cdist", "csc_array", "csr_array", "dijkstra", "map_coordinates", "shortest_path", "spsolve"]
