"""Master data from CSV, XLSX and JSON files."""

from mansard.domain.masters.importing.loader import MastersReport, import_masters, import_rows

__all__ = ["MastersReport", "import_masters", "import_rows"]
