- id: everyday-01
  text: "I use a wheelchair and own a 90 cm piano. Which of these ten buildings works for me?"
  tools: [step_free_route, door_widths, turning_space, furniture_fit]
- id: everyday-02
  text: "Dad's had both hips done and a flight of stairs finishes him off."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: everyday-03
  text: "No wheelchair, just a pram. Can I get it to the flat without carrying it?"
  tools: [step_free_route]
  may: [door_widths]
- id: everyday-04
  text: "Are any of the doorways narrower than 78 cm?"
  tools: [door_widths]
  may: [step_free_route]
- id: everyday-05
  text: "Could I get my powerchair facing the other way in that little shower room?"
  tools: [turning_space]
  may: [step_free_route, door_widths]
- id: everyday-06
  text: "We've got a three-metre corner sofa that doesn't come apart. Hopeless?"
  tools: [furniture_fit]
  may: [door_widths]
- id: everyday-07
  text: "Will a Steinway B make it to the second floor?"
  tools: [furniture_fit]
- id: everyday-08
  text: "If Mum collapses, could the ambulance crew get a stretcher to her bedroom?"
  tools: [furniture_fit]
  may: [door_widths, step_free_route]
- id: everyday-09
  text: "If the chip pan goes up, how do we all get out?"
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: everyday-10
  text: "My son wants the basement as his bedroom. Could he get out of the window down there?"
  tools: [escape_windows]
  may: [egress_routes]
- id: everyday-11
  text: "Station 4 here, we need the usual pre-plan for this address."
  tools: [fire_preplan]
  may: [egress_routes]
- id: everyday-12
  text: "How long would the landing stay clear if something caught fire in the lounge?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: everyday-13
  text: "Tornado watch until midnight. Where do I put the kids?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: everyday-14
  text: "The river's forecast to come up 80 cm over the road. What do we lose?"
  tools: [flood_exposure]
- id: everyday-15
  text: "The agent swears it's 92 square metres but it felt poky."
  tools: [record_check]
  may: [room_census]
- id: everyday-16
  text: "What's the size of each bedroom?"
  tools: [room_census]
- id: everyday-17
  text: "Have a look through the 360s and tell me if there are grab rails."
  tools: [panorama_read]
- id: everyday-18
  text: "What if we made the bathroom door 90 cm?"
  tools: [plan_edit]
  may: [door_widths, step_free_route]
- id: everyday-19
  text: "Rank every building in Hamburg by how badly a one metre flood would hit it."
  tools: [city_rollup, flood_exposure]
- id: everyday-20
  text: "I need a step-free home that isn't on a noisy road."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: everyday-21
  text: "Can I get my wardrobe upstairs, and is there any damp in the bedroom?"
  tools: [furniture_fit]
  cannot: true
- id: everyday-22
  text: "Is the cellar going to flood, and what would the insurance cost me?"
  tools: [flood_exposure]
  cannot: true
- id: everyday-23
  text: "Check the fire exits and the broadband speed please."
  tools: [egress_routes]
  may: [escape_windows]
  cannot: true
- id: everyday-24
  text: "Listing says \"three beds, lift, 1,100 sq ft\". True?"
  tools: [record_check]
  may: [room_census, step_free_route]
- id: everyday-25
  text: "Hurricane due Thursday with four feet of surge. Where do we shelter and what gets wet?"
  tools: [storm_refuge, flood_exposure]
- id: everyday-26
  text: "I don't care about flooding, just tell me how many rooms there are."
  tools: [room_census]
  may: [record_check]
- id: everyday-27
  text: "Ich bin auf den Rollstuhl angewiesen. Welche Wohnung kommt für mich in Frage?"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: everyday-28
  text: "Meine Oma ist 88 und kommt keine Treppe mehr hoch."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: everyday-29
  text: "Kriegen wir den alten Bauernschrank ins Schlafzimmer?"
  tools: [furniture_fit]
- id: everyday-30
  text: "Wie weit ist es vom hintersten Büro bis nach draußen, wenn der Alarm losgeht?"
  tools: [egress_routes]
  may: [escape_windows]
