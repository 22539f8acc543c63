- id: indirect-01
  text: "Since the stroke, Harold can do perhaps two steps on a good day. Which of these could he live in?"
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: indirect-02
  text: "My partner has MND and we'll be needing wheels indoors before long."
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: indirect-03
  text: "I deliver with a heavy sack truck and want to roll straight from the pavement to the stockroom."
  tools: [step_free_route]
  may: [door_widths]
- id: indirect-04
  text: "My chair measures 74 cm across the push rims. Where would it not go through?"
  tools: [door_widths]
  may: [step_free_route, turning_space]
- id: indirect-05
  text: "In my last place I had to go into the loo forwards and come out backwards. Not again."
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: indirect-06
  text: "The harpsichord is 2.3 m long and must stay level. Can it reach the music room?"
  tools: [furniture_fit]
- id: indirect-07
  text: "I'm a potter with a kiln the size of a phone box; it needs to end up in the basement."
  tools: [furniture_fit]
  may: [door_widths]
- id: indirect-08
  text: "Last move, the movers had to take out a window for our king-size. Same story here?"
  tools: [furniture_fit]
- id: indirect-09
  text: "Hospice is sending a bed on Monday and I've no idea if it'll get past the hallway."
  tools: [furniture_fit]
  may: [door_widths, step_free_route]
- id: indirect-10
  text: "I lie awake thinking about being stuck on the top floor with the stairs alight."
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: indirect-11
  text: "We're putting forty desks on this floor. Is anyone too far from a way out?"
  tools: [egress_routes]
  may: [fire_preplan]
- id: indirect-12
  text: "We'd like to let the cellar room to a lodger; the council says it needs an opening big enough to crawl through."
  tools: [escape_windows]
  may: [egress_routes]
- id: indirect-13
  text: "E-bike charging in the hall goes bang at 3 am. How long have we got?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: indirect-14
  text: "Does it make any real difference in a fire if we keep the bedroom doors shut?"
  tools: [smoke_simulation]
  may: [egress_routes]
- id: indirect-15
  text: "I'm a volunteer fire chief and this care home is on our patch. What do my people need to know?"
  tools: [fire_preplan]
  may: [egress_routes, room_census]
- id: indirect-16
  text: "We just moved to Oklahoma and have no cellar. Where's the best spot when it gets nasty?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: indirect-17
  text: "Cat 4 heading our way, how much plywood do I need for the glass?"
  tools: [storm_refuge]
- id: indirect-18
  text: "The 2021 water came up to the letterbox next door. What would that do to this house?"
  tools: [flood_exposure]
- id: indirect-19
  text: "Should I move the boiler and the freezer if the brook comes over again?"
  tools: [flood_exposure]
  may: [storm_refuge]
- id: indirect-20
  text: "I'm paying rent on 70 square metres and I'd bet it's nearer 60."
  tools: [record_check]
  may: [room_census]
- id: indirect-21
  text: "They're marketing it as a four-bed. Looks like three and a broom cupboard to me."
  tools: [record_check]
  may: [room_census]
- id: indirect-22
  text: "I need quantities for a flooring quote, room by room."
  tools: [room_census]
  may: [record_check]
- id: indirect-23
  text: "Can you tell from the pictures whether the shower has a lip?"
  tools: [panorama_read]
- id: indirect-24
  text: "Across our whole Leeds portfolio, which blocks have the longest escape routes?"
  tools: [city_rollup, egress_routes]
  may: [fire_preplan]
- id: indirect-25
  text: "I'm underwriting this risk: confirm the declared floor area and tell me the exposure to 50 cm of water."
  tools: [record_check, flood_exposure]
  may: [egress_routes, fire_preplan, room_census]
- id: indirect-26
  text: "Bad knees and a big sofa. Which one?"
  tools: [step_free_route, furniture_fit]
  may: [door_widths, turning_space]
- id: indirect-27
  text: "Somewhere Gran can get into without climbing, and where she won't freeze in winter."
  tools: [step_free_route]
  may: [door_widths, turning_space]
  cannot: true
- id: indirect-28
  text: "How large is the main bedroom and does it get the evening sun?"
  tools: [room_census]
  cannot: true
- id: indirect-29
  text: "Where do we hide from a twister, and would the house cope with a quake?"
  tools: [storm_refuge]
  cannot: true
- id: indirect-30
  text: "I'm not disabled or anything, I just need to know about getting an American fridge in."
  tools: [furniture_fit]
  may: [door_widths]
