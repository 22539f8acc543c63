title: Panoramas
no_room: A panorama with no room
summaries:
  no_model: No vision model is set. Set MANSARD_VISION_MODEL to anthropic:NAME, bedrock:NAME or openai:NAME, with that provider's key.
  no_panoramas: There is no panorama to read. Add a 360° picture of each room first.
  failed: The vision model read none of the panoramas.
  read: "Panoramas read: {read} of {panoramas}. Possible concerns: {concerns}. A model's look at a picture is no survey."
metrics:
  panoramas: Panoramas
  panoramas_read: Read
  concerns: Possible concerns
methods:
  counted: Counted
  seen: A vision model's reading of six perspective views of the panorama
findings:
  concern: "{room}: there seems to be {what} ({view})."
  features: "{room}: the picture seems to show {what}."
  nothing: "{room}: the model saw nothing of what it looks for."
  not_read: "{room}: not read. {reason}"
assumptions:
  model: Read by {model}, which can both miss things and see things that are not there.
  unseen: What is not reported may still be there, and the room may have changed since the picture was taken.
to_measure:
  confirm: "{room}: whether there is {what}."
  take: Take a 360° picture from the middle of each room.
  look: Look for steps, thresholds, grab bars, smoke alarms and damp in each room.
views: {front: straight ahead, right: to the right, back: behind the camera, left: to the left, floor: on the floor, ceiling: overhead}
kinds:
  step: a step
  raised_threshold: a raised threshold
  stair_without_handrail: a stair without a handrail
  trip_hazard: something to trip over
  narrow_passage: little room to pass the furniture
  blocked_way_out: a blocked door or window
  raised_shower: a shower or bath to step into
  damp_or_mould: damp or mould
  crack: a crack
  exposed_wiring: exposed wiring
  level_shower: a level shower
  grab_bar: a grab bar
  handrail: a handrail
  ramp: a ramp
  smoke_alarm: a smoke alarm
  sprinkler: a sprinkler
  fire_extinguisher: a fire extinguisher
  fireplace: a fireplace or stove
  large_glazing: large glazing
  shutters: shutters
