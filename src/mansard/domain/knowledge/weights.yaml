# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.52
  bias: -1.951
  weights:
    coverage: 1.27
    complete: 1.39
    unanchored: -0.192
    scattered: -0.457
    missing_things: -0.63
    missing_focus: 0.015
    missing_background: 0.997
    said_elsewhere: -0.881
    missing_kind: -1.126
    inferred_kind: -0.178
    asks_permission: 0.766
    gives_permission: 1.221
    policy_heading: 0.764
    other_subject: -0.145
    policy: -1.57
    policy_beside_listing: -1.311
    policy_for_fact: -1.131
no-rerank:
  threshold: 0.52
  bias: -0.575
  weights:
    coverage: 1.017
    complete: 0.698
    unanchored: 0.295
    scattered: -0.45
    missing_things: -0.357
    missing_focus: -0.188
    missing_background: 0.857
    said_elsewhere: -0.671
    missing_kind: -1.736
    inferred_kind: -0.161
    asks_permission: 0.799
    gives_permission: 1.498
    policy_heading: 0.798
    other_subject: -0.321
    policy: -1.664
    policy_beside_listing: -1.224
    policy_for_fact: -1.12
    cosine_behind: -0.615
    missing_meaning: -0.967
full:
  threshold: 0.58
  bias: 0.187
  weights:
    coverage: 0.24
    complete: 1.024
    unanchored: -0.27
    scattered: -0.408
    missing_things: -0.349
    missing_focus: -0.276
    missing_background: 0.699
    said_elsewhere: -1.082
    missing_kind: -1.611
    inferred_kind: -0.41
    asks_permission: 1.097
    gives_permission: 1.538
    policy_heading: 0.643
    other_subject: -0.612
    policy: -1.895
    policy_beside_listing: -1.14
    policy_for_fact: -0.956
    cosine_behind: -0.037
    missing_meaning: -0.795
    logit: 1.351
    logit_of_blank: -1.03
