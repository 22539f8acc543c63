lexical: &first
  threshold: 0.5
  bias: -4
  weights: {coverage: 6, unanchored: -4, missing_subjects: -1.5, missing_kinds: -1.5, policy_for_fact: -1}
no-rerank: *first
full: *first
