- id: letters-01
  text: "Good morning. My aunt, who is rather frail, will be joining us in the spring and cannot be expected to climb. Would any of these do?"
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: letters-02
  text: "I'd be grateful if you could confirm that no internal door is under 32 inches."
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: letters-03
  text: "Please audit these premises against the ADA before our new hire starts."
  tools: [step_free_route, door_widths, turning_space]
- id: letters-04
  text: "Is the kitchen roomy enough to pivot a powered chair?"
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: letters-05
  text: "We are shipping a bronze, 2.1 m tall on its plinth, and it has to stand in the first-floor gallery."
  tools: [furniture_fit]
- id: letters-06
  text: "Could two men get a chest freezer down to the cellar?"
  tools: [furniture_fit]
  may: [door_widths]
- id: letters-07
  text: "I've ordered a 3-seater from IKEA, will it get in?"
  tools: [furniture_fit]
- id: letters-08
  text: "Undertakers have asked whether a casket can be brought down from the bedroom."
  tools: [furniture_fit]
  may: [door_widths, step_free_route]
- id: letters-09
  text: "Our nursery has twenty toddlers on the upper floor. How quickly could we clear the building?"
  tools: [egress_routes]
  may: [escape_windows, fire_preplan]
- id: letters-10
  text: "Does any room depend on a single staircase to get out?"
  tools: [egress_routes]
  may: [escape_windows]
- id: letters-11
  text: "Are the bedroom windows up to code?"
  tools: [escape_windows]
  may: [egress_routes]
- id: letters-12
  text: "If the hall was on fire, is there another way out of the kids' room, a window maybe?"
  tools: [escape_windows, egress_routes]
  may: [smoke_simulation]
- id: letters-13
  text: "What's the available safe egress time with a fast-growing fire in the store room?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: letters-14
  text: "Would smoke from the garage get to the nursery?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: letters-15
  text: "Prepare something I can hand to the first-arriving engine company."
  tools: [fire_preplan]
  may: [egress_routes]
- id: letters-16
  text: "Which part of the house is furthest from any glass if the wind really gets up?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: letters-17
  text: "I run a daycare in Wichita. Is there a room that holds 25 when the sirens go?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: letters-18
  text: "With two feet standing in the yard, which rooms do I write off?"
  tools: [flood_exposure]
  may: [storm_refuge]
- id: letters-19
  text: "Is the server room high enough to stay dry if the Rhine gets into the street?"
  tools: [flood_exposure]
- id: letters-20
  text: "I'm worried about flash flooding."
  tools: [flood_exposure]
  may: [storm_refuge]
- id: letters-21
  text: "Something's off: Zoopla has it at 1,250 sq ft but the EPC says 980."
  tools: [record_check]
  may: [room_census]
- id: letters-22
  text: "Is this really a three-bedroom?"
  tools: [record_check]
  may: [room_census]
- id: letters-23
  text: "Could you break the place down for me, what's where and how big?"
  tools: [room_census]
  may: [record_check]
- id: letters-24
  text: "Which of these has the most floor space?"
  tools: [room_census]
- id: letters-25
  text: "What can you see in the interior imagery that the plan wouldn't show?"
  tools: [panorama_read]
- id: letters-26
  text: "Replace the bathroom door with a 1 m one and see if that sorts it."
  tools: [plan_edit]
  may: [door_widths, step_free_route]
- id: letters-27
  text: "The mayor wants to know what share of Hamburg's buildings are step-free."
  tools: [city_rollup, step_free_route]
  may: [step_free_route, door_widths, turning_space]
- id: letters-28
  text: "I own a bungalow on the Gulf coast and hurricane season is here. How do I prepare?"
  tools: [flood_exposure, storm_refuge]
  may: [egress_routes]
- id: letters-29
  text: "I look after my wife, who has to be pushed everywhere. Is this house practical for us?"
  tools: [step_free_route, door_widths]
  may: [turning_space, furniture_fit]
