# From the word classes of words/ to needs, and from needs to tools.
needs:
  wheelchair: [step_free_route, door_widths, turning_space]
  pram: [step_free_route, door_widths]
  steps: [step_free_route]
  doors: [door_widths]
  turning: [turning_space]
  moving: [furniture_fit]
  escape: [egress_routes]
  windows: [escape_windows]
  fire: [egress_routes, escape_windows]
  preplan: [fire_preplan]
  smoke: [smoke_simulation]
  storm: [storm_refuge]
  flood: [flood_exposure]
  record: [record_check]
  census: [room_census]
  panorama: [panorama_read]
  edit: [plan_edit]
  rollup: [city_rollup]

# A rule holds for a clause with a class of each entry in `all` and none of `none`, in a message with a class of each
# entry in `with` and none of `unless`. `a|b` is either class. `yields_to` names needs that explain the same words better.
# A rule is overruled where the examples read the clause otherwise, and a `weak` one sooner.
# A need is asked for, unless `as` says otherwise:
#   circumstance: a fact about the person, which counts unless they ask "only" for something else
#   mention: counts when nothing else is asked for, or when they ask in general
# Beside the classes of words/ there are `city`, `figure`, `change` with one for each action that read_change finds,
# and `unmet` for any topic but the surroundings, whose words also name buildings: "smoke in the nursery".
rules:
  - {need: wheelchair, all: [wheelchair|walking_frame|disabled], none: [parking, money, bystander], as: circumstance}
  - {need: wheelchair, all: [wheelchair|walking_frame|disabled], none: [parking, money], as: mention}
  - {need: wheelchair, all: [wheelchair|walking_frame|disabled, bystander], with: [visits], as: circumstance}
  - {need: wheelchair, all: [accessible], none: [parking, money, surroundings, advert]}
  - {need: pram, all: [pram], none: [parking, money, crime], as: circumstance}
  - {need: steps, all: [walks_badly], as: circumstance}
  - {need: steps, all: [step_free], none: [advert]}
  - {need: steps, all: [steps, hard], none: [unmet, item], with: [walks_badly|older_adult|aid]}
  - {need: steps, all: [steps|lift], none: [unmet, surroundings, advert], weak: true,
     yields_to: [moving, escape, fire, preplan, smoke, panorama, record, flood, storm]}
  - {need: steps, all: [add_ramp]}
  - {need: steps, all: [upstairs, hard], none: [unmet, item], with: [older_adult|relative], yields_to: [moving, escape, fire, smoke, flood]}
  - {need: doors, all: [door_width]}
  - {need: doors, all: [widen_door]}
  - {need: doors, all: [door, wide], none: [water], yields_to: [moving, windows, flood]}
  - {need: steps, all: [corridor, wide], yields_to: [moving, escape, flood]}
  - {need: turning, all: [turning], none: [parking, item], yields_to: [moving]}
  - {need: turning, all: [turning], with: [aid]}
  - {need: turning, all: [turn_verb], none: [unmet, item], with: [aid|accessible|step_free|disabled]}

  - {need: moving, all: [item, carry], none: [structure, noise, money, damp, fire, water], yields_to: [flood]}
  - {need: moving, all: [stretcher, asks], none: [unmet]}
  - {need: moving, all: [item, on_the_way|fits], none: [structure]}
  - {need: moving, all: [item], none: [unmet, fire, water], with: [on_the_way]}
  - {need: moving, all: [item], none: [unmet, fire, water], with: [carry|wide|steps|lift|mover], unless: [noise, structure, fire, flood]}
  - {need: moving, all: [item, owns], none: [unmet], unless: [noise, plays, structure, fire, flood], as: circumstance}
  - {need: moving, all: [item], none: [unmet, fire, water, plays], as: mention, weak: true}
  - {need: moving, all: [takes_a_thing, indoors], none: [unmet, surroundings, aid, older_adult, parent, relative], weak: true,
     unless: [fire, water, smoke, aid, emergency]}
  - {need: moving, all: [removers], with: [steps|lift|door|carry], none: [unmet], unless: [aid, walks_badly, step_free, hard, older_adult, unmet]}
  - {need: moving, all: [on_the_way], none: [unmet, aid], with: [bulky|mover], unless: [fire, water, smoke]}

  - {need: windows, all: [escape_window]}
  - {need: windows, all: [egress, below_ground]}
  - {need: windows, all: [window, lawful], none: [unmet]}
  - {need: windows, all: [window, climb], none: [crime], unless: [crime]}
  - {need: windows, all: [window], none: [unmet, storm], with: [fire|exit|climb|emergency], unless: [crime], yields_to: [smoke, preplan]}
  - {need: escape, all: [exit], none: [window, escape_window], unless: [hazards]}
  - {need: escape, all: [exit], none: [window, escape_window, hazards], with: [fire]}
  - {need: escape, all: [get_out], none: [window, escape_window, unmet, item], with: [fire|emergency], yields_to: [windows, flood, storm]}
  - {need: escape, all: [get_out, sole], none: [window, unmet, item, aid], yields_to: [windows, moving]}
  - {need: escape, all: [how_far], none: [unmet, surroundings], with: [fire|emergency], unless: [flood, storm]}
  - {need: preplan, all: [preplan]}
  - {need: preplan, all: [fire_officer], with: [briefing], yields_to: [escape, windows, smoke]}
  - {need: smoke, all: [smoke], none: [unmet, bystander], unless: [substances, hazards]}
  - {need: smoke, all: [smoke], with: [fire|spread], none: [substances], unless: [hazards]}
  - {need: smoke, all: [time_left], none: [unmet], with: [fire]}
  - {need: smoke, all: [fire, spread], none: [unmet, exit, get_out, preplan]}
  - {need: smoke, all: [doors_shut], with: [fire]}
  - {need: fire, all: [fire], none: [unmet, fire_officer], yields_to: [escape, windows, preplan, smoke]}

  - {need: storm, all: [storm], none: [structure, money, services, damp, flood]}
  - {need: storm, all: [storm], none: [structure, money, services, damp], with: [shelter|window|in_general]}
  - {need: storm, all: [shelter], none: [unmet, water], unless: [hazards, crime, fire]}
  - {need: flood, all: [flood], none: [money, damp, services, preplan, fire_officer]}
  - {need: flood, all: [water, rises], none: [substances, money, surroundings, light, fire, preplan], weak: true,
     unless: [damp, services, fire_officer]}
  - {need: flood, all: [downpour], unless: [damp, structure]}

  - {need: record, all: [record_check]}
  - {need: record, all: [advert, claimable], none: [money]}
  - {need: record, all: [advert], none: [unmet], with: [doubt, claimable]}
  - {need: record, all: [advert], with: [doubt|verify], unless: [unmet, surroundings], yields_to: [panorama]}
  - {need: record, all: [advert, doubt], none: [unmet, surroundings]}
  - {need: record, all: [area|rooms, doubt, figure], none: [unmet, door, aid, item, water]}
  - {need: record, all: [area, figure], none: [unmet], with: [doubt]}
  - {need: census, all: [count], none: [unmet, flood, exit, smoke, aid, escape_window, window, shelter]}
  - {need: record, all: [area, figure], none: [unmet, at_least], as: mention}
  - {need: census, all: [area], none: [money, energy, advert, flood, figure], weak: true, yields_to: [record, preplan, turning]}
  - {need: census, all: [area, at_least], none: [money, energy, advert, flood], yields_to: [record, turning]}
  - {need: census, all: [how_big, rooms|one_room|home], none: [unmet, surroundings, window, door, item, aid, lift, shelter, turning, fire],
     weak: true, yields_to: [record]}
  - {need: census, all: [overview], none: [unmet], as: mention, yields_to: [preplan, wheelchair, pram]}

  - {need: panorama, all: [panorama]}
  - {need: panorama, all: [picture, look], none: [how_big, surroundings, light, money, noise, crime, parking]}
  - {need: panorama, all: [fitting], none: [money]}
  - {need: edit, all: [change]}
  - {need: edit, all: [alter], none: [unmet]}
  - {need: rollup, all: [whole_city]}
  - {need: rollup, all: [rank, many_buildings], with: [all_of], none: [unmet]}
  - {need: rollup, all: [city, all_of], none: [surroundings]}
  - {need: rollup, all: [city], with: [rank, many_buildings]}
  - {need: rollup, all: [city], with: [emergency_manager|underwriter|property_manager|fire_officer, many_buildings]}

