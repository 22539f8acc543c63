- id: mixed-01
  text: "Looking for a flat my husband can use in his wheelchair, ideally with a sunny balcony and low service charges."
  tools: [step_free_route, door_widths]
  may: [turning_space]
  cannot: true
- id: mixed-02
  text: "Two things: will a 2.4 m bookcase go in the lift, and are dogs allowed?"
  tools: [furniture_fit]
  cannot: true
- id: mixed-03
  text: "For my HMO licence I need escape distances and whether each bedroom window would do as an escape."
  tools: [egress_routes, escape_windows]
  may: [smoke_simulation]
- id: mixed-04
  text: "I broke my ankle, so for the next few months I need to avoid stairs. Price doesn't matter."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: mixed-05
  text: "Never mind the school run, it's the river I'm nervous about."
  tools: [flood_exposure]
  may: [storm_refuge]
- id: mixed-06
  text: "I'm not asking whether the listing is honest, just give me the room sizes."
  tools: [room_census]
- id: mixed-07
  text: "We sold the piano. But my walker is 68 cm wide and I need it to pass every door."
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: mixed-08
  text: "Which room is the safest in a derecho, and will the power stay on?"
  tools: [storm_refuge]
  may: [flood_exposure]
  cannot: true
- id: mixed-09
  text: "Is the advertised 104 m² right, and is the asking price reasonable for that?"
  tools: [record_check]
  may: [room_census]
  cannot: true
- id: mixed-10
  text: "Model a sofa fire and tell me whether the people upstairs reach the exit in time."
  tools: [smoke_simulation, egress_routes]
  may: [escape_windows]
- id: mixed-11
  text: "Use the panoramas to look for trip hazards. Also, how's the mobile reception?"
  tools: [panorama_read]
  may: [step_free_route]
  cannot: true
- id: mixed-12
  text: "As an OT I need to know about level access and turning circles for a client."
  tools: [step_free_route, turning_space]
  may: [door_widths]
- id: mixed-13
  text: "I'm with the fire department and we're doing our annual walk-throughs. What can you give me on this one?"
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, smoke_simulation]
- id: mixed-14
  text: "Can a 210 x 95 x 80 cm object be carried from the street to the office on the first floor?"
  tools: [furniture_fit]
- id: mixed-15
  text: "Is the stairwell going to be a problem for a full-size slate snooker table?"
  tools: [furniture_fit]
  may: [door_widths]
- id: mixed-16
  text: "Twins on the way and a double buggy the width of a small car."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: mixed-17
  text: "Is this flat a fire trap?"
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: mixed-18
  text: "Which of the council's buildings in Leeds should we sandbag first?"
  tools: [flood_exposure, city_rollup]
- id: mixed-19
  text: "How many people could we shelter citywide if a tornado hit?"
  tools: [storm_refuge, city_rollup]
  may: [flood_exposure]
- id: mixed-20
  text: "how many bedrms n bathrooms does it hav"
  tools: [room_census]
  may: [record_check]
- id: mixed-21
  text: "wheelchiar user here, need somewhere i can actualy live"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: mixed-22
  text: "The advert promises step-free access. Does the plan bear that out?"
  tools: [record_check]
  may: [step_free_route, room_census, door_widths, turning_space]
- id: mixed-23
  text: "Try it with all the doors at 36 inches and check the widths again."
  tools: [plan_edit, door_widths]
  may: [step_free_route, turning_space]
- id: mixed-24
  text: "Is the attic legally a bedroom as far as getting out goes?"
  tools: [escape_windows]
  may: [egress_routes]
- id: mixed-25
  text: "We're by the estuary: what happens at 1.2 m above ground, and is there any subsidence?"
  tools: [flood_exposure]
  cannot: true
- id: mixed-26
  text: "My father can't do steps and needs a pharmacy within walking distance."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: mixed-27
  text: "Pflegebett ins Schlafzimmer und keine Stufen bis dahin, geht das?"
  tools: [furniture_fit, step_free_route]
  may: [door_widths, turning_space]
- id: mixed-28
  text: "Sind alle Türen mindestens 90 cm breit, und wie ist die Parksituation?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
  cannot: true
