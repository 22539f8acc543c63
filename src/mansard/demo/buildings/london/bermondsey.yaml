# Advertised as step-free, with a step at the door and a sunken living room. Measured in feet and inches.
name: Warehouse flat in Bermondsey
city: London
position: {latitude: 51.5006, longitude: -0.0712}
record: {area_m2: 59, bedrooms: 1, storeys: 1, claims: [step-free], use: residential}
unit: in
wall: 5
outer_wall: 18
height: 10 ft
rooms:
  - {name: Hall, size: [4 ft, 15 ft]}
  - {name: Bedroom, size: [12 ft, 15 ft], west_of: Hall}
  - {name: Bathroom, size: [7 ft 6 in, 8 ft], east_of: Hall}
  - {name: Store, size: [7 ft 6 in, 6 ft 7 in], north_of: Bathroom}
  - name: Living room
    size: [16 ft 5 in, 12 ft]
    north_of: Bedroom
    floor: -7
    holes: [[[92, 66], [104, 66], [104, 78], [92, 78]]]
  - {name: Kitchen, size: [7 ft 11 in, 12 ft], east_of: Living room, open_to: Living room, floor: -7}
doors:
  - {name: Front door, room: Hall, wall: south, width: 36, clear_width: 33, height: 82, threshold: 1, step: 5.5,
     entrance: true}
  - {between: [Hall, Bedroom], offset: 10 ft, <<: &door {width: 33, clear_width: 30, height: 78, threshold: 0}}
  - {between: [Hall, Living room], <<: *door}
  - {between: [Hall, Bathroom], width: 27, clear_width: 24, height: 78, threshold: 0.5}
  - {between: [Hall, Store], width: 27, clear_width: 24, height: 78, threshold: 0}
windows:
  - {room: Bedroom, wall: south, <<: &window {width: 5 ft, height: 6 ft, sill: 3 ft}}
  - {room: Living room, wall: north, offset: 2 ft, <<: *window}
  - {room: Living room, wall: north, offset: 10 ft, <<: *window}
  - {room: Kitchen, wall: north, <<: *window}
