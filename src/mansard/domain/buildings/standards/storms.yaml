# After FEMA P-431 (2009) on choosing refuge areas and FEMA P-361 (2021) on safe rooms, from secondary sources.
area_m2:
  tornado: {person: 0.46, wheelchair: 0.93, bed: 2.8}
  # People stay for a day or more.
  hurricane: {person: 1.86, wheelchair: 1.86, bed: 3.7}
# The share of a floor that furniture and fittings leave free.
usable_share: {usual: 0.65, hall: 0.85, bathroom: 0.5, toilet: 0.5, kitchen: 0.5, storage: 0.5, utility: 0.5}
never: [garage, balcony, attic, plant, stair]
# Rules of thumb: ceilings that span more fail first, and no wall is thicker than this.
longest_span_m: 7.5
thickest_wall_m: 0.7