- id: mixed-29
  text: "Kein Rollstuhl, nur ein Buggy. Muss ich den irgendwo tragen?"
  tools: [step_free_route]
  may: [door_widths]
- id: mixed-30
  text: "Mir geht es um die Fluchtwege und um mögliche Schadstoffe."
  tools: [egress_routes]
  may: [escape_windows]
  cannot: true
- id: mixed-31
  text: "Sturmflut und Orkan sind angekündigt. Wohin mit der Familie, und was läuft voll?"
  tools: [storm_refuge, flood_exposure]
- id: mixed-32
  text: "Drei Zimmer, 81 Quadratmeter, so steht es bei ImmoScout. Ich traue dem nicht."
  tools: [record_check]
  may: [room_census]
- id: mixed-33
  text: "Ich hätte gern eine Tabelle mit allen Räumen und ihren Flächen."
  tools: [room_census]
- id: mixed-34
  text: "Der Lärm ist mir egal, Hauptsache mein Flügel kommt rein."
  tools: [furniture_fit]
- id: mixed-35
  text: "Ein Kerzenbrand im Wohnzimmer: Wie viel Zeit bleibt den Kindern oben?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: mixed-36
  text: "Ich bin Gruppenführer bei der Freiwilligen Feuerwehr und brauche Infos zum Objekt."
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, smoke_simulation]
- id: mixed-37
  text: "Erkennt man auf den Rundumbildern irgendwelche Stolperfallen?"
  tools: [panorama_read]
- id: mixed-38
  text: "Hat das Bad die 150 x 150 cm, die die Norm verlangt?"
  tools: [turning_space]
  may: [step_free_route, door_widths]
- id: mixed-39
  text: "Kommt die Drehleiter an ein Fenster, das groß genug ist?"
  tools: [escape_windows]
  may: [egress_routes]
- id: mixed-40
  text: "Ab welcher Wasserhöhe wird es im Wohnzimmer kritisch?"
  tools: [flood_exposure]
- id: mixed-41
  text: "Is the street safe for children to play in?"
  tools: []
  cannot: true
- id: mixed-42
  text: "How wide is the parking space?"
  tools: []
  cannot: true
- id: mixed-43
  text: "Are the windows double glazed?"
  tools: []
  cannot: true
- id: mixed-44
  text: "What are the next steps if I want to make an offer?"
  tools: []
  cannot: true
- id: mixed-45
  text: "Does the shower drain properly or does the water just sit there?"
  tools: []
  cannot: true
- id: mixed-46
  text: "My sofa is green, what wall colour goes with it?"
  tools: []
  cannot: true
- id: mixed-47
  text: "Is there a risk of forest fires in that valley?"
  tools: []
  cannot: true
- id: mixed-48
  text: "I'm retired and on a fixed income; will the rent go up?"
  tools: []
  cannot: true
- id: mixed-49
  text: "How big is the council tax bill?"
  tools: []
  cannot: true
- id: mixed-50
  text: "Which bedroom is the quietest?"
  tools: []
  cannot: true
- id: mixed-51
  text: "Could a burglar get in through the basement window?"
  tools: []
  cannot: true
- id: mixed-52
  text: "I used to be a firefighter, now I just want to know if the garden faces south."
  tools: []
  cannot: true
- id: mixed-53
  text: "Do the photos make the neighbourhood look nicer than it is?"
  tools: []
  cannot: true
- id: mixed-54
  text: "Is there a smell of smoke from the previous tenant?"
  tools: []
  cannot: true
- id: mixed-55
  text: "Wie viele Stellplätze gehören zur Wohnung?"
  tools: []
  cannot: true
- id: mixed-56
  text: "Zieht es durch die Türen?"
  tools: []
  cannot: true
- id: mixed-57
  text: "Ist das Grundstück erdbebensicher bebaut?"
  tools: []
  cannot: true
- id: mixed-58
  text: "Wir haben ein Baby, wie ist die Luft an der Straße?"
  tools: []
  cannot: true
- id: mixed-59
  text: "Was kostet eine Elementarversicherung gegen Hochwasser?"
  tools: []
  cannot: true
- id: mixed-60
  text: "Welches Zimmer bleibt im Hochsommer am kühlsten?"
  tools: []
  cannot: true
