# The reference lists of an agency that has imported none. A list may differ by family.
bhk: [1 RK, 1 BHK, 1.5 BHK, 2 BHK, 2.5 BHK, 3 BHK, 3.5 BHK, 4 BHK, 5 BHK, 6 BHK]
furnishing: [Furnished, Semi Furnished, Unfurnished]
flooring: [Vitrified tiles, Marble, Wooden, Granite, Ceramic tiles, Laminate, Carpet, Concrete]
availability: [Immediately, Within a month, Within three months, Under construction]
amenities: [Lift, Swimming pool, Gym, Clubhouse, Play area, Garden, Power backup, 24-hour security, Concierge, EV charging]
key_features:
  home: [Balcony, Lift, Parking, Fitted kitchen, Air conditioning, Fitted wardrobes, Sea view, Garden, Terrace, Swimming pool,
    Gym, Clubhouse, Play area, 24-hour security, Power backup, Step-free access]
  office: [Lift, Parking, Air conditioning, Meeting room, Pantry, Server room, Fibre broadband, Power backup, 24-hour security,
    Concierge, Sprinklers, Step-free access, EV charging, Bike storage, Terrace, Shower]
  retail: [Shop window, Parking, Air conditioning, Storage room, Roller shutter, Power backup, 24-hour security, Step-free access,
    High ceilings, Three-phase power, Alarm, Sprinklers, Lift, Pantry, Cellar, Terrace]
  land: [Boundary wall, Three-phase power, Piped gas, Fibre broadband, 24-hour security, Water view, Sea view, Clubhouse]
  industrial: [Loading dock, Roller door, Crane, Sprinklers, Three-phase power, Power backup, Parking, High ceilings,
    24-hour security, Boundary wall, Lift, Solar panels, Alarm, Fibre broadband, Pantry, Piped gas]
