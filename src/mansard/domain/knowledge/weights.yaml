# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.5
  bias: -2.443
  weights:
    coverage: 1.693
    complete: 1.823
    scattered: -1.031
    other_subject: -0.435
    missing_things: -0.759
    missing_focus: -0.377
    missing_background: 1.418
    missing_kind: -2.779
    fits_inquirer: 1.433
    asks_permission: 0.897
    gives_permission: 1.1
    policy: -1.981
    policy_off_topic: -0.927
    policy_several_found: 1.061
    policy_missing_light: -0.618
    policy_overview: 0.604
    policy_beside_listing: -0.071
    policy_for_fact: -2.216
    behind_the_best: -2.362
no-rerank:
  threshold: 0.5
  bias: 0.099
  weights:
    coverage: 0.456
    complete: 1.636
    scattered: -0.978
    other_subject: -0.466
    missing_things: -0.668
    missing_focus: -0.511
    missing_background: 1.157
    missing_kind: -3.392
    fits_inquirer: 1.048
    asks_permission: 0.88
    gives_permission: 1.06
    policy: -1.586
    policy_off_topic: -0.698
    policy_several_found: 1.007
    policy_missing_light: -1.055
    policy_overview: 0.608
    policy_beside_listing: -0.204
    policy_for_fact: -2.25
    behind_the_best: -1.931
    missing_meaning: -0.952
full:
  threshold: 0.539
  bias: -0.469
  weights:
    coverage: -0.167
    complete: 2.561
    scattered: -0.992
    other_subject: -1.095
    missing_things: -0.602
    missing_focus: -0.5
    missing_background: 1.089
    missing_kind: -2.988
    fits_inquirer: 1.169
    asks_permission: 1.291
    gives_permission: 1.102
    policy: -1.551
    policy_off_topic: -0.676
    policy_several_found: 0.207
    policy_missing_light: -0.915
    policy_overview: 0.625
    policy_beside_listing: -0.428
    policy_for_fact: -2.127
    behind_the_best: -2.057
    missing_meaning: -0.639
    logit: 1.273
    logit_of_blank: -1.442
