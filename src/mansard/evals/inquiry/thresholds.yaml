# `mansard eval inquiry` exits 1 when one of these is missed.
cases_passed: 0.90
precision: 0.93
recall: 1.0
grounded: 1.0
cost_usd: 0.02
p95_seconds: 20
