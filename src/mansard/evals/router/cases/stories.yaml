- id: stories-01
  text: "I've been a T6 para for ten years and I'm sick of viewings where I can't even get to the toilet."
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: stories-02
  text: "Our labrador is thirteen and I can't lift him, so the fewer stairs the better."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: stories-03
  text: "With the baby asleep in the stroller I'd love to just push her all the way inside."
  tools: [step_free_route]
  may: [door_widths]
- id: stories-04
  text: "Is there a bedroom and a toilet Grandpa could use without going upstairs?"
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: stories-05
  text: "Bariatric chair, 86 cm across. Which openings are too tight?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: stories-06
  text: "I need to get in without a step and be able to swivel by the sink."
  tools: [turning_space, step_free_route]
  may: [door_widths]
- id: stories-07
  text: "My late father's bureau is a monster. I'd hate to find it stranded on the landing."
  tools: [furniture_fit]
- id: stories-08
  text: "Getting a Peloton and a squat rack up to the loft: doable?"
  tools: [furniture_fit]
- id: stories-09
  text: "The new MRI chiller is 1.9 by 1.1 by 1.8 metres and has to reach the plant room."
  tools: [furniture_fit]
  may: [door_widths]
- id: stories-10
  text: "The removal firm wants to know if they need a furniture lift or can use the stairs."
  tools: [furniture_fit]
- id: stories-11
  text: "After Grenfell I won't live anywhere with just one way down."
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: stories-12
  text: "What's the furthest anyone would have to walk to get outside?"
  tools: [egress_routes]
  may: [escape_windows]
- id: stories-13
  text: "I'm deaf and slow on my feet. How would I escape in a fire?"
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation, step_free_route, door_widths, turning_space]
- id: stories-14
  text: "The guest room is half underground with one small hopper window. Safe to sleep in?"
  tools: [escape_windows]
  may: [egress_routes]
- id: stories-15
  text: "If someone drops a cigarette on the couch, how long before the bedrooms are unsurvivable?"
  tools: [smoke_simulation]
  may: [egress_routes, escape_windows]
- id: stories-16
  text: "Compare doors open and doors closed for a kitchen fire."
  tools: [smoke_simulation]
  may: [egress_routes]
- id: stories-17
  text: "Our brigade is drawing up response sheets for every care home; start with this one."
  tools: [fire_preplan]
  may: [egress_routes, room_census]
- id: stories-18
  text: "What flow would it take to knock down a fire on the biggest floor?"
  tools: [fire_preplan]
- id: stories-19
  text: "The sky's gone green and the radio says take cover. Where?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: stories-20
  text: "Would the pantry do as a safe room?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: stories-21
  text: "After the Ahr valley I want to know what two metres would mean for us."
  tools: [flood_exposure]
- id: stories-22
  text: "King tides are getting higher every year. What's the first room to go under?"
  tools: [flood_exposure]
  may: [storm_refuge]
- id: stories-23
  text: "The lease says 55 m2. My tape measure disagrees."
  tools: [record_check]
  may: [room_census]
- id: stories-24
  text: "I'm a renter and I'd like this listing fact-checked."
  tools: [record_check]
  may: [room_census]
- id: stories-25
  text: "Just the basics: floors, rooms, total area."
  tools: [room_census]
  may: [record_check]
- id: stories-26
  text: "Would each of our three children get a room of their own?"
  tools: [room_census]
- id: stories-27
  text: "Scan the virtual tour for anything a frail person could fall over."
  tools: [panorama_read]
- id: stories-28
  text: "How would things look with a ramp over the front step?"
  tools: [plan_edit]
  may: [step_free_route, door_widths]
- id: stories-29
  text: "County emergency management here. Total shelter capacity across all our buildings in Leeds, please."
  tools: [city_rollup, storm_refuge]
  may: [flood_exposure]
