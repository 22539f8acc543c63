# The design fire and the limits of the smoke screening. From secondary sources; see docs/checks-fire.md.
# NFPA 72's t-squared fires, in kW/s².
growth: {slow: 0.00293, medium: 0.01172, fast: 0.04688, ultrafast: 0.1876}
# Mixed furnishings before flashover, after New Zealand's C/VM2 (2014). Unconfirmed.
fuel: {heat_of_combustion_kj_kg: 20000, radiative_fraction: 0.35, soot_yield: 0.07, base_m: 0.4}
# Plasterboard.
lining: {thickness_m: 0.0127, conductivity_w_mk: 0.16, density_kg_m3: 790, specific_heat_j_kgk: 900}
leakage:
  # Round a closed door that has no smoke seals, and under it.
  door_gap_m: 0.003
  door_undercut_m: 0.008
  # Cracks to the open air, as a share of a room's wall area.
  walls: 0.00017
# Where the plan is silent.
assumed: {ceiling_m: 2.5, door_height_m: 2.0, stair_width_m: 1.0, stair_headroom_m: 2.0}
tenability:
  head_m: 2.0
  overhead_c: 200
  immersed_c: 60
  visibility_m: 10
  small_room_visibility_m: 5
  small_room_m2: 100
  # A sign that reflects light is seen up to 3 / (8700 m²/kg × soot in kg/m³).
  contrast: 3
  extinction_m2_kg: 8700
flashover_c: 500
escape:
  # A smoke alarm is taken to sound when the smoke in the fire's room has this optical density. Unconfirmed.
  alarm_density_per_m: 0.14
  # Less than this many times the time needed is a narrow margin.
  safety_factor: 1.5
