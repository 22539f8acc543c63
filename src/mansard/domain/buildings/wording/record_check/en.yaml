title: Record against plan
summaries:
  pass: The record agrees with the plan on {points}. {area}
  warn: The record differs a little from the plan on {points}. {area}
  fail: The record does not agree with the plan on {points}. {area}
  unknown: Nothing in the plan clearly contradicts the record, but it cannot confirm {points}. {area}
  nothing_stated: No area, count or claim is stated, so there is nothing to compare. {area}
area_sentence:
  stated: The plan holds {area_m2} {method}, and {stated_m2} is stated.
  alone: The plan holds {area_m2} {method}.
method_names:
  plain: as the plain sum of its rooms
  woflv: of living area by WoFlV
  ansi_z765: by ANSI Z765
points:
  area: the area
  rooms: the number of rooms
  bedrooms: the number of bedrooms
  storeys: the number of storeys
  claim: “{claim}”
metrics:
  area_m2: Area in the plan
  plain_area_m2: Plain sum of the rooms
  woflv_area_m2: Living area by WoFlV
  ansi_z765_area_m2: Finished area above grade by ANSI Z765
  below_grade_area_m2: Finished area below grade
  stated_area_m2: Stated area
  area_difference_percent: The plan against the stated area
  rooms: Rooms
  bedrooms: Bedrooms
  storeys: Storeys
findings:
  area_agrees: The stated {stated_m2} agrees with the plan's {area_m2}.
  area_smaller: The plan holds {area_m2}, which is {by_percent} less than the stated {stated_m2}.
  area_larger: The plan holds {area_m2}, which is {by_percent} more than the stated {stated_m2}.
  area_agrees_at_most: The stated {stated_m2} agrees with the plan's {area_m2} if the ceilings are of full height, which the plan does not say.
  area_larger_at_most: The plan holds {area_m2}, {by_percent} more than the stated {stated_m2}, if the ceilings are of full height, which it does not say.
  area_agrees_roughly: The stated {stated_m2} agrees with the plan's {area_m2} if the outer walls are of usual thickness, which the plan does not say.
  other_method: "The stated {stated_m2} may have been counted another way: the plan holds {area_m2} {method}."
  count_pass: "{things}: {stated}, as stated."
  count_by_convention: "{things}: {stated} stated and {shown} in the plan, which is the same by a common way of counting."
  count_warn: "{things}: {stated} stated and {shown} in the plan. It depends on what is counted."
  count_unknown: "{things}: {stated} stated and {shown} in the plan, but the names of other rooms do not say what they are."
  count_fail: "{things}: {stated} stated, but {shown} in the plan."
  claim_pass: "{point} holds. {reason}"
  claim_warn: "{point} is doubtful. {reason}"
  claim_unknown: "{point} cannot be confirmed. {reason}"
  claim_fail: "{point} does not hold. {reason}"
  claims_unread: This check cannot tell {point} from a plan.
reasons:
  access:
    pass: The plan shows no barrier between the entrance and the rooms.
    warn: A door or lift on the way may be too narrow.
    unknown: The plan shows no barrier, but leaves out thresholds, entrance steps or part of the way.
    fail: On the way from the entrance to the rooms, the plan shows {barriers}.
  lift: The plan shows a lift.
  lift_misses: The lift does not stop at {storeys}.
  no_lift: The plan shows several storeys and no lift.
  lift_beyond_the_plan: The plan shows one storey and no lift, but one may lie beyond it.
  storeys: The rooms lie on {count} storeys.
  one_storey: The rooms lie on one storey.
  shown: The plan shows {rooms}.
  only: The plan shows only {rooms}.
  none:
    fail: The plan shows no such room.
    warn: The plan shows only toilets.
    unknown: The plan shows no such room, but it may be left out or named otherwise.
  no_heights: The plan gives no ceiling heights.
  ceilings: The rooms are mostly {height_m} high; high ceilings are taken to begin at {high_m}.
methods:
  plain: The sum of the rooms inside their walls, without roofs, shafts and common parts
  woflv: "WoFlV: floor under 2 m of headroom counts half and under 1 m not at all, balconies a quarter; no stairs, cellars, attics, boiler rooms or garages"
  ansi_z765: "ANSI Z765: to the outside of the walls, above grade, with a ceiling of 7 ft and nothing under 5 ft; no garages, balconies or openings in the floor"
  record: As the record states it
  rooms: Living rooms, dining rooms, bedrooms and offices, known by their names
  bedrooms: Known by their names
  storeys: Storeys above ground that have rooms to use
  claim: Looked for in the plan's rooms, lifts and routes
assumptions:
  whole_plan: The record is about all that the plan shows, except what is marked as common parts.
  walls: The plan has no outer walls; they are taken to be {wall_m} thick.
  full_height: Rooms with no height in the plan are taken to be of full height.
  scan: A scan may cover only part of a home, so what it lacks is not held against the record.
  access_claim: A claim of access is held to the doors, corridors and levels of {standard}. Turning space and fittings are not part of it.
to_measure:
  heights: The ceiling height, and any slopes, in {rooms}
  outside: The length of the outer walls, from outside
  uses: What the rooms with no telling name are used for
  access: Steps at the entrance, and each door's threshold and clear width
  ceiling: The ceiling height
  claims: Whether {claims} can be seen on site
how_it_adds_up: How the area adds up
lines:
  whole: "{room}: {counted_m2}"
  part: "{room}: {counted_m2} of {whole_m2}"
  nothing: "{room}: none of its {whole_m2}"
  walls: "Walls and stairwells: {walls_m2}"
