"""What the model knows of a building: boxes of air, and the openings between them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Compartment:
    id: str
    area_m2: float
    perimeter_m: float
    height_m: float
    floor_m: float = 0


@dataclass(frozen=True)
class Opening:
    """A door, a window or a crack in a wall. It joins two compartments, or one and the open air (None)."""

    joins: tuple[str, str | None]
    width_m: float
    bottom_m: float
    top_m: float


@dataclass(frozen=True)
class Well:
    """A stair or gallery: a way from one compartment's ceiling through another's floor."""

    below: str
    above: str
    area_m2: float


@dataclass(frozen=True)
class Lining:
    """The board on walls, ceilings and floors."""

    thickness_m: float
    conductivity_w_mk: float
    density_kg_m3: float
    specific_heat_j_kgk: float


@dataclass(frozen=True)
class Network:
    """Levels are measured from one datum for the whole building."""

    compartments: list[Compartment]
    openings: list[Opening]
    wells: list[Well]
    lining: Lining
    ambient_c: float = 20

    def numbers(self) -> dict[str | None, int]:
        """Each compartment's row in the model's arrays. The open air has the last."""
        ids = [*(compartment.id for compartment in self.compartments), None]
        return {name: number for number, name in enumerate(ids)}
