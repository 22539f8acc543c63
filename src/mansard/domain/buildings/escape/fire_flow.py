"""Two field formulas for the water that a fire needs, in US gallons a minute."""

_FOOT_M = 0.3048
LITRES_PER_GALLON = 3.785411784
_PER_EXPOSURE = 0.25


def nfa_gpm(area_m2: float, involved: float, exposures: int) -> float:
    """The National Fire Academy's: a third of the burning square feet, and a quarter more for each exposure."""
    return area_m2 / _FOOT_M**2 / 3 * involved * (1 + _PER_EXPOSURE * exposures)


def iowa_gpm(volume_m3: float) -> float:
    """Iowa State's: a hundredth of the cubic feet of the largest enclosed space."""
    return volume_m3 / _FOOT_M**3 / 100
