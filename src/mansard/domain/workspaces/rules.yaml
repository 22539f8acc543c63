# These pause the turn until the person says yes.
ask_first: [smoke_simulation, panorama_read, plan_edit, city_rollup]
# A result is remembered only if it was given no other input. Any other, such as a size or a room, is the person's.
impersonal_inputs: [standard, storm, use, area_method, doors, growth]
# When only these run, a building that passes "works for you".
about_fit: [door_widths, turning_space, step_free_route, furniture_fit]
# What a what-if is judged by when nothing else has been asked.
shows_edit:
  widen_door: [door_widths, step_free_route]
  add_ramp: [step_free_route]
  measure: [door_widths, step_free_route]
  relabel_room: [room_census]
  undo: []
# A message of only these words asks for nothing new.
go_on: [continue, resume, proceed, go, "on", ahead, carry, keep, going, please, "yes", ok, okay, check, the, rest, with,
  weiter, weitermachen, fortsetzen, fortfahren, mach, machen, sie, bitte, ja, den, prüfen, prüfe]
