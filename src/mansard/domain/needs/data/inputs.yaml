# Words in a building's name that do not tell it from another.
ordinary_in_names: >-
  house home flat apartment studio office offices shop store building block floor family period garden corner warehouse
  room rooms with near plan model project sample example default test duplex bungalow cottage villa terrace terraced
  detached semi tower unit level ground first second upper lower north south east west main small large view street road
  lane avenue court place from that this your open door doors fire step free storey story bedroom bedrooms kitchen modern
  wheelchair accessible school park city town water flood storm residential commercial property site copy final
  haus wohnung büro büroetage laden gebäude etage einfamilienhaus mehrfamilienhaus reihenhaus altbau neubau projekt
  modell plan grundriss beispiel zimmer garten eine einer nord süd ost klein groß straße barrierefreie schule stadt

# The words for the first hold those for the second.
kind_of_item: {grand_piano: upright_piano, two_seat_sofa: sofa, care_bed: bed, single_bed: bed}
# These travel on their side, so the preset's sides are not those that a person names.
carried_on_its_side: [grand_piano]

# A word class of words/inputs.yaml, and the inputs that it stands for in any tool that takes them.
choices:
  din_r: {standard: din_18040_2_r}
  din: {standard: din_18040_2}
  ada: {standard: ada}
  part_m: {standard: part_m}
  ibc: {standard: ibc}
  irc: {standard: irc}
  mbo: {standard: mbo}
  woflv: {area_method: woflv}
  ansi: {area_method: ansi_z765}
  hurricane: {storm: hurricane}
  tornado: {storm: tornado}
  flooding: {flood_risk: true}
  stays_upright: {keep_upright: true}
  doors_closed: {doors: closed}
  doors_open: {doors: open}
  no_sprinklers: {sprinklers: false}
  sprinklers: {sprinklers: true}
  worst_first: {worst_first: true}

# The input that takes a room, and the word class that must lead up to the room's name.
rooms:
  furniture_fit: {to_room: into, from_room: out_of}
  smoke_simulation: {fire_room: fire_in}
# The classes of a clause in which a room is that tool's.
room_is_about:
  furniture_fit: [item, on_the_way, carry, indoors]
  smoke_simulation: [fire, smoke]
room_names: {living: living room, bedroom: bedroom, kitchen: kitchen, dining: dining room, bathroom: bathroom,
  office: office, cellar: cellar, utility: utility room, garage: garage, attic: attic}

# Tells the width from the length in "my chair is 110 by 68 cm".
usual_chair: {width_m: 0.68, length_m: 1.15}
