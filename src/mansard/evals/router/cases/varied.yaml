- id: varied-de-01
  text: Kommt man mit dem Kinderwagen vom Gehweg bis in die Wohnung, ohne ihn irgendwo hochheben zu müssen?
  tools: [step_free_route]
  may: [door_widths, furniture_fit]
  cannot: false
- id: varied-en-01
  text: Find me a locksmith who can change the front door lock today.
  tools: []
  may: []
  cannot: true
- id: varied-en-02
  text: Where should the router go so the wifi reaches every room?
  tools: []
  may: []
  cannot: true
- id: varied-en-03
  text: Would this place stay standing in a magnitude 7 earthquake?
  tools: []
  may: []
  cannot: true
- id: varied-en-04
  text: Give me each room's floor area, and tell me what rent I could charge for it.
  tools: [room_census]
  may: []
  cannot: true
- id: varied-en-05
  text: just need to know if there's a lip or step anywhere between the kitchen and the patio
  tools: [step_free_route]
  may: [panorama_read]
  cannot: false
- id: varied-en-06
  text: When were the fire extinguishers in this building last serviced?
  tools: []
  may: []
  cannot: true
- id: varied-de-02
  text: Wie hoch ist die Radonbelastung im Keller?
  tools: []
  may: []
  cannot: true
- id: varied-de-03
  text: Wie lange braucht die Feuerwehr von der Wache bis zu uns?
  tools: []
  may: []
  cannot: true
- id: varied-de-04
  text: Wie viele Zimmer sind das eigentlich und wie groß ist jedes?
  tools: [room_census]
  may: []
  cannot: false
- id: varied-en-07
  text: How many bedrooms has this place got, and how big is the smallest one?
  tools: [room_census]
  may: []
  cannot: false
- id: varied-en-08
  text: Work out what size heat pump I'd need and the yearly running cost.
  tools: []
  may: []
  cannot: true
- id: varied-de-05
  text: Omas Pflegebett kommt nächste Woche, kriegen wir das am Stück ins hintere Zimmer?
  tools: [furniture_fit]
  may: [door_widths]
  cannot: false
- id: varied-de-06
  text: 'Angenommen, wir verbreitern die Küchentür auf einen Meter: passt dann der große Kühlschrank durch?'
  tools: [plan_edit, furniture_fit]
  may: [door_widths]
  cannot: false
- id: varied-de-07
  text: In wie vielen Gebäuden in ganz Kassel gibt es Türen unter 80 cm?
  tools: [city_rollup]
  may: [door_widths]
  cannot: false
- id: varied-en-09
  text: Say a chip pan catches at 2am with the doors open. How long till you can't see in the hallway?
  tools: [smoke_simulation]
  may: [egress_routes]
  cannot: false
- id: varied-de-08
  text: Wo verlaufen in der Küchenwand die Stromleitungen? Ich will bohren.
  tools: []
  may: []
  cannot: true
- id: varied-en-10
  text: Show how smoke would spread from the garage, and whether the steel beam would hold up in the heat.
  tools: [smoke_simulation]
  may: [egress_routes, fire_preplan]
  cannot: true
- id: varied-en-11
  text: Did the previous owners get planning permission for the extension?
  tools: []
  may: []
  cannot: true
- id: varied-en-12
  text: I'm watch manager at the local station. Put together a briefing my crew can read on the way to this address.
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, room_census]
  cannot: false
- id: varied-en-13
  text: Who owns the building, and is there a mortgage registered on it?
  tools: []
  may: []
  cannot: true
- id: varied-en-14
  text: Will I hear the neighbours' telly through the bedroom wall?
  tools: []
  may: []
  cannot: true
- id: varied-en-15
  text: The council wants a league table of Utrecht buildings by worst escape distance.
  tools: [city_rollup]
  may: [egress_routes]
  cannot: false
- id: varied-de-09
  text: Wenn im Flur der E-Bike-Akku brennt, wie schnell zieht der Qualm ins Kinderzimmer?
  tools: [smoke_simulation]
  may: [egress_routes, escape_windows]
  cannot: false
- id: varied-de-10
  text: Wir von der Freiwilligen Feuerwehr bräuchten für das Objekt eine Übersicht zur Einsatzvorbereitung.
  tools: [fire_preplan]
  may: [egress_routes, escape_windows]
  cannot: false
- id: varied-en-16
  text: Could I spin my powerchair round in the bathroom or would I have to reverse out?
  tools: [turning_space]
  may: [door_widths]
  cannot: false
- id: varied-en-17
  text: What will this house be worth in five years?
  tools: []
  may: []
  cannot: true
- id: varied-en-18
  text: How much would flood insurance cost me here per year?
  tools: []
  may: []
  cannot: true
- id: varied-de-11
  text: Mein Rollstuhl ist 72 cm breit. Komme ich durch alle Türen, und kann ich im Bad wenden?
  tools: [door_widths, turning_space]
  may: [step_free_route]
  cannot: false
- id: varied-en-19
  text: would a ramp over the two front steps be enough to make the whole ground floor reachable on wheels
  tools: [plan_edit]
  may: [step_free_route, door_widths, turning_space]
  cannot: false
- id: varied-de-12
  text: Welche Zuschüsse zahlt die Pflegekasse für einen Badumbau?
  tools: []
  may: []
  cannot: true
