# How floor area and rooms are counted. The figures come from secondary sources.
woflv:
  source: Wohnflächenverordnung, sections 2 to 4
  date: 2003-11
  also_called: [wohnflächenverordnung, wohnfläche]
  full_from_m: 2.0
  half_from_m: 1.0
  balcony_share: 0.25
  left_out: [cellar, plant, garage, attic, stair]
  left_out_below_ground: [storage, utility, hall]
  # Stairs of up to so many steps count as floor.
  most_risers: 3
ansi_z765:
  source: ANSI Z765, Square Footage, Method for Calculating
  date: 2021-03
  also_called: [ansi, z765]
  ceiling_m: 2.13
  # Under a sloping ceiling, nothing lower counts, and this share of the rest must have the full height.
  lowest_m: 1.52
  full_share: 0.5
  left_out: [cellar, garage, attic, balcony, roof]
  # Our own figures: the thickest wall that belongs to a room, and the outer wall of a plan that shows none.
  thickest_wall_m: 0.6
  usual_wall_m: 0.25
plain:
  also_called: [sum, plain sum, summe, grundfläche]

by_country: {DE: woflv, US: ansi_z765}
elsewhere: plain

# German courts treat a shortfall of over a tenth as a defect. The inner bound is ours: measuring is never exact.
differs_percent: {slightly: 3, clearly: 10}

rooms:
  counted: [living, dining, bedroom, office, meeting]
  # German usage, after the withdrawn DIN 283: from 6 to 10 m² is half a room.
  whole_from_m2: 10
  half_from_m2: 6
