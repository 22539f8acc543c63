# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.5
  bias: -2.836
  weights:
    coverage: 1.28
    complete: 3.558
    scattered: -0.46
    unanchored: -1.975
    found_subjects: 0.751
    found_kinds: 0.261
    found_words: 0.292
    inferred: -0.478
    around: -0.813
    missing_subjects: -1.237
    missing_kinds: -1.425
    missing_qualities: -0.452
    missing_words: -0.703
    missing_light: -0.008
    hints: 0.241
    heading: 0.333
    policy_beside_listing: -1.742
    policy_for_fact: -1.784
no-rerank:
  threshold: 0.5
  bias: -3.677
  weights:
    coverage: 1.497
    complete: 3.62
    scattered: -0.473
    unanchored: -1.991
    found_subjects: 0.813
    found_kinds: 0.327
    found_words: 0.303
    inferred: -0.46
    around: -0.875
    missing_subjects: -1.2
    missing_kinds: -1.46
    missing_qualities: -0.52
    missing_words: -0.702
    missing_light: -0.0
    hints: 0.198
    heading: 0.144
    policy_beside_listing: -1.797
    policy_for_fact: -1.661
    cosine: 1.722
    cosine_behind: -3.041
full:
  threshold: 0.5
  bias: -2.507
  weights:
    coverage: 1.266
    complete: 3.507
    scattered: -0.389
    unanchored: -2.0
    found_subjects: 0.801
    found_kinds: -0.141
    found_words: 0.199
    inferred: -0.354
    around: -0.651
    missing_subjects: -1.236
    missing_kinds: -1.33
    missing_qualities: -0.459
    missing_words: -0.7
    missing_light: 0.02
    hints: 0.086
    heading: 0.065
    policy_beside_listing: -1.826
    policy_for_fact: -1.48
    cosine: 1.498
    cosine_behind: -2.459
    logit: 0.239