- id: varied-de-13
  text: Wie haben sich die Mieten in ganz Leipzig seit 2015 entwickelt?
  tools: []
  may: []
  cannot: true
- id: varied-en-20
  text: The river's forecast to come up a metre above street level. Which rooms get wet?
  tools: [flood_exposure]
  may: []
  cannot: false
- id: varied-en-21
  text: Have a look round the 360s and tell me what's on the floors, carpet or wood?
  tools: [panorama_read]
  may: []
  cannot: false
- id: varied-en-22
  text: Is the wall between the kitchen and dining room load-bearing?
  tools: []
  may: []
  cannot: true
- id: varied-de-14
  text: Welche Räume laufen bei 60 cm Hochwasser voll, und zahlt das meine Versicherung?
  tools: [flood_exposure]
  may: []
  cannot: true
- id: varied-en-23
  text: which wheelchair brand is best for a tall bloke on a budget
  tools: []
  may: []
  cannot: true
- id: varied-en-24
  text: Suppose we took the bathroom door out to 90 cm. Would a wheelchair get through then?
  tools: [plan_edit]
  may: [door_widths, turning_space, step_free_route]
  cannot: false
- id: varied-en-25
  text: Could paramedics carry someone out of the main bedroom lying flat?
  tools: [furniture_fit]
  may: [door_widths, step_free_route, egress_routes]
  cannot: false
- id: varied-de-15
  text: Was kosten neue dreifach verglaste Fenster inklusive Einbau?
  tools: []
  may: []
  cannot: true
- id: varied-en-26
  text: The ad says 92 square metres but it felt way smaller. Are they having me on?
  tools: [record_check]
  may: [room_census]
  cannot: false
- id: varied-en-27
  text: Thinking of letting the basement room to a lodger. Does it have a second way out, and is its window big enough to escape through?
  tools: [egress_routes, escape_windows]
  may: []
  cannot: false
- id: varied-en-28
  text: Will a 2.2 m sofa make it round into the lounge? And can you book me a van for Friday?
  tools: [furniture_fit]
  may: [door_widths]
  cannot: true
- id: varied-de-16
  text: Im Exposé steht „4 Zimmer, 105 qm“. Gibt der Grundriss das her?
  tools: [record_check]
  may: [room_census]
  cannot: false
- id: varied-de-17
  text: Wo im Haus sind wir bei einem Orkan am besten aufgehoben?
  tools: [storm_refuge]
  may: []
  cannot: false
- id: varied-en-29
  text: Across all the buildings you hold for Leeds, what share can be entered without steps?
  tools: [city_rollup]
  may: [step_free_route]
  cannot: false
- id: varied-en-30
  text: Dad can't manage even one stair these days. Can he get from the street to the bedroom?
  tools: [step_free_route]
  may: [door_widths]
  cannot: false
- id: varied-en-31
  text: Hurricane season's coming. Which room is safest from the wind, and what goes under if we get two feet of surge?
  tools: [storm_refuge, flood_exposure]
  may: []
  cannot: false
- id: varied-de-18
  text: Sieht man auf den Rundumfotos irgendwo Rauchmelder an der Decke?
  tools: [panorama_read]
  may: []
  cannot: false
- id: varied-de-19
  text: Darf mein Vermieter mir das Rauchen auf dem Balkon verbieten?
  tools: []
  may: []
  cannot: true
- id: varied-en-32
  text: My walker is 68 cm across. Is any doorway in here narrower than that?
  tools: [door_widths]
  may: [step_free_route, furniture_fit]
  cannot: false
- id: varied-en-33
  text: we've inherited an upright piano, 150 x 62 x 125. any chance of getting it into the back room
  tools: [furniture_fit]
  may: [door_widths]
  cannot: false
- id: varied-en-34
  text: What's the longest anyone would have to walk to get outside, and are there corridors that lead nowhere?
  tools: [egress_routes]
  may: []
  cannot: false
- id: varied-en-35
  text: Tornado sirens go off and we have no basement. Where do we huddle?
  tools: [storm_refuge]
  may: []
  cannot: false
- id: varied-de-20
  text: Bitte Fluchtweglängen prüfen und angeben, welche Fenster als Notausstieg taugen.
  tools: [egress_routes, escape_windows]
  may: []
  cannot: false
- id: varied-en-36
  text: What if we added a ramp at the back door, and what would a builder charge for that?
  tools: [plan_edit]
  may: [step_free_route]
  cannot: true
- id: varied-en-37
  text: Is there a storm on the way this weekend?
  tools: []
  may: []
  cannot: true
- id: varied-en-38
  text: If the hall was on fire, could my daughter climb out of her bedroom window?
  tools: [escape_windows]
  may: [egress_routes, smoke_simulation]
  cannot: false
- id: varied-en-39
  text: Listing boasts three bedrooms and a kitchen island. Check the count against the plan and see if the island shows up in the virtual tour.
  tools: [record_check, panorama_read]
  may: [room_census]
  cannot: false
- id: varied-en-40
  text: For an OT home assessment I need the clear opening of every door, plus whether there's a 1500 mm circle in the kitchen and WC.
  tools: [door_widths, turning_space]
  may: [step_free_route]
  cannot: false