- id: everyday-31
  text: "Taugen die Dachfenster im Kinderzimmer als Fluchtweg?"
  tools: [escape_windows]
  may: [egress_routes]
- id: everyday-32
  text: "Wie schnell wäre das Treppenhaus verraucht, wenn es im Keller brennt?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: everyday-33
  text: "Für unsere Wache brauche ich den Löschwasserbedarf und die Zugänge."
  tools: [fire_preplan]
  may: [egress_routes]
- id: everyday-34
  text: "Für heute Nacht ist ein Orkan angesagt. In welchem Zimmer sind wir am sichersten?"
  tools: [storm_refuge]
- id: everyday-35
  text: "Was passiert mit dem Erdgeschoss, wenn die Elbe einen Meter höher steht?"
  tools: [flood_exposure]
- id: everyday-36
  text: "Im Exposé stehen 78 qm. Kommt das hin?"
  tools: [record_check]
  may: [room_census]
- id: everyday-37
  text: "Wie viele Quadratmeter hat das Wohnzimmer?"
  tools: [room_census]
- id: everyday-38
  text: "Wir haben einen Zwillingskinderwagen und brauchen eine Kita in der Nähe."
  tools: [step_free_route]
  may: [door_widths]
  cannot: true
- id: everyday-39
  text: "Angenommen, wir bauen am Eingang eine Rampe an?"
  tools: [plan_edit]
  may: [step_free_route]
- id: everyday-40
  text: "Das Klavier bleibt in der alten Wohnung. Mich interessiert nur, wie breit die Türen sind."
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: everyday-41
  text: "Will I hear the people upstairs walking about?"
  tools: []
  cannot: true
- id: everyday-42
  text: "There's a funny black patch in the bathroom corner, should I worry?"
  tools: []
  cannot: true
- id: everyday-43
  text: "Is the kitchen flooded with light in the mornings?"
  tools: []
  cannot: true
- id: everyday-44
  text: "We have two kids. Are the local schools any good?"
  tools: []
  cannot: true
- id: everyday-45
  text: "I'm a first-time buyer. Is £420,000 too much for this?"
  tools: []
  cannot: true
- id: everyday-46
  text: "How much will it cost to keep warm in January?"
  tools: []
  cannot: true
- id: everyday-47
  text: "Built in 1968, so could there be asbestos in the ceilings?"
  tools: []
  cannot: true
- id: everyday-48
  text: "Can the floor take the weight of my grand piano?"
  tools: []
  cannot: true
- id: everyday-49
  text: "I play the piano every evening, will the neighbours complain?"
  tools: []
  cannot: true
- id: everyday-50
  text: "Would the building stay up in an earthquake?"
  tools: []
  cannot: true
- id: everyday-51
  text: "Can I get a decent signal for Zoom in the back bedroom?"
  tools: []
  cannot: true
- id: everyday-52
  text: "Is there somewhere to leave the van overnight?"
  tools: []
  cannot: true
- id: everyday-53
  text: "The listing says it's a quiet street. Is that true?"
  tools: []
  cannot: true
- id: everyday-54
  text: "Wie hellhörig ist das Haus?"
  tools: []
  cannot: true
- id: everyday-55
  text: "Ist der Keller trocken oder muss ich mit Schimmel rechnen?"
  tools: []
  cannot: true
- id: everyday-56
  text: "Scheint nachmittags die Sonne auf den Balkon?"
  tools: []
  cannot: true
- id: everyday-57
  text: "Wird in dem Viertel viel eingebrochen?"
  tools: []
  cannot: true
- id: everyday-58
  text: "Kann ich die Wand zwischen Küche und Wohnzimmer rausnehmen?"
  tools: []
  cannot: true
- id: everyday-59
  text: "Der Nachbar raucht auf dem Balkon. Zieht der Rauch zu uns herein?"
  tools: []
  cannot: true
- id: everyday-60
  text: "Mit welchen Nebenkosten muss ich rechnen?"
  tools: []
  cannot: true
