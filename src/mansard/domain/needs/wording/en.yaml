reasons:
  room_census: You said “{need}”, so I count the rooms and measure their areas.
  door_widths: You said “{need}”, so I check that each door is wide enough.
  turning_space: You said “{need}”, so I check for room to turn round.
  step_free_route: You said “{need}”, so I look for a way to each room without steps.
  furniture_fit: You said “{need}”, so I test the way in through doors, corners, stairs and lifts.
  egress_routes: You said “{need}”, so I measure the way out from each room.
  escape_windows: You said “{need}”, so I check the bedrooms and basements for a window to escape through.
  fire_preplan: You said “{need}”, so I draw up a plan for the fire service.
  smoke_simulation: You said “{need}”, so I estimate how fast smoke spreads and how much time is left to get out.
  storm_refuge: You said “{need}”, so I look for rooms to shelter in and glazing to protect.
  flood_exposure: You said “{need}”, so I work out which rooms the water would reach.
  record_check: You said “{need}”, so I compare what is stated with the plan.
  panorama_read: You said “{need}”, so I look through the panoramas.
  plan_edit: You said “{need}”, so I try the change on a private copy of the plan.
  city_rollup: You said “{need}”, so I rank all the buildings of the city.
one_item: I check one item at a time, and begin with {item}.

cannot:
  unclear: I found nothing to check in “{need}”. I can check access, moving furniture, fire, storms, floods, room sizes and what a listing claims.
  other: I cannot answer “{need}”. None of my checks measures that from a floor plan.
  noise: I cannot answer “{need}”. A floor plan does not show noise; visit at different times of day.
  damp: I cannot answer “{need}”. A floor plan does not show damp, mould or leaks; a surveyor can test for them.
  light: I cannot answer “{need}”. I have no check for sunlight, daylight or views.
  surroundings: I cannot answer “{need}”. I measure the building itself and know nothing of its surroundings.
  money: I cannot answer “{need}”. A floor plan says nothing of prices or costs.
  energy: I cannot answer “{need}”. A floor plan does not show heating or energy use; ask for the energy certificate.
  substances: I cannot answer “{need}”. Harmful substances, air quality and pests need a test on site.
  structure: I cannot answer “{need}”. I do not judge structure or condition; that takes an engineer or a surveyor.
  crime: I cannot answer “{need}”. I have no check for crime or security.
  services: I cannot answer “{need}”. A floor plan does not show reception, wiring or plumbing.
  parking: I cannot answer “{need}”. I have no check for parking or charging.
  events: I cannot answer “{need}”. A floor plan holds no forecasts, history or service records.
  hazards: I cannot answer “{need}”. Of natural hazards I cover only storms and floods.
  terms: I cannot answer “{need}”. Permissions and terms are not in a floor plan; ask the agency.

questions:
  length_m: How long is {item}, from end to end?
  width_m: How deep is {item}, from front to back?
  height_m: How high is {item}?
  taken: I took your {size} m for this side. The rest is the usual size, {usual}.
  chair_width_m: How wide is the wheelchair, walking frame or pram?
  chair_length_m: How long is the wheelchair, walking frame or pram?
  water_level_m: How high does the water stand above the ground at the entrance?
  ground_floor_height_m: How high is the ground floor above the ground?
  max_travel_m: How long may the way out be?
  city: Which city?
  action: What should change? For example, “widen the bathroom door to 90 cm”.
  other: "{title}?"
sides: {length_m: "{size} m long", width_m: "{size} m deep", height_m: "{size} m high"}
refusals:
  length: “{answer}” is not a length. Write it like 90 cm or 1.2 m. {question}
  range: “{answer}” is not between {least} m and {most} m. Add the unit if it is not metres. {question}
  change: “{answer}” is no change that I can make. I can widen a door to a given width, add a ramp or rename a room.
  empty: This needs an answer in words. {question}
items:
  other_item: the item
  upright_piano: the piano
  grand_piano: the grand piano on its side
  sofa: the sofa
  two_seat_sofa: the sofa
  armchair: the armchair
  bed: the bed
  single_bed: the bed
  care_bed: the care bed
  wardrobe: the wardrobe
  dining_table: the table
  desk: the desk
  fridge: the fridge
  washing_machine: the washing machine
  stretcher: the stretcher
