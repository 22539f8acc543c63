"""A two-zone fire model: each room holds a layer of smoke over a layer of air. Units are kg, m, s, K, Pa and kW."""
