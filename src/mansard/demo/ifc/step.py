"""IFC's text format and its plainest shapes. Written without ifcopenshell, so the reader has an outside witness."""

import base64
import hashlib
from collections.abc import Sequence
from math import cos, radians, sin

from mansard.demo.ifc.design import Rectangle
from mansard.demo.ifc.habits import Habits

Profile = Sequence[tuple[float, float]]

_UNITS = {"m": (1, None), "cm": (0.01, "CENTI"), "mm": (0.001, "MILLI"), "ft": (0.3048, None)}
_GUID_LETTERS = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$"
_BASE64_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# The axis along which a profile is drawn out, with the direction of the profile's first coordinate.
_AXES = {"x": ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0)), "y": ((0.0, -1.0, 0.0), (1.0, 0.0, 0.0))}


class Token(str):
    """Written as it stands: a reference, or a value of an enumeration."""


def enum(name: str) -> Token:
    return Token(f".{name}.")


def guid(key: str) -> str:
    """The same for the same key, in every export."""
    digits = base64.b64encode(b"\0\0" + hashlib.sha256(key.encode()).digest()[:16])[2:]
    return digits.translate(bytes.maketrans(_BASE64_LETTERS, _GUID_LETTERS)).decode()


class Step:
    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        self._lines: list[str] = []
        self.origin = self.axes()
        self.context = self.add("GeometricRepresentationContext", None, "Model", 3, 1e-5, self.origin, None)
        maker = self.add("Organization", None, "Mansard", None, None, None)
        user = self.add("PersonAndOrganization", self.add("Person", None, "Demo", *[None] * 6), maker, None)
        tool = self.add("Application", maker, "1", "Mansard", "Mansard")
        self._history = self.add("OwnerHistory", user, tool, None, enum("NOCHANGE"), None, None, None, 0)

    def text(self) -> str:
        header = [
            "FILE_DESCRIPTION(('ViewDefinition [CoordinationView]'),'2;1');",
            "FILE_NAME('','2026-01-01T00:00:00',(''),(''),'Mansard','Mansard','');",
            f"FILE_SCHEMA(('{self.habits.schema}'));",
        ]
        lines = ["ISO-10303-21;", "HEADER;", *header, "ENDSEC;", "DATA;", *self._lines, "ENDSEC;", "END-ISO-10303-21;"]
        return "\n".join(lines) + "\n"

    def add(self, ifc_class: str, *values: object) -> Token:
        reference = Token(f"#{len(self._lines) + 1}")
        self._lines.append(f"{reference}=IFC{ifc_class.upper()}{_written(values)};")
        return reference

    def rooted(self, ifc_class: str, name: str | None, *values: object, key: str | None = None) -> Token:
        return self.add(ifc_class, guid(key or str(len(self._lines))), self._history, name, None, *values)

    def by_schema(self, ifc4: Sequence[object], ifc2x3: Sequence[object] = ()) -> Sequence[object]:
        return ifc4 if self.habits.schema == "IFC4" else ifc2x3

    def length(self, metres: float) -> float:
        return float(metres / _UNITS[self.habits.unit][0])

    def units(self) -> Token:
        metres, prefix = _UNITS[self.habits.unit]
        length = self.add("SIUnit", Token("*"), enum("LENGTHUNIT"), prefix and enum(prefix), enum("METRE"))
        if self.habits.unit == "ft":
            factor = self.add("MeasureWithUnit", Token(f"IFCRATIOMEASURE({metres})"), length)
            exponents = self.add("DimensionalExponents", 1, *[0] * 6)
            length = self.add("ConversionBasedUnit", exponents, enum("LENGTHUNIT"), "FOOT", factor)
        area = self.add("SIUnit", Token("*"), enum("AREAUNIT"), None, enum("SQUARE_METRE"))
        return self.add("UnitAssignment", [length, area])

    def describe(self, subject: Token, name: str, **values: bool | float) -> None:
        """Attach a set of flags and lengths."""
        typed = {
            key: f"IFCBOOLEAN({_written(value)})"
            if isinstance(value, bool)
            else f"IFCLENGTHMEASURE({_written(self.length(value))})"
            for key, value in values.items()
        }
        singles = [self.add("PropertySingleValue", key, None, Token(value), None) for key, value in typed.items()]
        self.rooted("RelDefinesByProperties", None, [subject], self.rooted("PropertySet", name, singles))

    def point(self, *metres: float) -> Token:
        return self.add("CartesianPoint", [self.length(each) for each in metres])

    def axes(self, at: Sequence[float] = (0, 0, 0), turned_degrees: float = 0) -> Token:
        angle = radians(turned_degrees)
        return self._axes(at, (0.0, 0.0, 1.0), (cos(angle), sin(angle), 0.0))

    def placement(self, within: Token | None, at: Sequence[float] = (0, 0, 0), turned_degrees: float = 0) -> Token:
        return self.add("LocalPlacement", within, self.axes(at, turned_degrees))

    def box(self, plan: Rectangle, low: float, high: float) -> Token:
        return self._extrusion(corners(plan), self.axes((0, 0, low)), high - low)

    def prism(self, profile: Profile, axis: str, start: float, end: float) -> Token:
        """An upright profile of (distance, height), drawn out along x or y."""
        at = (start, 0, 0) if axis == "x" else (0, end, 0)
        return self._extrusion(profile, self._axes(at, *_AXES[axis]), end - start)

    def body(self, *solids: Token) -> Token:
        return self._shape("Body", "SweptSolid", solids)

    def curve(self, plan: Rectangle) -> Token:
        return self._shape(
            "FootPrint", "GeometricCurveSet", [self.add("GeometricCurveSet", [self._ring(corners(plan))])]
        )

    def _shape(self, identifier: str, kind: str, items: Sequence[Token]) -> Token:
        representation = self.add("ShapeRepresentation", self.context, identifier, kind, items)
        return self.add("ProductDefinitionShape", None, None, [representation])

    def _axes(self, at: Sequence[float], up: Sequence[float], first: Sequence[float]) -> Token:
        return self.add("Axis2Placement3D", self.point(*at), self.add("Direction", up), self.add("Direction", first))

    def _ring(self, profile: Profile) -> Token:
        points = [self.point(*corner) for corner in profile]
        return self.add("Polyline", [*points, points[0]])

    def _extrusion(self, profile: Profile, axes: Token, depth: float) -> Token:
        area = self.add("ArbitraryClosedProfileDef", enum("AREA"), None, self._ring(profile))
        return self.add("ExtrudedAreaSolid", area, axes, self.add("Direction", (0.0, 0.0, 1.0)), self.length(depth))


def corners(plan: Rectangle) -> Profile:
    return [(plan.west, plan.south), (plan.east, plan.south), (plan.east, plan.north), (plan.west, plan.north)]


def _written(value: object) -> str:
    match value:
        case None:
            return "$"
        case Token():
            return value
        case bool():
            return ".T." if value else ".F."
        case float():
            return f"{value:.10f}".rstrip("0")
        case str():
            letters = (each if each.isascii() else f"\\X2\\{ord(each):04X}\\X0\\" for each in value.replace("'", "''"))
            return f"'{''.join(letters)}'"
        case list() | tuple():
            return f"({','.join(map(_written, value))})"
    return str(value)
