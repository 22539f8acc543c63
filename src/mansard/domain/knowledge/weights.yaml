# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.53
  bias: -2.911
  weights:
    coverage: 2.077
    complete: 1.618
    scattered: -1.037
    other_subject: -0.418
    missing_things: -0.684
    missing_focus: -0.355
    missing_background: 1.4
    missing_kind: -2.537
    kind_nearby: -0.111
    asks_permission: 0.989
    gives_permission: 0.805
    policy: -1.93
    policy_off_topic: -0.931
    policy_several_found: 0.992
    policy_missing_light: -0.604
    policy_overview: 0.473
    policy_beside_listing: -0.094
    policy_for_fact: -2.211
    behind_the_best: -2.342
no-rerank:
  threshold: 0.5
  bias: -0.044
  weights:
    coverage: 0.514
    complete: 1.676
    scattered: -0.955
    other_subject: -0.44
    missing_things: -0.677
    missing_focus: -0.444
    missing_background: 1.175
    missing_kind: -3.246
    kind_nearby: 0.492
    asks_permission: 0.807
    gives_permission: 0.964
    policy: -1.455
    policy_off_topic: -0.623
    policy_several_found: 0.902
    policy_missing_light: -1.021
    policy_overview: 0.645
    policy_beside_listing: -0.264
    policy_for_fact: -2.238
    behind_the_best: -1.92
    missing_meaning: -0.914
full:
  threshold: 0.633
  bias: -0.52
  weights:
    coverage: -0.072
    complete: 2.555
    scattered: -0.975
    other_subject: -1.052
    missing_things: -0.638
    missing_focus: -0.38
    missing_background: 1.143
    missing_kind: -2.842
    kind_nearby: 0.401
    asks_permission: 1.121
    gives_permission: 1.005
    policy: -1.682
    policy_off_topic: -0.533
    policy_several_found: 0.21
    policy_missing_light: -0.805
    policy_overview: 0.119
    policy_beside_listing: -0.454
    policy_for_fact: -2.125
    behind_the_best: -1.961
    missing_meaning: -0.612
    logit: 1.273
    logit_of_blank: -1.377