- id: stories-30
  text: "I need to get a double bed up there and I need to know if the room gets morning sun."
  tools: [furniture_fit]
  cannot: true
- id: stories-31
  text: "Is it step-free, and what's the crime like?"
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: stories-32
  text: "Seit dem Unfall bin ich querschnittsgelähmt und suche etwas, wo ich allein klarkomme."
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: stories-33
  text: "Meine Schwiegermutter hat Arthrose, jede Stufe ist eine Qual."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: stories-34
  text: "Ob die Waschmaschine wohl die Kellertreppe runtergeht?"
  tools: [furniture_fit]
- id: stories-35
  text: "Gibt es aus dem Dachgeschoss mehr als einen Weg nach unten, falls es mal brennt?"
  tools: [egress_routes]
  may: [escape_windows]
- id: stories-36
  text: "Ist das Fenster im Hobbykeller groß genug, dass da jemand übernachten darf?"
  tools: [escape_windows]
  may: [egress_routes]
- id: stories-37
  text: "Was bedeutet ein Jahrhunderthochwasser für das Haus, und zahlt das eine Versicherung?"
  tools: [flood_exposure]
  cannot: true
- id: stories-38
  text: "Wo verkriechen wir uns, wenn ein Tornado kommt?"
  tools: [storm_refuge]
- id: stories-39
  text: "Die Wohnung wird als 3,5-Zimmer angeboten. Ist das schöngerechnet?"
  tools: [record_check]
  may: [room_census]
- id: stories-40
  text: "Was hat die Wohnung an Zimmern zu bieten?"
  tools: [room_census]
- id: stories-41
  text: "I'm a shift worker, so daytime peace is everything."
  tools: []
  cannot: true
- id: stories-42
  text: "My asthma is terrible in old houses. Will this one set it off?"
  tools: []
  cannot: true
- id: stories-43
  text: "We'd love a place where the kids can walk to a decent primary."
  tools: []
  cannot: true
- id: stories-44
  text: "I keep reading about RAAC. Does this block have it?"
  tools: []
  cannot: true
- id: stories-45
  text: "Gaming is my life, what's the ping going to be like?"
  tools: []
  cannot: true
- id: stories-46
  text: "My last flat was a cave. I need windows that actually let the day in."
  tools: []
  cannot: true
- id: stories-47
  text: "Will I get my money back when I sell?"
  tools: []
  cannot: true
- id: stories-48
  text: "The cellar has a tide mark and smells of mushrooms."
  tools: []
  cannot: true
- id: stories-49
  text: "Two cars and a trailer. Where do they go?"
  tools: []
  cannot: true
- id: stories-50
  text: "Is the hillside behind likely to come down on us?"
  tools: []
  cannot: true
- id: stories-51
  text: "Could we squeeze an extension onto the back?"
  tools: []
  cannot: true
- id: stories-52
  text: "No stairs problem here, no pram either. Just tell me about the neighbours."
  tools: []
  cannot: true
- id: stories-53
  text: "Is the front door secure?"
  tools: []
  cannot: true
- id: stories-54
  text: "Ich arbeite im Homeoffice und brauche eine stabile Verbindung."
  tools: []
  cannot: true
- id: stories-55
  text: "In der alten Wohnung hatten wir ständig Silberfische. Hier auch?"
  tools: []
  cannot: true
- id: stories-56
  text: "Kann man nachts das Fenster auflassen oder ist die Straße zu befahren?"
  tools: []
  cannot: true
- id: stories-57
  text: "Wann ist die Gastherme fällig?"
  tools: []
  cannot: true
- id: stories-58
  text: "Ich bin Rentnerin, gibt es einen Bäcker um die Ecke?"
  tools: []
  cannot: true
- id: stories-59
  text: "Sind die Balken im Dachstuhl noch gut?"
  tools: []
  cannot: true
- id: stories-60
  text: "Wie hoch ist der Abstand für die Küche?"
  tools: []
  cannot: true
