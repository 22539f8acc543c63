- id: requests-01
  text: "My daughter is getting her first power wheelchair next month; which of these flats could she use on her own?"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: requests-02
  text: "I'm 79 and would like my next home to be my last, so no stairs please."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: requests-03
  text: "We have a triple stroller. Is there a way from the street to our door that doesn't involve lifting it?"
  tools: [step_free_route]
  may: [door_widths]
- id: requests-04
  text: "Tell me which doors are less than 850 mm clear."
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: requests-05
  text: "Can a wheelchair do a 180 in the ensuite?"
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: requests-06
  text: "I have an L-shaped couch, 260 by 160. Can it be delivered to the third floor?"
  tools: [furniture_fit]
- id: requests-07
  text: "Will a tumble dryer go down to the utility room?"
  tools: [furniture_fit]
- id: requests-08
  text: "My band's Hammond is 125 cm wide and weighs a ton; any chance of getting it into the attic?"
  tools: [furniture_fit]
  may: [door_widths]
- id: requests-09
  text: "In an evacuation, how long is the route from the back meeting room?"
  tools: [egress_routes]
  may: [escape_windows]
- id: requests-10
  text: "Could a grown man squeeze out of the basement window if he had to?"
  tools: [escape_windows]
  may: [egress_routes]
- id: requests-11
  text: "If the TV caught fire while we slept, when would the stairs be too smoky to use?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: requests-12
  text: "As the local fire marshal I'd like a summary of access points, hazards and water needs."
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, smoke_simulation]
- id: requests-13
  text: "Typhoon warning issued. Which glazing should we protect and where should we sit it out?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: requests-14
  text: "If the canal overtops by 30 centimetres, does it reach the ground-floor bedroom?"
  tools: [flood_exposure]
- id: requests-15
  text: "The particulars describe five bedrooms over three floors. Does the drawing back that up?"
  tools: [record_check]
  may: [room_census]
- id: requests-16
  text: "What's the square footage of the living room?"
  tools: [room_census]
  may: [record_check]
- id: requests-17
  text: "Check the 360° pictures for a walk-in shower."
  tools: [panorama_read]
- id: requests-18
  text: "Suppose the kitchen doorway was widened to a metre."
  tools: [plan_edit]
  may: [door_widths, step_free_route]
- id: requests-19
  text: "Give me a ranking of all London properties by flood damage at half a metre."
  tools: [city_rollup, flood_exposure]
- id: requests-20
  text: "Mum's on a rollator and her wardrobe has to come too."
  tools: [step_free_route, furniture_fit]
  may: [door_widths, turning_space]
- id: requests-21
  text: "Are there two exits, and is the cladding safe?"
  tools: [egress_routes]
  may: [escape_windows]
  cannot: true
- id: requests-22
  text: "Will the piano get in, and will it stay in tune with the humidity there?"
  tools: [furniture_fit]
  cannot: true
- id: requests-23
  text: "Level access is a must, and so is fibre broadband."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: requests-24
  text: "How many bathrooms has it got and what's the water pressure like?"
  tools: [room_census]
  cannot: true
- id: requests-25
  text: "It isn't the wind that worries me, it's the water coming in from the bay."
  tools: [flood_exposure]
  may: [storm_refuge]
- id: requests-26
  text: "I don't need a ramp or a lift, only wide doors."
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: requests-27
  text: "Ist die Praxis für Patienten im Rollstuhl erreichbar?"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: requests-28
  text: "Ich habe MS und Treppen werden zunehmend schwierig."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: requests-29
  text: "Kann ich mich mit dem Rollstuhl in der Dusche drehen?"
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: requests-30
  text: "Unser Boxspringbett ist 180 x 200. Kommt das die Wendeltreppe hoch?"
  tools: [furniture_fit]
- id: requests-31
  text: "Hat jedes Zimmer zwei unabhängige Wege ins Freie?"
  tools: [egress_routes]
  may: [escape_windows]
- id: requests-32
  text: "Erfüllen die Schlafzimmerfenster die Maße für den zweiten Rettungsweg?"
  tools: [escape_windows]
  may: [egress_routes]
- id: requests-33
  text: "Bitte die Verrauchung bei offenen Türen berechnen."
  tools: [smoke_simulation]
  may: [egress_routes]
- id: requests-34
  text: "Wir von der Werkfeuerwehr brauchen eine Einsatzübersicht für die Halle."
  tools: [fire_preplan]
  may: [egress_routes]
- id: requests-35
  text: "Wohin mit 30 Mitarbeitern bei einer Tornadowarnung?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: requests-36
  text: "Steht die Heizung im Keller unter Wasser, wenn der Rhein 60 cm über die Straße geht?"
  tools: [flood_exposure]
- id: requests-37
  text: "Die Anzeige verspricht einen Aufzug und 95 qm. Bitte gegenprüfen."
  tools: [record_check]
  may: [room_census]
- id: requests-38
  text: "Nenne mir die Größe jedes Raums."
  tools: [room_census]
  may: [record_check]
- id: requests-39
  text: "Passt der Kühlschrank in die Küche, und wie hoch ist der Stromverbrauch des Hauses?"
  tools: [furniture_fit]
  cannot: true
- id: requests-40
  text: "Ohne Stufen und möglichst ruhig sollte es sein."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: requests-41
  text: "How bad is the aircraft noise in the garden?"
  tools: []
  cannot: true
- id: requests-42
  text: "Any history of rising damp?"
  tools: []
  cannot: true
- id: requests-43
  text: "I need a north-lit room for painting."
  tools: []
  cannot: true
- id: requests-44
  text: "What's the Ofsted rating of the nearest secondary?"
  tools: []
  cannot: true
- id: requests-45
  text: "Has the asking price been reduced?"
  tools: []
  cannot: true
- id: requests-46
  text: "Would a heat pump work in this house?"
  tools: []
  cannot: true
- id: requests-47
  text: "Is there any chance the pipes are lead?"
  tools: []
  cannot: true
- id: requests-48
  text: "Are the foundations deep enough for clay soil?"
  tools: []
  cannot: true
- id: requests-49
  text: "Do parcels get nicked from the lobby?"
  tools: []
  cannot: true
- id: requests-50
  text: "Will one router cover the whole flat?"
  tools: []
  cannot: true
- id: requests-51
  text: "Can my mother park close to the door? She's 80."
  tools: []
  cannot: true
- id: requests-52
  text: "How would it fare in a magnitude 6?"
  tools: []
  cannot: true
- id: requests-53
  text: "My friend in a wheelchair recommended you. I just need to know the energy rating."
  tools: []
  cannot: true
- id: requests-54
  text: "Hört man die Autobahn?"
  tools: []
  cannot: true
- id: requests-55
  text: "Gibt es Stockflecken hinter den Schränken?"
  tools: []
  cannot: true
- id: requests-56
  text: "Wie lange habe ich im Winter Sonne im Wohnzimmer?"
  tools: []
  cannot: true
- id: requests-57
  text: "Ist der Kaufpreis verhandelbar?"
  tools: []
  cannot: true
- id: requests-58
  text: "Sind die Nachtspeicheröfen asbesthaltig?"
  tools: []
  cannot: true
- id: requests-59
  text: "Kann ich meinen Tesla in der Garage laden?"
  tools: []
  cannot: true
- id: requests-60
  text: "Ist das Haus gegen Marder gesichert?"
  tools: []
  cannot: true