- id: indirect-31
  text: "Nach meiner Knie-OP darf ich ein halbes Jahr nichts steigen."
  tools: [step_free_route]
  may: [door_widths, turning_space]
- id: indirect-32
  text: "Unser Sohn fährt einen E-Rolli. Kommt er allein in sein Zimmer und ins Bad?"
  tools: [step_free_route, door_widths]
  may: [turning_space]
- id: indirect-33
  text: "Reicht der Platz im Gäste-WC, um mit dem Rollator einmal herumzukommen?"
  tools: [turning_space]
  may: [door_widths, step_free_route]
- id: indirect-34
  text: "Die Eckbank ist aus einem Stück, 2,40 m. Geht die durchs Treppenhaus?"
  tools: [furniture_fit]
- id: indirect-35
  text: "Was machen wir, wenn unten im Hausflur Feuer ist und wir im vierten Stock sind?"
  tools: [egress_routes]
  may: [escape_windows, smoke_simulation]
- id: indirect-36
  text: "Unsere Tochter soll ins Souterrain. Käme sie da im Notfall durch den Lichtschacht?"
  tools: [escape_windows]
  may: [egress_routes]
- id: indirect-37
  text: "Wir wohnen direkt hinterm Deich. Was steht bei 1,50 m alles im Nassen?"
  tools: [flood_exposure]
- id: indirect-38
  text: "Der Wetterdienst warnt vor extremen Böen. Wo halten wir uns am besten auf?"
  tools: [storm_refuge]
  may: [flood_exposure]
- id: indirect-39
  text: "Der Vermieter rechnet mit 64 m², aber da sind überall Schrägen."
  tools: [record_check]
  may: [room_census]
- id: indirect-40
  text: "Läuft bei Hochwasser der Keller voll, und gibt es dort Radon?"
  tools: [flood_exposure]
  cannot: true
- id: indirect-41
  text: "Wie viele Räume hat das Büro, und wie schnell ist das Internet?"
  tools: [room_census]
  cannot: true
- id: indirect-42
  text: "Wie viele Gebäude in München sind stufenlos erreichbar?"
  tools: [city_rollup, step_free_route]
  may: [door_widths, turning_space]
- id: indirect-43
  text: "My wife is a very light sleeper and there's a pub on the corner."
  tools: []
  cannot: true
- id: indirect-44
  text: "The wallpaper's coming away under the window and it feels cold and clammy."
  tools: []
  cannot: true
- id: indirect-45
  text: "I grow orchids. Would they be happy on these windowsills?"
  tools: []
  cannot: true
- id: indirect-46
  text: "Would my teenage daughter be OK coming back from the bus late?"
  tools: []
  cannot: true
- id: indirect-47
  text: "As a landlord, what could I charge for this place?"
  tools: []
  cannot: true
- id: indirect-48
  text: "My mother is 85 and feels the cold. Is the heating any good?"
  tools: []
  cannot: true
- id: indirect-49
  text: "Those diagonal lines in the plaster above the door, are they anything to worry about?"
  tools: []
  cannot: true
- id: indirect-50
  text: "Artex ceilings everywhere. Is it dangerous to sand them?"
  tools: []
  cannot: true
- id: indirect-51
  text: "I don't use a wheelchair, I only want to know about the parking."
  tools: []
  cannot: true
- id: indirect-52
  text: "Will the roof tiles stay on in a gale?"
  tools: []
  cannot: true
- id: indirect-53
  text: "How many minutes' walk is it to the tube?"
  tools: []
  cannot: true
- id: indirect-54
  text: "Does the lift make a racket at night?"
  tools: []
  cannot: true
- id: indirect-55
  text: "Wie kommt man von dort ohne Auto in die Innenstadt?"
  tools: []
  cannot: true
- id: indirect-56
  text: "Ich bin Käufer: Ist die Immobilie ihr Geld wert?"
  tools: []
  cannot: true
- id: indirect-57
  text: "Unter der Wohnung ist eine Shisha-Bar, merkt man das?"
  tools: []
  cannot: true
- id: indirect-58
  text: "Wie viel Öl geht da im Jahr durch?"
  tools: []
  cannot: true
- id: indirect-59
  text: "Hält der Boden ein 600-Liter-Aquarium aus?"
  tools: []
  cannot: true
- id: indirect-60
  text: "Treppen sind kein Problem für mich, aber ich brauche unbedingt Handyempfang."
  tools: []
  cannot: true