- id: letters-30
  text: "For the insurance renewal: escape routes, flood exposure and the state of the wiring."
  tools: [egress_routes, flood_exposure]
  may: [escape_windows, fire_preplan, record_check]
  cannot: true
- id: letters-31
  text: "Mein Vater hat Pflegegrad 3 und kommt nur noch mit dem Gehwagen voran. Geht das in diesem Haus?"
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: letters-32
  text: "Mein Stuhl ist 72 cm breit. An welcher Tür scheitere ich?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: letters-33
  text: "Wir erben einen Eichentisch, 2,60 m lang. Bekommt man den überhaupt ins Esszimmer?"
  tools: [furniture_fit]
- id: letters-34
  text: "Die Berufsgenossenschaft fragt nach der Länge der Wege zum Notausgang."
  tools: [egress_routes]
  may: [escape_windows, fire_preplan]
- id: letters-35
  text: "Wie lange ist der Flur noch passierbar, wenn in der Küche das Fett brennt?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: letters-36
  text: "Gibt es einen fensterlosen Raum, in den wir uns bei einer Windhose zurückziehen können?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: letters-37
  text: "Der Bach hinterm Haus macht mir Sorgen. Was wäre bei 40 cm betroffen?"
  tools: [flood_exposure]
- id: letters-38
  text: "Sind das echte 100 Quadratmeter oder Maklerprosa?"
  tools: [record_check]
  may: [room_census]
- id: letters-39
  text: "Wie groß ist das Kinderzimmer, und wie weit ist die Grundschule?"
  tools: [room_census]
  cannot: true
- id: letters-40
  text: "Bitte alle Objekte in Hamburg nach Fluchtweglänge sortieren."
  tools: [city_rollup, egress_routes]
  may: [escape_windows, fire_preplan]
- id: letters-41
  text: "Dear team, could you tell me whether the flat suffers from traffic fumes?"
  tools: []
  cannot: true
- id: letters-42
  text: "I'm buying to let. What sort of tenants does the area attract?"
  tools: []
  cannot: true
- id: letters-43
  text: "How thick are the walls between the flats?"
  tools: []
  cannot: true
- id: letters-44
  text: "Is there knotweed in the garden?"
  tools: []
  cannot: true
- id: letters-45
  text: "Has anyone died in the house?"
  tools: []
  cannot: true
- id: letters-46
  text: "Is the water hard there?"
  tools: []
  cannot: true
- id: letters-47
  text: "Can I put a hot tub on the balcony without it falling off?"
  tools: []
  cannot: true
- id: letters-48
  text: "My wheelchair-bound uncle left me some money; is this a good investment?"
  tools: []
  cannot: true
- id: letters-49
  text: "How reliable is the lift?"
  tools: []
  cannot: true
- id: letters-50
  text: "Does the house need rewiring or a new roof?"
  tools: []
  cannot: true
- id: letters-51
  text: "Are there steps I can take to cut the heating bill?"
  tools: []
  cannot: true
- id: letters-52
  text: "Is it far to the nearest hospital in an emergency?"
  tools: []
  cannot: true
- id: letters-53
  text: "I'm moving in May. Which energy supplier is cheapest?"
  tools: []
  cannot: true
- id: letters-54
  text: "Gibt es in der Nähe einen Mobilfunkmast?"
  tools: []
  cannot: true
- id: letters-55
  text: "Wie sind die Leute im Haus so drauf?"
  tools: []
  cannot: true
- id: letters-56
  text: "Kann man im Garten einen Pool bauen?"
  tools: []
  cannot: true
- id: letters-57
  text: "Ist die Fassade mit brennbarem Styropor verkleidet?"
  tools: []
  cannot: true
- id: letters-58
  text: "Nach dem Duschen bleibt das Bad ewig nass, liegt das am Haus?"
  tools: []
  cannot: true
- id: letters-59
  text: "Ich übe täglich Klavier. Gibt das Ärger?"
  tools: []
  cannot: true
- id: letters-60
  text: "Steigt der Wert in den nächsten zehn Jahren?"
  tools: []
  cannot: true
