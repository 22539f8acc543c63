- id: denials-01
  text: "It's not for a wheelchair, it's for a pushchair."
  tools: [step_free_route]
  may: [door_widths]
- id: denials-02
  text: "Nobody here needs step-free access; the issue is a 2 m fridge."
  tools: [furniture_fit]
- id: denials-03
  text: "Flooding isn't a concern up here, but fire exits are."
  tools: [egress_routes]
  may: [escape_windows]
- id: denials-04
  text: "I'm not worried about fire, I'm worried about the river."
  tools: [flood_exposure]
- id: denials-05
  text: "We won't be bringing the sofa, so I only need the room sizes."
  tools: [room_census]
- id: denials-06
  text: "Stairs are fine, it's narrow doors that stop me."
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: denials-07
  text: "No need to check the listing, just show me where to shelter from a tornado."
  tools: [storm_refuge]
  may: [flood_exposure]
- id: denials-08
  text: "I'm not in a wheelchair yet, but steps are getting hard."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: denials-09
  text: "I'm not a buyer, I rent, and I think the advertised size is wrong."
  tools: [record_check]
  may: [room_census]
- id: denials-10
  text: "Kein Klavier, aber ein riesiges Ecksofa muss rein."
  tools: [furniture_fit]
- id: denials-11
  text: "Feuer ist nicht mein Thema, sondern Hochwasser."
  tools: [flood_exposure]
- id: denials-12
  text: "Ich brauche keinen Rollstuhl, aber Stufen gehen nicht."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: denials-13
  text: "Skip the smoke simulation; I just want the escape windows checked."
  tools: [escape_windows]
  may: [egress_routes]
- id: denials-14
  text: "I know where the exits are. What I don't know is how fast the smoke would move."
  tools: [smoke_simulation]
  may: [egress_routes]
- id: denials-15
  text: "I don't need wheelchair access, but is there mould?"
  tools: []
  cannot: true
- id: denials-16
  text: "The piano has already been delivered. Will it annoy the neighbours?"
  tools: []
  cannot: true
- id: denials-17
  text: "We survived a flood in our last house; now I'd just like to know about the schools."
  tools: []
  cannot: true
- id: denials-18
  text: "My husband is a fireman and sleeps days. Is it quiet?"
  tools: []
  cannot: true
- id: denials-19
  text: "The stairs don't bother me. What about the heating bills?"
  tools: []
  cannot: true
- id: denials-20
  text: "The previous owner used a wheelchair. Why is it so cheap?"
  tools: []
  cannot: true
- id: denials-21
  text: "After the storm last week the internet was down. Is that common?"
  tools: []
  cannot: true
- id: denials-22
  text: "Hochwasser interessiert mich nicht, nur der Preis."
  tools: []
  cannot: true
- id: denials-23
  text: "Die Treppe stört mich nicht, aber ist es dort laut?"
  tools: []
  cannot: true
- id: denials-24
  text: "Mein Nachbar sitzt im Rollstuhl und sagt, das Haus sei feucht. Stimmt das?"
  tools: []
  cannot: true
