title: Flood exposure
room_depth: "{room}: {depth_m}"
summaries:
  floods: With water {water_level_m} above the ground, it reaches {flooded} of {rooms} rooms and stands up to {depth_m} deep. Move things up to {storey}.
  floods_with_no_dry_room: With water {water_level_m} above the ground, it reaches {flooded} of {rooms} rooms and stands up to {depth_m} deep. No room is safely above it, so take valuables away and leave early.
  dry: With water {water_level_m} above the ground, no room floods. The lowest floor is {margin_m} above it.
  no_rooms: The plan has no room that people use.
metrics:
  flooded_rooms: Rooms that flood
  flooded_area_m2: Floor under water
  max_depth_m: Greatest depth indoors
  dry_rooms: Rooms that stay dry
  dry_area_m2: Floor that stays dry
findings:
  flooded: "{storey}: {area_m2} of floor is under up to {depth_m} of water."
  submerged: "{storey} fills to the ceiling ({area_m2}). Nobody should go there once the water rises."
  bedrooms: "Nobody should sleep in {rooms}: the water there is deep enough to hold a door shut."
  services: Water reaches {rooms}. Switch off the power and the heating there before it comes.
  lift: Water reaches the lift shaft. Park the car on an upper storey and use the stairs.
  inlets: "Openings below the water line, to seal or sandbag. Doors: {doors}. Windows: {windows}."
  move_to: "Move things to {storey}, {margin_m} above the water. There is {area_m2} in {rooms}."
  no_dry_room: No room that can be reached on foot and used for storage is {margin_m} or more above the water.
  dry: The lowest floor is {margin_m} above the water.
methods:
  levels: The water level less each room's floor level, up to its ceiling
  kinds: Flooded rooms, by the use that their names suggest
  openings: Outer doors and window sills below the water level
assumptions:
  still_water: The water is still, and stays long enough to stand as high indoors as outside. Currents, waves, barriers and pumps are left out.
  level_entrance: The plan does not give the ground's level, so it is taken to be that of the ground floor. A raised floor floods less.
to_measure:
  ground_floor_height: How high the ground floor is above the ground at the entrance
  sills: The sill heights of the windows in the rooms that flood
