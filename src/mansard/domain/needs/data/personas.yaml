# Of several personas that a sentence shows, the first here is chosen. rules.yaml has the words that show each.
# `tools` run when the person says who they are and asks for nothing in particular. Sizes are usual catalogue ones.
fire_officer:
  labels: {en: Fire officer, de: Feuerwehr}
  tools: [fire_preplan, egress_routes, escape_windows, smoke_simulation]
emergency_manager:
  labels: {en: Emergency manager, de: Katastrophenschutz}
  tools: [storm_refuge, flood_exposure, egress_routes, city_rollup]
  inputs:
    city_rollup: {worst_first: true}
underwriter:
  labels: {en: Underwriter, de: Versicherer}
  tools: [record_check, flood_exposure, egress_routes, fire_preplan]
  inputs:
    city_rollup: {worst_first: true}
property_manager:
  labels: {en: Property manager, de: Hausverwaltung}
  tools: [room_census, egress_routes, escape_windows, door_widths]
  inputs:
    city_rollup: {worst_first: true}
carer:
  labels: {en: Carer, de: Pflegeperson}
  tools: [step_free_route, door_widths, turning_space, furniture_fit]
  inputs:
    furniture_fit: {item: care_bed}
    smoke_simulation: {walking_speed_m_s: 0.5, reaction_s: 90}
wheelchair_user:
  labels: {en: Wheelchair user, de: Mensch im Rollstuhl}
  tools: [step_free_route, door_widths, turning_space]
  inputs:
    storm_refuge: {wheelchairs: 1}
    smoke_simulation: {walking_speed_m_s: 0.7}
older_adult:
  labels: {en: Older adult, de: Älterer Mensch}
  tools: [step_free_route, door_widths, turning_space]
  inputs:
    step_free_route: &walking_frame {chair_width_m: 0.65, chair_length_m: 0.75}
    door_widths: *walking_frame
    turning_space: *walking_frame
    smoke_simulation: {walking_speed_m_s: 0.7, reaction_s: 60}
parent:
  labels: {en: Parent, de: Eltern}
  tools: [step_free_route, door_widths, escape_windows]
  inputs:
    step_free_route: &pram {chair_width_m: 0.62, chair_length_m: 1.0}
    door_widths: *pram
    turning_space: *pram
    smoke_simulation: {reaction_s: 60}
homeowner:
  labels: {en: Homeowner before a storm, de: Eigentümer vor einem Sturm}
  tools: [storm_refuge, flood_exposure]
buyer:
  labels: {en: Buyer, de: Kaufinteressent}
  tools: [record_check, room_census]
renter:
  labels: {en: Renter checking a listing, de: Mietinteressent mit einer Anzeige}
  tools: [record_check, room_census]
mover:
  labels: {en: Mover, de: Umzug}
  tools: [furniture_fit]
