- id: rb-01
  text: Have a look round the 360 shots and tell me whether the lounge is carpet or wood.
  tools: [panorama_read]
  may: []
  cannot: false
- id: rb-02
  text: Taugt das Dachfenster im Kinderzimmer als Notausstieg?
  tools: [escape_windows]
  may: [egress_routes]
  cannot: false
- id: rb-03
  text: If the river came up a metre, which rooms would get wet?
  tools: [flood_exposure]
  may: []
  cannot: false
- id: rb-04
  text: Wie viele Zimmer gibt es im Obergeschoss und wie groß sind die jeweils?
  tools: [room_census]
  may: []
  cannot: false
- id: rb-05
  text: Was würde es bringen, die Küchentür auf einen Meter zu verbreitern, und was nimmt der Tischler dafür?
  tools: [plan_edit]
  may: [door_widths, turning_space, step_free_route]
  cannot: true
- id: rb-06
  text: Hält die Decke ein Aquarium mit 900 Litern aus?
  tools: []
  may: []
  cannot: true
- id: rb-07
  text: Will I hear next door's telly through the bedroom wall?
  tools: []
  may: []
  cannot: true
- id: rb-08
  text: 'For our care home audit: flag any dead-end corridors, and any bedroom without a window you could get out through.'
  tools: [egress_routes, escape_windows]
  may: [fire_preplan]
  cannot: false
- id: rb-09
  text: How many bedrooms has this place actually got, and how big is the smallest?
  tools: [room_census]
  may: [record_check]
  cannot: false
- id: rb-10
  text: Hurricane season's coming. I want to know the best room to ride out the wind and what goes under in a two-foot surge.
  tools: [storm_refuge, flood_exposure]
  may: []
  cannot: false
- id: rb-11
  text: Can you spot any smoke alarms in the panoramas? Also, when were their batteries last changed?
  tools: [panorama_read]
  may: []
  cannot: true
- id: rb-12
  text: Agent swears it's 92 square metres. Feels smaller. Is he having me on?
  tools: [record_check]
  may: [room_census]
  cannot: false
- id: rb-13
  text: Say a chip pan catches light with the kitchen door open. How long before you can't see in the hall?
  tools: [smoke_simulation]
  may: [egress_routes]
  cannot: false
- id: rb-14
  text: What's this flat likely to sell for in five years?
  tools: []
  may: []
  cannot: true
- id: rb-15
  text: Wem gehört das Haus eigentlich laut Grundbuch?
  tools: []
  may: []
  cannot: true
- id: rb-16
  text: Wir vom Katastrophenschutz wüssten gern, bei wie vielen Gebäuden in ganz Passau Schlafräume im Hochwasser lägen.
  tools: [city_rollup, flood_exposure]
  may: [room_census]
  cannot: false
- id: rb-17
  text: If the main stairs were blocked, is there another way down from the top flat?
  tools: [egress_routes]
  may: [escape_windows, plan_edit]
  cannot: false
- id: rb-18
  text: Book me a locksmith, the back door's jammed again.
  tools: []
  may: []
  cannot: true
- id: rb-19
  text: Will my king-size mattress make it to the upstairs bedroom, and what would a removals firm charge for the job?
  tools: [furniture_fit]
  may: [door_widths]
  cannot: true
- id: rb-20
  text: 'Bei Orkanwarnung: in welchem Raum sind wir am besten aufgehoben?'
  tools: [storm_refuge]
  may: []
  cannot: false
- id: rb-21
  text: The ad says "three double bedrooms, fully wheelchair accessible". Does the drawing back that up?
  tools: [record_check]
  may: [room_census, door_widths, turning_space, step_free_route]
  cannot: false
- id: rb-22
  text: When was the fire alarm last serviced, and who signed it off?
  tools: []
  may: []
  cannot: true
- id: rb-23
  text: How many centimetres would the house shift in a magnitude 6 earthquake?
  tools: []
  may: []
  cannot: true
- id: rb-24
  text: Komme ich mit dem Kinderwagen vom Gehweg bis in die Wohnung, ohne ihn irgendwo hochheben zu müssen?
  tools: [step_free_route]
  may: [door_widths, furniture_fit]
  cannot: false
- id: rb-25
  text: Für unsere Übung bei der Freiwilligen Feuerwehr brauchen wir einen Einsatzplan fürs Objekt und die Rauchausbreitung bei einem Kellerbrand.
  tools: [fire_preplan, smoke_simulation]
  may: [egress_routes, escape_windows]
  cannot: false
- id: rb-26
  text: Mein Nachbar qualmt auf dem Balkon, darf der das?
  tools: []
  may: []
  cannot: true
- id: rb-27
  text: Wie viel Strom würde eine Solaranlage auf dem Dach im Jahr liefern?
  tools: []
  may: []
  cannot: true
- id: rb-28
  text: Guck mal in die Rundumfotos, ob im Bad ne Wanne oder nur ne Dusche ist
  tools: [panorama_read]
  may: []
  cannot: false
- id: rb-29
  text: Would a ramp at the side entrance give my wife a way to the living room with no steps at all?
  tools: [plan_edit, step_free_route]
  may: [door_widths, turning_space]
  cannot: false
