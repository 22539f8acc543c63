# Built for a wheelchair, with every clear width and threshold measured.
name: Step-free bungalow in Ruislip
city: London
position: {latitude: 51.5768, longitude: -0.4263}
record: {area_m2: 101, bedrooms: 2, storeys: 1, claims: [step-free], use: residential, sprinklers: false}
outer_wall: 0.3
height: 2.45
rooms:
  - {name: Living room, at: [0, 0], size: [5.2, 4.4]}
  - {name: Kitchen, size: [3.6, 4.8], north_of: Living room, open_to: Living room}
  - {name: Hall, polygon: [[3.72, 4.52], [10, 4.52], [10, 6.12], [5.6, 6.12], [5.6, 9.2], [3.72, 9.2]]}
  - {name: Bedroom 1, size: [4.08, 4.4], east_of: Living room}
  - {name: En-suite, size: [2.48, 2.6], east_of: Bedroom 1, align: north}
  - {name: Wet room, at: [5.72, 6.24], size: [2.68, 2.96]}
  - {name: Bedroom 2, size: [3.48, 2.96], east_of: Wet room}
  - {name: Utility, at: [10.12, 4.52], size: [1.88, 1.6]}
doors:
  - {name: Front door, room: Hall, wall: north, offset: 0.35, entrance: true,
     <<: &outer-door {width: 1.135, clear_width: 1.0, height: 2.1, threshold: 0, step: 0}}
  - {name: Garden door, room: Living room, wall: south, offset: 3.6, <<: *outer-door}
  - {between: [Hall, Living room], <<: &door {width: 1.026, clear_width: 0.93, height: 2.1, threshold: 0}}
  - {between: [Hall, Kitchen], offset: 2.2, <<: *door}
  - {between: [Hall, Bedroom 1], offset: 2.2, <<: *door}
  - {between: [Hall, Wet room], offset: 2.9, <<: *door}
  - {between: [Hall, Bedroom 2], <<: *door}
  - {between: [Hall, Utility], <<: *door}
  - {between: [Bedroom 1, En-suite], <<: *door}
windows:
  - {room: Living room, wall: south, offset: 0.6, width: 2.4, height: 1.5, sill: 0.6}
  - {room: Living room, wall: west,
     <<: &window {width: 1.8, height: 1.35, sill: 0.75, clear_width: 0.8, clear_height: 1.2}}
  - {room: Bedroom 1, wall: south, <<: *window}
  - {room: Bedroom 2, wall: north, <<: *window}
  - {room: Kitchen, wall: north, <<: *window}
  - {room: Wet room, wall: north, <<: &high-window {width: 0.9, height: 0.7, sill: 1.4}}
  - {room: En-suite, wall: east, <<: *high-window}
