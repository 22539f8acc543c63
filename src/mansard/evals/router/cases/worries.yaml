- id: worries-01
  text: "My hip replacement is in March and the surgeon said absolutely nothing with a staircase."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: worries-02
  text: "We foster a boy with spina bifida who self-propels. Could he be independent here?"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: worries-03
  text: "I'm a wedding florist forever wheeling carts in and out; any kerbs or lips between van and workroom?"
  tools: [step_free_route]
  may: [door_widths]
- id: worries-04
  text: "What's the tightest doorway in the place?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: worries-05
  text: "Is the hallway somewhere I could come about in my scooter?"
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: worries-06
  text: "There's a nine-foot dining table in storage that I refuse to give up."
  tools: [furniture_fit]
- id: worries-07
  text: "How on earth would a gun cabinet get up that spiral?"
  tools: [furniture_fit]
- id: worries-08
  text: "Paramedics couldn't get their trolley round the corner at Dad's old place. Would they here?"
  tools: [furniture_fit]
  may: [door_widths, step_free_route]
- id: worries-09
  text: "Supposing the kitchen's ablaze, have the people in the back bedroom got any other route?"
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: worries-10
  text: "Our safety rep says the corridor to the archive is a dead end. Is she right?"
  tools: [egress_routes]
  may: [escape_windows, fire_preplan]
- id: worries-11
  text: "Would the egress in the finished basement pass inspection?"
  tools: [escape_windows]
  may: [egress_routes]
- id: worries-12
  text: "I'd like to see how quickly a wastebasket fire makes the office uninhabitable."
  tools: [smoke_simulation]
  may: [egress_routes]
- id: worries-13
  text: "Ladder 12 has never been in this building. Put together what the officer needs en route."
  tools: [fire_preplan]
  may: [egress_routes, escape_windows, smoke_simulation]
- id: worries-14
  text: "Straight-line winds flattened the next town over. Where should we be next time?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: worries-15
  text: "FEMA has us at a base flood elevation three feet above grade. What does that mean indoors?"
  tools: [flood_exposure]
- id: worries-16
  text: "Which belongings are in harm's way if the reservoir spills?"
  tools: [flood_exposure]
  may: [storm_refuge]
- id: worries-17
  text: "I reckon the estate agent has counted the garage in the floor area."
  tools: [record_check]
  may: [room_census]
- id: worries-18
  text: "It's advertised with an elevator but I didn't see one."
  tools: [record_check]
  may: [room_census, step_free_route]
- id: worries-19
  text: "How is the 2nd floor divided up?"
  tools: [room_census]
  may: [record_check]
- id: worries-20
  text: "Anything in the walkthrough images I should be concerned about?"
  tools: [panorama_read]
- id: worries-21
  text: "Call the den a bedroom in the plan and count again."
  tools: [plan_edit]
  may: [room_census]
- id: worries-22
  text: "For all of Hamburg, where do we have storm shelter space and where not?"
  tools: [city_rollup, storm_refuge]
  may: [room_census, flood_exposure]
- id: worries-23
  text: "Gran needs no steps, I need a short commute."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: worries-24
  text: "Two fears: being trapped in a fire and being burgled."
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
  cannot: true
- id: worries-25
  text: "Flooding and termites are my two deal-breakers."
  tools: [flood_exposure]
  cannot: true
- id: worries-26
  text: "Forget the wheelchair question from before; it's the sofa I'm stuck on now."
  tools: [furniture_fit]
  may: [door_widths]
- id: worries-27
  text: "Mit 85 will ich keine Etagen mehr erklimmen."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: worries-28
  text: "Wo wird es zwischen den Türpfosten enger als 80?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: worries-29
  text: "Der Tresor wiegt 300 Kilo und ist mannshoch. Wie kommt der ins Büro?"
  tools: [furniture_fit]
- id: worries-30
  text: "Wie kämen meine Gäste bei Feueralarm am schnellsten aus der Pension?"
  tools: [egress_routes]
  may: [escape_windows]
- id: worries-31
  text: "Könnte sich mein Kind im Brandfall übers Fenster retten?"
  tools: [escape_windows]
  may: [egress_routes]
- id: worries-32
  text: "Wenn der Fernseher schmort, wann wird die Luft im Schlafzimmer giftig?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: worries-33
  text: "Bei Kyrill flogen uns die Scheiben um die Ohren. Wo wären wir hier geschützt?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: worries-34
  text: "Das Haus liegt in der Aue. Was, wenn die Wiese mal wieder absäuft?"
  tools: [flood_exposure]
- id: worries-35
  text: "Ich vermute, dass ich zu viele Quadratmeter bezahle."
  tools: [record_check]
  may: [room_census]
- id: worries-36
  text: "Wie verteilt sich die Fläche auf die Stockwerke?"
  tools: [room_census]
  may: [record_check]
- id: worries-37
  text: "Schau mal in den Rundgang, ob da Teppichkanten liegen."
  tools: [panorama_read]
- id: worries-38
  text: "Barrierearm soll es sein, und bezahlbar."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: worries-39
  text: "Stimmen die 72 qm, und ist die Gegend nachts sicher?"
  tools: [record_check]
  may: [room_census]
  cannot: true
- id: worries-40
  text: "Geht die Couch durch die Tür, und darf ich eine Katze halten?"
  tools: [furniture_fit]
  cannot: true
- id: worries-41
  text: "The flat's above a takeaway. Will everything reek of frying?"
  tools: []
  cannot: true
- id: worries-42
  text: "Church bells at six would drive me mad."
  tools: []
  cannot: true
- id: worries-43
  text: "Is there water getting in around the chimney?"
  tools: []
  cannot: true
- id: worries-44
  text: "Would I need the lights on at midday?"
  tools: []
  cannot: true
- id: worries-45
  text: "Which secondary would my son be allocated?"
  tools: []
  cannot: true
- id: worries-46
  text: "What did it last sell for?"
  tools: []
  cannot: true
- id: worries-47
  text: "Is it on a prepayment meter?"
  tools: []
  cannot: true
- id: worries-48
  text: "Is that popcorn ceiling hazardous?"
  tools: []
  cannot: true
- id: worries-49
  text: "The balcony railing wobbles. Is it safe?"
  tools: []
  cannot: true
- id: worries-50
  text: "Are there cameras at the entrance?"
  tools: []
  cannot: true
- id: worries-51
  text: "Can I stream in 4K in every room?"
  tools: []
  cannot: true
- id: worries-52
  text: "Is the garage long enough for an estate car?"
  tools: []
  cannot: true
- id: worries-53
  text: "We're near the San Andreas. Is it bolted down?"
  tools: []
  cannot: true
- id: worries-54
  text: "I'm pregnant and worried about the paint."
  tools: []
  cannot: true
- id: worries-55
  text: "Rattert die Straßenbahn direkt am Schlafzimmer vorbei?"
  tools: []
  cannot: true
- id: worries-56
  text: "Sind die Fenster dicht?"
  tools: []
  cannot: true
- id: worries-57
  text: "Wie steht es um die Rücklagen der Eigentümergemeinschaft?"
  tools: []
  cannot: true
- id: worries-58
  text: "Wurde das Haus auf einer alten Deponie gebaut?"
  tools: []
  cannot: true
- id: worries-59
  text: "Kann man dort gut joggen?"
  tools: []
  cannot: true
- id: worries-60
  text: "Mein Opa ist schwerhörig, gibt es eine Lichtklingel?"
  tools: []
  cannot: true
