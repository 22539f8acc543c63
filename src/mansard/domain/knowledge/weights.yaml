# Written by `mansard calibrate --write`, one mode at a time.
lexical:
  threshold: 0.626
  bias: -2.711
  weights:
    coverage: 1.887
    complete: 2.15
    scattered: -0.539
    unanchored: 0.534
    found_subjects: 1.121
    found_kinds: -0.009
    found_words: 0.422
    inferred: -0.368
    around: -1.51
    missing_subjects: -2.011
    missing_kinds: -1.244
    missing_qualities: -0.763
    missing_words: 0.32
    missing_light: 0.292
    hints: 0.22
    heading: 1.372
    policy: -1.112
    policy_beside_listing: -0.874
    policy_for_fact: -1.213
no-rerank:
  threshold: 0.555
  bias: -3.493
  weights:
    coverage: 2.598
    complete: 2.046
    scattered: -0.601
    unanchored: 0.08
    found_subjects: 1.229
    found_kinds: 0.482
    found_words: 0.503
    inferred: -0.396
    around: -1.572
    missing_subjects: -1.846
    missing_kinds: -1.167
    missing_qualities: -0.816
    missing_words: 0.134
    missing_light: 0.333
    hints: 0.209
    heading: 1.175
    policy: -1.209
    policy_beside_listing: -0.899
    policy_for_fact: -0.99
    cosine: 0.599
    cosine_behind: -4.38
full:
  threshold: 0.647
  bias: 0.881
  weights:
    coverage: 2.054
    complete: 1.986
    scattered: -0.304
    unanchored: -0.098
    found_subjects: 1.127
    found_kinds: -0.304
    found_words: 0.293
    inferred: 0.019
    around: -1.236
    missing_subjects: -1.809
    missing_kinds: -1.022
    missing_qualities: -0.623
    missing_words: 0.247
    missing_light: 0.69
    hints: 0.048
    heading: 0.997
    policy: -1.155
    policy_beside_listing: -1.078
    policy_for_fact: -0.647
    cosine: -2.974
    cosine_behind: -4.579
    logit: 0.696
