title: Rooms and areas
more_on_the_plan: The other rooms are on the plan.
summaries:
  counted: The plan holds {rooms} on {storeys}, with {area_m2} in all. Of that, {habitable_m2} is in rooms to live or work in.
  empty: The plan holds no rooms.
counts:
  rooms: {one: one room, many: "{count} rooms"}
  storeys: {one: one storey, many: "{count} storeys"}
metrics:
  storeys: Storeys
  rooms: Rooms
  doors: Doors
  room_area_m2: Area of all rooms
  habitable_rooms: Rooms to live or work in
  habitable_area_m2: Their area
  bedrooms: Bedrooms
  bathrooms: Bathrooms
  toilets: Separate toilets
  exterior_doors: Doors to the outside
  windows: Windows
  stairs: Stairs
  lifts: Lifts
  ramps: Ramps
findings:
  room: "{room}: {area_m2}, {length_m} by {width_m}."
  irregular_room: "{room}: {area_m2}, at most {length_m} by {width_m}."
methods:
  everything: All that the file holds, with any roofs, shafts and empty storeys
  outline: The area inside the walls, less pillars
  by_name: Living rooms, dining rooms, bedrooms, kitchens, offices and meeting rooms, known by their names
  kind_by_name: Known by their names
assumptions:
  plain_sum: Areas are whole floor areas. Sloping ceilings, balconies and cellars count in full, unlike in a living area.
  unnamed: The names of {rooms} do not say what they are for, so they do not count as rooms to live or work in.
  unoccupied: The totals include {area_m2} of roofs, shafts and lift wells.
  declared: The file states {declared_m2} for rooms whose outlines hold {area_m2}. The outlines count here.
by_storey: By storey
storey_line: "{storey}: {rooms}, {area_m2}"
