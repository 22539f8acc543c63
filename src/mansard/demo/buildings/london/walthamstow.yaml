# A narrow terraced house with a steep stair across its middle. Its record overstates the area.
name: Terraced house in Walthamstow
city: London
position: {latitude: 51.5862, longitude: -0.0304}
record: {area_m2: 94, bedrooms: 2, storeys: 2, use: residential}
outer_wall: 0.23
height: 2.4
storeys:
  - name: Ground floor
    elevation: 0
    rooms:
      - {name: Kitchen, at: [1.8, 0], size: [2.4, 3.3], floor: -0.15}
      - {name: Dining room, at: [0, 3.42], size: [4.2, 3.0]}
      - {name: Stair lobby, size: [4.2, 0.85], north_of: Dining room}
      - {name: Living room, size: [4.2, 3.5], north_of: Stair lobby}
    doors:
      - {name: Front door, room: Living room, wall: north, offset: 3.2, width: 0.838, clear_width: 0.76, height: 1.98,
         threshold: 0.04, step: 0.15, entrance: true}
      - {between: [Stair lobby, Living room], offset: 3.4, <<: &door {width: 0.762, clear_width: 0.69, height: 1.98}}
      - {between: [Stair lobby, Dining room], offset: 3.4, <<: *door}
      - {between: [Kitchen, Dining room], offset: 1.2, <<: *door}
      - {name: Back door, room: Kitchen, wall: west, offset: 0.4, step: 0.1, <<: *door}
    windows:
      - {room: Living room, wall: north, offset: 0.7, width: 1.6, height: 1.5, sill: 0.75}
      - {room: Dining room, wall: south, offset: 0.35, <<: &sash {width: 0.9, height: 1.4, sill: 0.8}}
      - {room: Kitchen, wall: south, width: 1.2, height: 1.0, sill: 1.05}
    stairs:
      - {line: [[3.35, 6.965], [0.85, 6.965]], width: 0.76, risers: 13}
  - name: First floor
    elevation: 2.6
    rooms:
      - {name: Bathroom, at: [1.8, 0], size: [2.4, 3.3], floor: -0.15}
      - {name: Bedroom 2, at: [0, 3.42], size: [4.2, 3.0]}
      - {name: Landing, size: [4.2, 0.85], north_of: Bedroom 2}
      - {name: Bedroom 1, size: [4.2, 3.5], north_of: Landing}
    doors:
      - {between: [Landing, Bedroom 1], offset: 0.04, <<: *door}
      - {between: [Landing, Bedroom 2], offset: 0.04, <<: *door}
      - {between: [Bathroom, Bedroom 2], offset: 1.2, width: 0.686, clear_width: 0.61, height: 1.98}
    windows:
      - {room: Bedroom 1, wall: north, offset: 0.7, clear_width: 0.8, clear_height: 0.68, <<: *sash}
      - {room: Bedroom 1, wall: north, offset: 2.7, clear_width: 0.8, clear_height: 0.68, <<: *sash}
      - {room: Bedroom 2, wall: south, offset: 0.35, clear_width: 0.8, clear_height: 0.4, <<: *sash}
      - {room: Bathroom, wall: south, width: 0.7, height: 0.9, sill: 1.2}
