title: Plan edit
door: Door between {one} and {other}
opening: Opening between {one} and {other}
places: {outside: outside, unenclosed: an area that is not in the plan}
unchanged: Nothing would change.
more: And {count} more.
undoing: "Undo this: {note}"
questions:
  as_built: "Change the as-built plan of {building} (revision {revision}) for everyone who sees it?\n{change}"
  what_if: "Try this in a private what-if of {building} (revision {revision})? The as-built plan stays as it is.\n{change}"
summaries:
  as_built: "{change} The as-built plan is now at revision {revision}."
  what_if: "{change} This is revision {revision}, in a private what-if."
  undone: "{change} The plan is back at revision {revision}."
  not_saved: "{change} Nothing was saved: import the plan to keep edits."
metrics:
  revision: Revision
methods:
  entered: As entered by a person
  counted: Each edit of a building takes the next number
findings:
  widened: "{door}: clear width {width_m} instead of {before_m}."
  widened_from_estimate: "{door}: clear width {width_m} instead of an estimated {before_m} to {before_most_m}."
  wide_already: "{door}: at least {before_m} is clear already, so it stays as it is."
  wall_too_short: "{door}: the wall has room for a clear width of {most_m} at most, so it stays as it is."
  measured_threshold: "{door}: the threshold measures {threshold_m}."
  measured_step: "{door}: the step measures {step_m}."
  measured_width: "{door}: the clear width measures {width_m}."
  ramp_added: "{door}: a ramp of {length_m} climbs {rise_m}, a slope of {slope_percent}."
  ramp_added_steep: "{door}: a ramp of {length_m} climbs {rise_m}. Its slope of {slope_percent} is steeper than DIN 18040-2 allows."
  step_unknown: "{door}: the plan does not hold the height of the step. Give it as step_m."
  level_already: "{door}: there is no step, so no ramp is added."
  too_steep: "{door}: a ramp that climbs {rise_m} must be at least {least_m} long, so none is added."
  no_room_for_ramp: "{door}: the lower room is too short for a ramp of {length_m}, so none is added."
  relabelled: "{before} becomes {room} ({kind})."
  undone: "Undone: {note}"
assumptions:
  wall_may_be_cut: The wall may be cut. The plan does not show whether it bears load or holds pipes.
  ramp_reaches_threshold: The ramp is straight and ends level with the top of the threshold.
to_measure:
  ramp_space: "{door}: whether {length_m} by {width_m} is free for the ramp, with a level landing at each end."
kinds: {living: living room, dining: dining room, bedroom: bedroom, kitchen: kitchen, bathroom: bathroom, toilet: toilet,
  office: office, meeting: meeting room, hall: hall, stair: stairwell, lift: lift, storage: storage, utility: utility room,
  plant: plant room, cellar: cellar, attic: attic, garage: garage, balcony: balcony, shaft: shaft, roof: roof, other: other room}
