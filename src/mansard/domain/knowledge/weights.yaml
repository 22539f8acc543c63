# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.5
  bias: -2.857
  weights:
    coverage: 1.955
    complete: 1.768
    scattered: -1.052
    other_subject: -0.38
    missing_things: -0.606
    missing_focus: -0.387
    missing_background: 1.367
    missing_kind: -2.239
    kind_nearby: -0.133
    asks_permission: 0.948
    gives_permission: 0.826
    policy: -1.765
    policy_off_topic: -1.343
    policy_several_found: 0.767
    policy_missing_light: -0.755
    policy_beside_listing: -0.352
    policy_for_fact: -1.531
    behind_the_best: -1.76
no-rerank:
  threshold: 0.5
  bias: 0.117
  weights:
    coverage: 0.426
    complete: 1.673
    scattered: -0.922
    other_subject: -0.421
    missing_things: -0.636
    missing_focus: -0.478
    missing_background: 1.009
    missing_kind: -3.103
    kind_nearby: 0.44
    asks_permission: 0.896
    gives_permission: 0.798
    policy: -1.22
    policy_off_topic: -0.931
    policy_several_found: 0.488
    policy_missing_light: -1.083
    policy_beside_listing: -0.465
    policy_for_fact: -1.654
    behind_the_best: -1.873
    missing_meaning: -0.997
full:
  threshold: 0.597
  bias: -0.323
  weights:
    coverage: -0.106
    complete: 2.501
    scattered: -0.949
    other_subject: -1.014
    missing_things: -0.572
    missing_focus: -0.414
    missing_background: 0.982
    missing_kind: -2.652
    kind_nearby: 0.314
    asks_permission: 1.224
    gives_permission: 0.784
    policy: -1.479
    policy_off_topic: -0.659
    policy_several_found: -0.105
    policy_missing_light: -0.861
    policy_beside_listing: -0.717
    policy_for_fact: -1.651
    behind_the_best: -1.877
    missing_meaning: -0.688
    logit: 1.293
    logit_of_blank: -1.317
