# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.5
  bias: -2.443
  weights: {coverage: 1.693, complete: 1.823, scattered: -1.031, other_subject: -0.435, missing_things: -0.759, missing_focus: -0.377,
    missing_background: 1.418, missing_kind: -2.779, fits_inquirer: 1.433, asks_permission: 0.897, gives_permission: 1.1,
    policy: -1.981, policy_off_topic: -0.927, policy_several_found: 1.061, policy_missing_light: -0.618, policy_overview: 0.604,
    policy_beside_listing: -0.071, policy_for_fact: -2.216, behind_the_best: -2.362}
no-rerank:
  threshold: 0.509
  bias: 0.011
  weights: {coverage: -0.23, complete: -0.137, complete_in_context: 0.873, scattered: -0.858, other_subject: -0.446, missing_things: -1.047,
    missing_focus: 0.107, missing_background: 0.723, missing_terms: -0.554, missing_kind: -2.332, subject_without_kind: -2.0,
    rival: -0.584, asks_kind: 0.339, missing_existence: -1.075, missing_event: -0.571, tells_circumstances: 0.15, fits_inquirer: 1.49,
    asks_permission: 0.158, gives_permission: 0.535, policy: -0.855, policy_off_topic: -0.819, policy_several_found: 0.356,
    policy_missing_light: -0.363, policy_overview: 0.452, policy_beside_listing: -1.008, policy_for_fact: -2.34, behind_the_best: -0.664,
    ahead_of_the_rest: 0.859, rarity: 0.472, missing_meaning: -1.157}
  probe: null
full:
  threshold: 0.528
  bias: -0.814
  weights: {coverage: -0.655, complete: 0.272, complete_in_context: 1.274, scattered: -0.947, other_subject: -0.537, missing_things: -0.982,
    missing_focus: -0.041, missing_background: 0.531, missing_terms: -0.527, missing_kind: -1.758, subject_without_kind: -1.724,
    asks_kind: -0.751, missing_existence: -1.21, missing_event: -0.979, tells_circumstances: 0.644, fits_inquirer: 1.724,
    asks_permission: 0.871, gives_permission: 0.273, policy: -0.941, policy_off_topic: -0.733, policy_several_found: 0.392,
    policy_missing_light: -0.407, policy_overview: 0.402, policy_beside_listing: -0.993, policy_for_fact: -2.358, behind_the_best: -1.393,
    ahead_of_the_rest: 0.419, rarity: 0.698, missing_meaning: -0.915, logit: 0.868, logit_of_blank: -1.936, logit_behind: -0.084}