# A need that only the examples suggest is believed sooner in a message with one of these classes.
guesses_backed_by:
  steps: [steps, older_adult, lift]
  turning: [aid, accessible, turn_verb]
  moving: [item, mover, bulky]
  escape: [fire, emergency]
  windows: [fire, emergency, climb]
  smoke: [fire, smoke]
  preplan: [fire_officer]
  storm: [shelter]
  flood: [water]
  record: [advert]
# It gives way to these, which would explain the same words.
guesses_yield_to:
  wheelchair: [moving, pram, steps, doors, turning, escape, edit]
  steps: [moving, escape, fire, edit, record, flood]
  doors: [moving, smoke, escape, pram, edit]
  turning: [moving]
  moving: [wheelchair, pram, flood, edit, doors]
  escape: [windows, storm, flood, preplan, moving, wheelchair, steps]
  windows: [storm, escape, smoke]
  smoke: [preplan]
  preplan: [escape, windows, smoke]
  storm: [flood, escape, fire, windows, smoke]
  flood: [storm, preplan]
  census: [panorama, record, moving, wheelchair, turning, storm, flood, preplan, windows, rollup, smoke, escape]
  rollup: [wheelchair, pram, steps, doors, turning, moving, record, census]

# Classes that speak for a tool in the last weighing, beside those of its needs in `guesses_backed_by`.
hints:
  city_rollup: [many_buildings, all_of]
  plan_edit: [supposes]
  panorama_read: [picture]
  door_widths: [door]
  room_census: [area, how_big]

