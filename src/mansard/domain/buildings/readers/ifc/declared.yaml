# The names under which authoring tools state things, best first. Case, spaces and punctuation do not matter.
clear_width:
  [ClearWidth, Clear Opening Width, Clear Passage Width, Effective Clear Width, Egress Width, Egress Dimensions,
   Größe Ausgang, Durchgangslichte Breite, Lichte Durchgangsbreite, Durchgangsbreite, Lichte Breite]
clear_height: [ClearHeight, Clear Opening Height, Egress Height, Durchgangslichte Höhe, Lichte Durchgangshöhe, Lichte Höhe]
clear_depth: [ClearDepth, Lichte Tiefe]
# Not "Schwellenhöhe" or "Höhe Schwelle": tools fill these in whether or not the door has a threshold.
threshold: [ThresholdHeight, Türschwellenhöhe]
room_height: [FinishCeilingHeight, ClearHeight, Height, Unbounded Height, Raumhöhe]
area: [NetFloorArea, GrossFloorArea, Area, Fläche]
room_use: [Category, OccupancyType, Raumname, Name]
entrance: [MainEntrance, IsMainEntrance, Haupteingang]
sprinklers: [SprinklerProtection]

# Words in a door's name.
entrance_words: [main entrance, front door, entrance door, haupteingang, haustür, haustuer, eingangstür, eingangstuer]
