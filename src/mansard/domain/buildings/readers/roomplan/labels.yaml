# What to call a room, by the label of a section that lies in it.
sections:
  livingRoom: Living room
  bedroom: Bedroom
  bathroom: Bathroom
  kitchen: Kitchen
  diningRoom: Dining room
# A room with no label is called after the first of these objects that stands in it.
objects:
  bed: Bedroom
  bathtub: Bathroom
  toilet: Bathroom
  stove: Kitchen
  oven: Kitchen
  dishwasher: Kitchen
  sofa: Living room
  washerDryer: Utility room
  stairs: Stair hall