# The chance that a tool is needed, from the last weighing. Chosen by cross-validation, which a refit prints.
chances:
  keeps: 0.35  # a tool that the rules or a guess proposed
  adds: 0.55  # any other
  adds_alone: 0.35  # the likeliest check, when there is no other

# A need that its words leave vague gives way to any of these that the examples find.
vague:
  fire: [smoke, preplan, windows]

# Needs that still hold when they are told of in the past: "I lost a leg years ago".
lasting: [wheelchair, steps]

# Classes that a plain "no" denies, and those that show a persona beside its own class in words/people.yaml.
deniable: [aid, disabled, wheelchair, walking_frame, pram, item, walks_badly, older_adult, parent, carer, fire_officer, buyer, renter]
shows_persona:
  wheelchair_user: [wheelchair, accessible, disabled]
  older_adult: [walking_frame]
  parent: [pram]
  homeowner: [storm, shelter, flood]
  renter: [advert]
  mover: [item]
# For these, "is it safe?" is about the home and not about crime.
looked_after: [parent, older_adult, carer]
ask_about_one_home: [homeowner, buyer, renter, mover]
# Asked in general, these get all their usual tools beside those that they name.
with_all_their_tools: [fire_officer, emergency_manager, underwriter, property_manager, carer, homeowner]

# Topics that may only set the scene: `stated` before the question, or as `things` in the clause of such a need.
scenes:
  stated: [surroundings, structure, terms, money]
  things: [surroundings, energy, services, structure]
  that_happen_to_things: [flood, smoke, fire, escape, windows, preplan, storm, moving]

# The glossary's concepts, with all their kinds, that belong to each topic which no tool covers.
topics:
  events: []
  noise: [noise, soundproofing, quiet_hours, traffic]
  damp: [damp, leak]
  light: [bright, sun, view, facing, lighting, seclusion]
  energy: [heating, energy, energy_certificate, insulation, air_conditioning, renewable, fuel, glazing, boiler, cold]
  substances: [asbestos, radon, pest, contamination, smell, smoking, ventilation, knotweed, pylon]
  structure: [subsidence, roof, facade, year_built, renovate, construction_type, defect, soil, extend, demolish]
  crime: [crime, security, camera]
  services: [internet, mobile_signal, television, electricity, wiring, socket, water_pressure, hot_water, drainage, pipe, smart_home]
  parking: [parking, ev_charging, car, bicycle]
  hazards: [earthquake, snow]
  money: [rent, deposit, service_charge, bills, commission, tax, mortgage, valuation, investment, yield, negotiable, insurance]
  terms: [pet, contract, notice, sublet, planning_permission, zoning, tenure, house_rules, viewing, listed]
  surroundings: [neighbourhood, neighbour, centre, public_transport, airport, motorway, shop, amenities, eating_out, school,
    nursery, university, health_care, green_space, playground, sport, culture, worship]

# Scores of the examples' model, from about 0 to 1. These only propose a tool; `chances` decide.
scores:
  need_alone: 0.26  # when nothing else in the message is understood
  need_beside_others: 0.45
  second_need: 0.6  # in a clause that a rule explains, or that may be about a topic which no tool covers
  topic: 0.27
  overrules: 0.17  # a weak rule
  overrules_any: 0.45  # any other rule
  backing: 0.1  # added for a class of `guesses_backed_by`
  agreement: 0.04  # added to a guess from the whole message that one of its clauses shares
  meaning_share: 0.6  # of the embedder, beside the wording
  borrowed_share: 0.3  # of the whole message's meaning, in the score of each clause
  without_meaning: 0.06  # taken off when there is no embedder
  same_embedder: 0.98
