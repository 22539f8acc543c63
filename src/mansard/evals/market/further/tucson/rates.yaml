date: 2026-01-15
per_eur:
  USD: 1.164
  GBP: 0.868
  RUB: 91.4
