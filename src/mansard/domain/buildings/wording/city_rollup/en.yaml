title: City rollup
total: "{label}, in all"
summaries:
  none: No building in {city} has a plan that you can see.
  best_first: "{check} in {city}: {buildings_pass} pass, {buildings_warn} with a warning, {buildings_fail} fail, {buildings_unknown} unknown. {first} ranks first."
  worst_first: "{check} in {city}: {buildings_fail} fail, {buildings_warn} with a warning, {buildings_unknown} unknown, {buildings_pass} pass. {first} ranks worst."
metrics:
  buildings: Buildings
  buildings_pass: Pass
  buildings_warn: With a warning
  buildings_unknown: Unknown
  buildings_fail: Fail
methods:
  counted: Counted from each building's result
  summed: Added up over {count} of {total} buildings
  checked: The check on the building's as-built plan
findings:
  ranked: "{rank}. {name}: {summary}"
  not_checked: "{rank}. {name} could not be checked. {reason}"
assumptions:
  visible: Only buildings with a plan that you may see are counted, so this is no survey of the city.
to_measure:
  building: "{name}: its own result lists what to measure ({count})."
