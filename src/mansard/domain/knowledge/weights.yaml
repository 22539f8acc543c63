# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.5
  bias: -2.49
  weights:
    coverage: 1.723
    complete: 1.83
    scattered: -1.056
    other_subject: -0.444
    missing_things: -0.749
    missing_focus: -0.368
    missing_background: 1.413
    missing_kind: -2.774
    fits_inquirer: 1.408
    asks_permission: 0.88
    gives_permission: 1.05
    policy: -1.931
    policy_off_topic: -0.785
    policy_several_found: 0.983
    policy_missing_light: -0.635
    policy_beside_listing: -0.141
    policy_for_fact: -2.248
    behind_the_best: -2.147
no-rerank:
  threshold: 0.5
  bias: 0.068
  weights:
    coverage: 0.473
    complete: 1.672
    scattered: -1.001
    other_subject: -0.461
    missing_things: -0.656
    missing_focus: -0.507
    missing_background: 1.158
    missing_kind: -3.383
    fits_inquirer: 1.011
    asks_permission: 0.837
    gives_permission: 1.018
    policy: -1.493
    policy_off_topic: -0.607
    policy_several_found: 0.893
    policy_missing_light: -1.031
    policy_beside_listing: -0.285
    policy_for_fact: -2.286
    behind_the_best: -1.898
    missing_meaning: -0.951
full:
  threshold: 0.537
  bias: -0.501
  weights:
    coverage: -0.151
    complete: 2.566
    scattered: -1.007
    other_subject: -1.089
    missing_things: -0.596
    missing_focus: -0.494
    missing_background: 1.085
    missing_kind: -2.987
    fits_inquirer: 1.133
    asks_permission: 1.261
    gives_permission: 1.08
    policy: -1.516
    policy_off_topic: -0.595
    policy_several_found: 0.151
    policy_missing_light: -0.868
    policy_beside_listing: -0.49
    policy_for_fact: -2.134
    behind_the_best: -2.0
    missing_meaning: -0.644
    logit: 1.259
    logit_of_blank: -1.44
