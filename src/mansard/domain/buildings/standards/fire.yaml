# Benchmarks taken from secondary sources, not from the codes themselves. Lengths in metres.
egress:
  ibc:
    name: IBC 2021
    countries: []
    # Section 1017.2, without and with sprinklers.
    travel_m: {residential: [61, 76], business: [61, 91]}
    # Section 1020.5.
    dead_end_m: 6.1
    # Section 1006.2.1: how far one may have to walk before there are two ways. Unconfirmed.
    one_way_m: {residential: 38, business: 23}
  mbo:
    name: MBO 2019
    countries: [DE]
    # Section 35 (2). Unconfirmed.
    travel_m: {residential: [35, 35], business: [35, 35]}
    # The 35 m end at the door of the block's stairwell.
    ends_at_shared_stairwell: true
    # Section 36 (3) sets this for corridors to a safety stair. Unconfirmed.
    dead_end_m: 15
    one_way_m: {residential: 35, business: 35}

escape_windows:
  # Section R310.
  irc:
    name: IRC 2021
    countries: []
    needed_in: bedrooms_and_basements
    area_m2: 0.530
    area_at_grade_m2: 0.465
    width_m: 0.508
    height_m: 0.610
    sill_m: 1.118
  # Sections 33 and 37 (5). Unconfirmed.
  mbo:
    name: MBO 2019
    countries: [DE]
    needed_in: storeys
    area_m2: 1.08
    area_at_grade_m2: 1.08
    width_m: 0.9
    height_m: 1.2
    sill_m: 1.2

# Rules of thumb that no standard confirms.
exits:
  # A door to the open air on a floor higher than this above the ground is a balcony's.
  highest_m: 1.5
  # Two doors between the same rooms are one way out if they are closer than this.
  apart_m: 3
  # From this height, a floor with one way out is worth a warning however short the way is.
  one_way_up_to_m: 7
