# What the vision model is asked to look for. Each has its words for people in wording/panorama_read/.
concerns:
  step: a single step or a change of floor level
  raised_threshold: a raised threshold in a doorway
  stair_without_handrail: stairs with no handrail
  trip_hazard: a loose rug, a cable or uneven flooring where people walk
  narrow_passage: furniture that leaves little room to pass
  blocked_way_out: a door or window that is blocked or barred
  raised_shower: a shower tray or bathtub that must be stepped into
  damp_or_mould: damp stains or mould
  crack: a crack in a wall or the ceiling
  exposed_wiring: bare or loose electrical wiring
features:
  level_shower: a shower that is level with the floor
  grab_bar: a grab bar
  handrail: a handrail
  ramp: a ramp
  smoke_alarm: a smoke alarm
  sprinkler: a sprinkler head
  fire_extinguisher: a fire extinguisher
  fireplace: a fireplace or stove
  large_glazing: a glass wall, glass door or very large window
  shutters: shutters or roller shutters
