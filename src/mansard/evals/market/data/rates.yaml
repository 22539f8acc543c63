date: 2026-01-15
source: test rates
per_eur: {USD: 1.25, RUB: 100, GBP: 0.8}
