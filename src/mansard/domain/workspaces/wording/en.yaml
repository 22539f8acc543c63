asks:
  need: Tell me what you want to know about a building, such as whether a wheelchair gets in or a sofa fits.
  scope: Which buildings shall I check? Choose them, or name them.
  no_buildings: There is no building to check yet. Upload a floor plan first.
  tool: Every check is switched off. Switch one on, or tell me what you want to know.
  inputs: Before I start, please confirm or fill in these details.
  approval: I need your approval before I go on.
  approvals: I need your approval for these steps before I go on.
cannot_all: Part of this is beyond what a floor plan can show.
none_in_city: "No floor plan that you may see is in {city}."
nothing_found: Nothing was checked.
chosen: It meets your need.
switched_on: You switched it on.
shows_edit: It shows what the change does.
tries_edit: It tries your change in a private what-if.
approve:
  smoke_simulation: Simulate a fire in {name} and follow the smoke from room to room? It is a screening estimate, can take a minute, and changes nothing.
  panorama_read: Send the room panoramas of {name} to {model} to be described? The pictures go to that model's provider.
  panorama_read_kept: Look up what the room panoramas of {name} show? No vision model is set up, so no picture is sent and only earlier readings are used.
  city_rollup: Run {checks} on every building in {city} that you may see ({count}), and rank them? It changes nothing.
values: {fire_room_open: open only in the room on fire, "True": "yes", "False": "no"}
no_panoramas: There is no panorama to read.
nothing_to_undo: No change has been made, so there is nothing to undo.
not_on_plan:
  room: The plan has no room "{wanted}". Name another room.
  door: The plan has no door "{wanted}". Name another by the rooms that it joins.
tool_failed: The check failed unexpectedly.
in_what_if: "{name} (what-if)"
low_reliability: "{words} Reliability is low."
todos:
  check: "Run the checks: {checks}"
  edit: Try the change in a private what-if, and check again
  rollup: Rank the buildings of the city
  compare: Compare the findings
  answer: Write the answer
unchecked:
  of: "{checks} for {names}"
  more: "{count} more"
  budget: "Not checked, because this turn's budget ran out: {what}."
  refused: "Not run, because you did not approve it: {what}."
  failed: "Not checked, because of an error: {what}. {detail}"
  not_applicable: "Not possible: {what}. {detail}"
  left_out: "Not checked yet: {what}."
continue: Say "continue" to check the rest.
problem: This is a plain summary, because the model gave none ({problem}).
closing:
  fit:
    one:
      pass: "{names} works for you: it passes every check."
      warn: "{names} suits you best. Nothing rules it out, but it is tight in places."
      unknown: No building is proven to work for you. {names} comes closest, but its plan leaves things open that must be measured on site.
      fail: None of these buildings works for you as it stands. {names} comes closest.
    several:
      pass: "{names} work for you: they pass every check."
      warn: "{names} suit you best. Nothing rules them out, but they are tight in places."
      unknown: No building is proven to work for you. {names} come closest, but their plans leave things open that must be measured on site.
      fail: None of these buildings works for you as it stands. {names} come closest.
    all:
      pass: "All of these buildings work for you: they pass every check."
      warn: Nothing rules out any of these buildings, but each is tight in places.
      unknown: Nothing rules out any of these buildings, but none is proven to work for you.
      fail: None of these buildings works for you as it stands.
    standing:
      pass: "{name} works for you."
      warn: "{name} may work for you, but it is tight in places."
      unknown: "{name} may work for you, but the plan cannot prove it."
      fail: "{name} does not work for you as it stands."
  plain:
    one:
      pass: "{names} comes out best: it passes every check."
      warn: "{names} comes out best: it fails no check, but has warnings."
      unknown: "{names} comes out best: it fails no check, but its plan leaves things open."
      fail: Every building fails a check. {names} has the fewest faults.
    several:
      pass: "{names} come out best: they pass every check."
      warn: "{names} come out best: they fail no check, but have warnings."
      unknown: "{names} come out best: they fail no check, but their plans leave things open."
      fail: Every building fails a check. {names} have the fewest faults.
    all:
      pass: No check found a fault in any of these buildings.
      warn: No building fails a check, but each has warnings.
      unknown: No building fails a check, but each plan leaves things open.
      fail: Every building fails a check.
    worst: "{name} needs the most attention."
    standing:
      pass: "{name}: no fault found."
      warn: "{name}: no check fails, but there are warnings."
      unknown: "{name}: no check fails, but the plan leaves things open."
      fail: "{name}: needs attention."
  incomplete: "{name}: nothing fails so far, but not every check has run."
  others:
    fail: "Also fails: {checks}."
    warn: "Warnings: {checks}."
    pass: "Passes: {checks}."
    more: others
  so_far: "Of the buildings checked so far: {answer}"
  more_in_table: The other buildings are in the comparison table.
  verdicts: {pass: passes, warn: warning, unknown: unknown, fail: fails}
  what_if:
    nothing: No plan was changed.
    same: "{check}: no change. {reason}"
    before: "Before ({verdict}): {result}"
    after: "After ({verdict}): {result}"
    overall: "All buildings compared, changed or not: {answer}"
