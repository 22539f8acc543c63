title: Escape windows
summaries:
  pass: "There is a window or door to escape through wherever one is needed: {places}."
  fail: "A window to escape through is needed, and none is fit for it ({places})."
  unknown: "The plan cannot tell whether there is a window to escape through ({places}). It has to be measured on site."
  none_needed: The plan names no room that needs an escape window. If someone sleeps here, name the room to have it checked.
metrics:
  checked: Rooms or storeys checked
  passing: With a proven opening
  failing: With no fit opening
  unproven: Still to be measured
findings:
  door: "{place} has a door to the open air."
  large_enough: "{place}: the window opens {width_m} wide and {height_m} high, over a sill of {sill_m}."
  may_do: "{place}: a window of {width_m} by {height_m} overall may do, but its clear opening is not known."
  size_unknown: "{place}: a window is {width_m} wide, but its height and clear opening are not known."
  sill_unknown: "{place}: the window opens far enough, but the height of its sill is not known."
  needs_well: "{place}: the window opens far enough, but it is below ground and the plan does not show its well."
  too_narrow: "{place}: the best window opens at most {width_m} wide, and {limit_m} is needed."
  too_low: "{place}: the best window opens at most {height_m} high, and {limit_m} is needed."
  too_small: "{place}: the best window opens at most {width_m} by {height_m}, which is less than the area needed."
  sill_too_high: "{place}: the best window's sill is {sill_m} above the floor, and at most {limit_m} is allowed."
  no_window: "{place} has no window or door to the open air."
  not_drawn: "{place}: the plan does not show whether there is a window to the open air."
methods:
  rooms: Rooms by their names, storeys by their level
  door: A door from the room to the outside or a balcony
  clear: The measured clear opening against the standard
  overall: The overall size against the standard; the opening can only be smaller
assumptions:
  bedrooms_and_basements: By {standard}, each bedroom and a home's basement need an opening. It is a benchmark; local rules may differ.
  storeys: By {standard}, each storey with rooms to live or work in needs an opening, unless it has a second stair. Each flat needs its own. It is a benchmark; local rules may differ.
  limits: The opening must be at least {width_m} wide and {height_m} high, over a sill of at most {sill_m}. It needs the area of a square of {side_m}, or of {grade_m} on the ground floor.
  opens: Windows and doors open from inside without a key or tool, and have no bars.
to_measure:
  clear_opening: "{place}: the clear width and height of the open window, and its sill above the floor"
  sill: "{place}: the height of the window's sill above the floor"
  well: "{place}: the size and depth of the window well, and whether its grating lifts from below"
  any_window: "{place}: whether it has a window to the open air, and that window's clear opening and sill"
  sleeping_rooms: Which rooms people sleep in
