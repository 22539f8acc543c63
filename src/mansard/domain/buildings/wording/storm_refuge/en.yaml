title: Storm refuge
all_rooms: All candidate rooms, the best first
room_holds: "{room}: room for {capacity}"
faults:
  upstairs: is on an upper storey
  openings: is exposed to a window or an outer door
  outer_wall: has an outer wall
  long_span: has a ceiling that spans {span_m}
summaries:
  good: The best candidate for shelter is {room} ({storey}), with no window, no outer wall and room for {capacity}.
  good_below_ground: The best candidate for shelter is {room} ({storey}), below ground, with no window and room for {capacity}. Do not use it if flooding threatens.
  compromise: No room is ideal. The best candidate is {room} ({storey}), with room for {capacity}, but it {faults}.
  spread: All {people} people fit, spread over several windowless rooms. The best candidate is {room} ({storey}), with room for {capacity}.
  overflow: The best candidate for shelter is {room} ({storey}), with room for {capacity}. For everyone to fit, less sheltered rooms are needed too.
  windows_unknown: The plan shows no windows, so the rooms can be ranked only by their place. The best placed is {room} ({storey}).
  too_small: The rooms that could give shelter have no place for {left_out} of {people} people.
  none: No room here is a candidate for shelter. Plan to go elsewhere before the storm.
metrics:
  best_room: Best candidate
  candidate_rooms: Candidate rooms
  capacity: People that they hold
  windows: Outer windows
  glazing_m2: Glazing to protect
findings:
  interior: "{room} ({storey}) shows no window, has at least {walls} walls between it and the outside, and has room for {capacity}."
  below_ground: "{room} ({storey}) is below ground, shows no window and has room for {capacity}."
  second_best: "{room} ({storey}) has room for {capacity}, but it {faults}."
  upstairs: If there is no time to get downstairs, {room} ({storey}) shows no window.
  if_flooding: If flooding threatens, stay out of the basement and go to {room}.
  flooding: "Flooding threatens, so rooms below ground or below the water are ruled out: {rooms} in all."
  stairs: Not every candidate is on the ground floor. Bring people in wheelchairs or beds there early, since a lift may fail.
  glazing: "{storey}: shutter or board up {area_m2} of glazing. Windows: {windows}, the widest {widest_m}."
  glazing_unsized: "{storey}: shutter or board up the glazing. Windows: {windows}, the widest {widest_m}."
methods:
  ranking: "FEMA's guidance: a low storey, no windows, the most walls to the outside and a short span"
  capacity: The floor that furniture leaves free, divided by FEMA's area for one person
  glazing: The overall size of each outer window
assumptions:
  candidates_only: These rooms are candidates, judged from the plan alone. Only an engineer can name a refuge, and an order to evacuate comes first.
  area: "{area_m2} of free floor holds {places} people. Furniture takes 15 to 50 % of a room, by its kind."
  glazed_doors: Glass in doors and inner walls is not counted.
to_measure:
  construction: What the candidate's walls and ceiling are made of, and whether anything heavy stands above it
  windows: Where the windows are, and their sizes
  window_heights: The heights of the windows that the plan gives none for
