- id: assorted-01
  text: "My brother is a wheelchair user and will be staying every other weekend. Can he get to the spare room and the loo?"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: assorted-02
  text: "I walk with two sticks and anything more than a doorstep defeats me."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: assorted-03
  text: "New baby, big pram, no patience for stairs."
  tools: [step_free_route]
  may: [door_widths]
- id: assorted-04
  text: "Do the doorways give at least 32 inches?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: assorted-05
  text: "Is there a proper turning area in front of the toilet?"
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: assorted-06
  text: "Can a 2.2 m oak sideboard be brought into the dining room?"
  tools: [furniture_fit]
- id: assorted-07
  text: "I'm dreading getting the chesterfield up to the second floor."
  tools: [furniture_fit]
- id: assorted-08
  text: "We need to install a commercial oven, 95 cm square. Can it reach the kitchen?"
  tools: [furniture_fit]
  may: [door_widths]
- id: assorted-09
  text: "How many metres from the top bedroom to the street door in an emergency?"
  tools: [egress_routes]
  may: [escape_windows]
- id: assorted-10
  text: "I want to work out a fire escape plan with my children."
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: assorted-11
  text: "Can the bedroom windows be used to get out if there's a fire?"
  tools: [escape_windows]
  may: [egress_routes]
- id: assorted-12
  text: "How much time would we have before smoke blocks the hallway?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: assorted-13
  text: "I'm a battalion chief and need a quick-reference for this apartment block."
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, smoke_simulation]
- id: assorted-14
  text: "Where's the safest place in this house during a severe thunderstorm?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: assorted-15
  text: "We're on a flood plain. How bad would 18 inches be?"
  tools: [flood_exposure]
- id: assorted-16
  text: "The landlord claims 60 square metres and I want proof."
  tools: [record_check]
  may: [room_census]
- id: assorted-17
  text: "List every room and how large it is."
  tools: [room_census]
  may: [record_check]
- id: assorted-18
  text: "Do the 360 photos show any steps inside?"
  tools: [panorama_read]
- id: assorted-19
  text: "Could you redo the check with the entrance widened to 95 cm?"
  tools: [plan_edit]
  may: [door_widths, step_free_route]
- id: assorted-20
  text: "Across all buildings in London, which are the most wheelchair friendly?"
  tools: [city_rollup, step_free_route]
  may: [door_widths, turning_space]
- id: assorted-21
  text: "I'm about to buy this house and want to be sure the seller's numbers are right."
  tools: [record_check]
  may: [room_census]
- id: assorted-22
  text: "As emergency planner for the town I need shelter rooms and flood depths at 1 m."
  tools: [flood_exposure, storm_refuge]
  may: [egress_routes, city_rollup]
- id: assorted-23
  text: "Can my dad get in with his Zimmer frame, and is the GP close?"
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: assorted-24
  text: "Does the corner sofa fit, and is the living room sunny?"
  tools: [furniture_fit]
  cannot: true
- id: assorted-25
  text: "Check the escape windows and whether there's radon in the basement."
  tools: [escape_windows]
  may: [egress_routes]
  cannot: true
- id: assorted-26
  text: "No piano any more, thankfully. How big is the lounge?"
  tools: [room_census]
  may: [record_check]
- id: assorted-27
  text: "Wir suchen für meinen Mann eine rollstuhlgerechte Wohnung."
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: assorted-28
  text: "Komme ich mit dem Kinderwagen ohne Schleppen bis zur Wohnungstür?"
  tools: [step_free_route]
  may: [door_widths]
- id: assorted-29
  text: "Wie viel lichte Breite hat die schmalste Tür?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: assorted-30
  text: "Mein Konzertflügel soll in den ersten Stock. Ist das machbar?"
  tools: [furniture_fit]
- id: assorted-31
  text: "Wie lang ist der längste Weg bis zum Treppenraum, falls wir räumen müssen?"
  tools: [egress_routes]
  may: [escape_windows]
- id: assorted-32
  text: "Was passiert mit dem Qualm, wenn die Schlafzimmertür offen steht?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: assorted-33
  text: "Als Kreisbrandinspektor benötige ich die wichtigsten Objektdaten für den Einsatz."
  tools: [fire_preplan]
  may: [egress_routes]
- id: assorted-34
  text: "Welche Fenster sind bei Sturm gefährdet?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: assorted-35
  text: "Wie hoch darf das Wasser steigen, bevor es ins Haus läuft?"
  tools: [flood_exposure]
- id: assorted-36
  text: "Hat die Wohnung wirklich die vier Zimmer aus dem Inserat?"
  tools: [record_check]
  may: [room_census]
- id: assorted-37
  text: "Wie viel Platz bietet das Dachgeschoss?"
  tools: [room_census]
  may: [record_check]
- id: assorted-38
  text: "Was ändert sich, wenn die Badtür 90 cm hätte?"
  tools: [plan_edit]
  may: [door_widths, step_free_route]
- id: assorted-39
  text: "Besteht Überschwemmungsgefahr, und wie laut ist die Bundesstraße?"
  tools: [flood_exposure]
  cannot: true
- id: assorted-40
  text: "Ist im Schlafzimmer genug Raum, um den Rolli zu wenden?"
  tools: [turning_space]
  may: [step_free_route, door_widths]
- id: assorted-41
  text: "Can you hear the motorway from the bedroom?"
  tools: []
  cannot: true
- id: assorted-42
  text: "I'm allergic to mould spores, is this place okay?"
  tools: []
  cannot: true
- id: assorted-43
  text: "Does the garden get sun after five?"
  tools: []
  cannot: true
- id: assorted-44
  text: "Is it in the catchment for St Mary's?"
  tools: []
  cannot: true
- id: assorted-45
  text: "What's a fair offer on this one?"
  tools: []
  cannot: true
- id: assorted-46
  text: "Roughly what are gas and electric per month?"
  tools: []
  cannot: true
- id: assorted-47
  text: "Was asbestos used in the floor tiles?"
  tools: []
  cannot: true
- id: assorted-48
  text: "Is the big crack on the gable getting worse?"
  tools: []
  cannot: true
- id: assorted-49
  text: "Is it a safe part of town for a woman living alone?"
  tools: []
  cannot: true
- id: assorted-50
  text: "Do I get full bars on my phone indoors?"
  tools: []
  cannot: true
- id: assorted-51
  text: "Does it come with a parking spot?"
  tools: []
  cannot: true
- id: assorted-52
  text: "How earthquake-proof is it?"
  tools: []
  cannot: true
- id: assorted-53
  text: "We're moving with three kids; is there a playground?"
  tools: []
  cannot: true
- id: assorted-54
  text: "Ist die Wohnung fußkalt?"
  tools: []
  cannot: true
- id: assorted-55
  text: "Wie ist die Anbindung an den Flughafen?"
  tools: []
  cannot: true
- id: assorted-56
  text: "Muss das Dach bald neu gedeckt werden?"
  tools: []
  cannot: true
- id: assorted-57
  text: "Gibt es Probleme mit Ratten im Hof?"
  tools: []
  cannot: true
- id: assorted-58
  text: "Ist mit einer Mieterhöhung zu rechnen?"
  tools: []
  cannot: true
- id: assorted-59
  text: "Kann mir jemand beim Renovieren helfen?"
  tools: []
  cannot: true
- id: assorted-60
  text: "Wird es im Schlafzimmer morgens früh hell?"
  tools: []
  cannot: true