- id: rb-30
  text: My powerchair is 74 cm across. Which doorways am I going to scrape?
  tools: [door_widths]
  may: [step_free_route, furniture_fit, turning_space]
  cannot: false
- id: rb-31
  text: I need to know if there's asbestos behind the bathroom tiles.
  tools: []
  may: []
  cannot: true
- id: rb-32
  text: Is it going to storm this weekend?
  tools: []
  may: []
  cannot: true
- id: rb-33
  text: Wo genau laufen die Stromleitungen in der Wand? Will ein Regal andübeln.
  tools: []
  may: []
  cannot: true
- id: rb-34
  text: Did the previous owners get planning permission for the extension?
  tools: []
  may: []
  cannot: true
- id: rb-35
  text: Across all the buildings you have for Leeds, what share can be entered without steps?
  tools: [city_rollup, step_free_route]
  may: []
  cannot: false
- id: rb-36
  text: I'm watch manager at the local station and need a briefing sheet on this building for my crews.
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, room_census]
  cannot: false
- id: rb-37
  text: Im Exposé stehen 78 qm. Stimmt das laut Grundriss, und kann ich sonst die Miete zurückklagen?
  tools: [record_check]
  may: [room_census]
  cannot: true
- id: rb-38
  text: Kriegen wir ein 2,30 m langes Sofa um die Ecke im Flur ins Wohnzimmer?
  tools: [furniture_fit]
  may: [door_widths]
  cannot: false
- id: rb-39
  text: Could you work out my winter heating bill for this house?
  tools: []
  may: []
  cannot: true
- id: rb-40
  text: Bitte prüfen Sie die Fluchtweglängen und ob jede Nutzungseinheit einen zweiten Rettungsweg hat.
  tools: [egress_routes]
  may: [escape_windows, fire_preplan]
  cannot: false
- id: rb-41
  text: Ambulance service here. Can we get a trolley to the main bedroom, and what's the tightest door on the way?
  tools: [furniture_fit, door_widths]
  may: [step_free_route, turning_space]
  cannot: false
- id: rb-42
  text: Welchen Zuschuss zahlt die Pflegekasse für einen barrierefreien Umbau?
  tools: []
  may: []
  cannot: true
- id: rb-43
  text: Show me how smoke from a garage fire would spread, and whether it cuts off our way out of the bedrooms.
  tools: [smoke_simulation, egress_routes]
  may: [escape_windows]
  cannot: false
- id: rb-44
  text: Is the wall between the kitchen and dining room holding anything up?
  tools: []
  may: []
  cannot: true
- id: rb-45
  text: What's the longest anyone on the second floor would have to walk to get outside in an emergency?
  tools: [egress_routes]
  may: []
  cannot: false
- id: rb-46
  text: could dad spin his wheelchair round in the downstairs loo or would he have to back out
  tools: [turning_space]
  may: [door_widths, step_free_route]
  cannot: false
- id: rb-47
  text: Suppose we took the bathroom door out to 90 cm, what would that change?
  tools: [plan_edit]
  may: [door_widths, turning_space, step_free_route]
  cannot: false
- id: rb-48
  text: Which company does the cheapest wheelchair ramps round here?
  tools: []
  may: []
  cannot: true
- id: rb-49
  text: Wie hoch steht der Rheinpegel gerade?
  tools: []
  may: []
  cannot: true
- id: rb-50
  text: Which neighbourhood in Manchester has the fewest burglaries?
  tools: []
  may: []
  cannot: true
- id: rb-51
  text: Tell me which rooms are at risk in a flood and get me an insurance quote while you're at it.
  tools: [flood_exposure]
  may: []
  cannot: true
- id: rb-52
  text: The kids will sleep in the basement. Is the window down there big enough to climb out of if there's a fire?
  tools: [escape_windows]
  may: [egress_routes]
  cannot: false
- id: rb-53
  text: where do i put the router so the wifi reaches the attic
  tools: []
  may: []
  cannot: true
- id: rb-54
  text: Reicht der Platz in der Küche, um sich mit dem Elektrorollstuhl einmal ganz zu drehen?
  tools: [turning_space]
  may: [door_widths]
  cannot: false
- id: rb-55
  text: We've inherited an upright piano, 150 by 62 cm. Any hope of getting it into the back room?
  tools: [furniture_fit]
  may: [door_widths]
  cannot: false
- id: rb-56
  text: I use a rollator and can't manage even one stair. Can I get from the street to the kitchen?
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: false
- id: rb-57
  text: Sind die Türen alle mindestens 80 cm breit? Und kann ich im Bad mit dem Rolli wenden?
  tools: [door_widths, turning_space]
  may: [step_free_route]
  cannot: false
- id: rb-58
  text: Run the escape distance check on every building in Bristol and rank the worst ten.
  tools: [city_rollup, egress_routes]
  may: []
  cannot: false
- id: rb-59
  text: Tornado sirens go off, where in this house do we hunker down?
  tools: [storm_refuge]
  may: []
  cannot: false
- id: rb-60
  text: just need a list of every room w/ its sq footage thx
  tools: [room_census]
  may: []
  cannot: false
