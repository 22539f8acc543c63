date: 2026-01-15
per_eur: {USD: 1.1, RUB: 95, GBP: 0.85}
