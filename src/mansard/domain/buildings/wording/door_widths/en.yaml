title: Door widths
summaries:
  pass: Every door is wide enough for {standard}. The narrowest, {narrowest}, leaves {width} clear.
  warn: No door is surely too narrow for {standard}, but {count} of {doors} may be tight. The narrowest, {narrowest}, leaves {width} clear.
  fail: "Too narrow for {standard}: {count} of {doors} doors. The narrowest, {narrowest}, leaves {width} clear."
  no_doors: The plan shows no door to measure.
metrics:
  doors: Doors checked
  doors_too_narrow: Too narrow
  doors_in_doubt: Tight or in doubt
  narrowest_clear_m: Narrowest clear width, at least
  narrowest_nominal_m: Narrowest nominal width
  needed_m: Clear width needed indoors
findings:
  wide_enough: "Wide enough: {count} of {doors} doors."
assumptions:
  estimated_doors: For {count} of {doors} doors the plan gives only the nominal width, which is the hole or the leaf. Their clear width is an estimate.
  leaves: Both leaves of a double door are open. The room beside a door, to reach its handle, is not checked.
  hatches: Doors of cupboards and shafts are left out ({count}).
to_measure:
  all_doors: The clear width of each door, with the door fully open
every_door: Every door
lines:
  stated_in_plan: "{clear} clear, {nominal_m} nominal: {what}"
  from_nominal: "About {clear} clear, {nominal_m} nominal: {what}"
