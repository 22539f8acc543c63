title: Fire pre-plan
flow: "{litres} L/min ({gallons} gpm)"
summaries:
  drafted: "Storeys: {storeys}; entrances: {entrances}; sleeping rooms: {sleeping}; needed fire flow about {flow}. Water supply, shut-offs and construction must still be surveyed."
sections:
  layout: Building and layout
  entrances: Entrances
  stairs: Stairs and lifts
  sleeping: Sleeping rooms
  hazards: Hazards on the plan
  flow: Needed fire flow
  survey: Still to be surveyed
marks: {entrance: "E{number}", stair: "S{number}", lift: Lift, sleeping: Sleeping}
sides: {top: top, bottom: bottom, left: left, right: right}
places: {outside: the outside, unenclosed: beyond the plan}
forms: {straight: straight stair, turning: turning stair, spiral: spiral stair, unknown: stair}
lines:
  building: "{where}. Use: {use}. Sprinklers: {sprinklers}."
  position: "Position: {at}"
  storey: "{storey}, {level_m} above the ground floor: {area_m2}, rooms: {rooms}"
  ground: "{storey}, the lowest above ground: {area_m2}, rooms: {rooms}"
  basement: "{storey}, {level_m} below the ground floor: {area_m2}, rooms: {rooms}"
  entrance: "{mark}: into {room} ({storey}), facing the {side} of the plan, about {width_m} clear"
  main_entrance: "{mark}, main entrance: into {room} ({storey}), facing the {side} of the plan, about {width_m} clear"
  no_entrance: The plan shows no door to the outside.
  stair: "{mark}: {form} from {foot} ({storey}) up to {head}; width: {width_m}"
  lift: Lift serving {storeys}. Not known to be a firefighting lift.
  no_stairs: The plan shows no stair or lift.
  sleeping: "{room} ({storey}). Windows: {windows}. Farthest point from an entrance: {length_m}."
  no_sleeping: No room is named as a bedroom.
  no_hazards: The plan shows none.
  nfa: "{flow} with {share_percent} of the largest storey ({area_m2}) on fire; exposures: {exposures}"
  iowa: "{flow} by the Iowa formula, for that storey's whole volume"
  no_iowa: The Iowa formula needs ceiling heights, which the plan lacks.
hazards:
  kitchen: "Cooking: {rooms}"
  plant: "Plant, and probably the shut-offs: {rooms}"
  utility: "Utility rooms: {rooms}"
  garage: "Vehicles and fuel: {rooms}"
  shaft: "Shafts that can carry fire between storeys: {rooms}"
  voids: "Openings in the floor: {rooms}"
  sealed: "No way in on foot is shown: {rooms}"
  deepest: The deepest point is in {room}, {length_m} on foot from the nearest entrance.
metrics:
  storeys: Storeys with rooms
  floor_area_m2: Floor area
  entrances: Entrances
  stairs: Stairs
  lifts: Lifts
  sleeping_rooms: Sleeping rooms
  deepest_point_m: Deepest point from an entrance
  largest_storey_m2: Largest storey
  fire_flow_gpm: Needed fire flow
  fire_flow_iowa_gpm: Fire flow by the Iowa formula
findings:
  not_surveyed: A floor plan shows nothing of water supply, construction, shut-offs or occupants. This draft is incomplete until they are surveyed.
  sleeping_below: "People sleep below ground in {rooms}."
  sleeping_blind: "No window for a rescue by ladder in {rooms}."
methods:
  count: Counted on the plan
  names: From the rooms' names
  area: From the outlines; the largest storey includes its walls where the plan gives them
  walk: Shortest walk, never by lift
  nfa: "National Fire Academy: square feet on fire / 3, and 25% more for each exposure"
  iowa: "Iowa State: the largest storey's cubic feet / 100"
assumptions:
  flow: The fire flows are field rules for a first attack on one storey. They do not size a water supply, and they allow for neither sprinklers nor construction.
to_measure:
  access: Access for engines, and where ladders can stand
  water: The nearest hydrants, and their tested flow
  construction: What walls, floors and roof are made of; fire walls and fire doors
  utilities: Shut-offs for gas, power and water; solar panels and batteries
  protection: Smoke alarms, sprinklers, risers and smoke vents
  hazards: Stored fuel, gas bottles and chemicals
  occupants: How many people are in by day and by night, and who needs help to leave
  keys: The key box, and whom to call
