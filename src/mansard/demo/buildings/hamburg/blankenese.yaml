# A house with a cellar and an attic. Its advertised area leaves out the attic, but counts the floor under the stairs.
name: Family house in Blankenese
listing_id: HH-1005
city: Hamburg
position: {latitude: 53.5596, longitude: 9.8052}
record: {area_m2: 186, rooms: 6, bedrooms: 4, use: residential, sprinklers: false}
outer_wall: 0.3
height: 2.55
storeys:
  - name: Cellar
    elevation: -2.45
    height: 2.2
    rooms:
      - {name: Cellar hall, <<: &hall {at: [3.02, 4.52], size: [3.28, 4.08]}}
      - {name: Boiler room, <<: &north-west {at: [0, 4.52], size: [2.9, 4.08]}}
      - {name: Laundry, <<: &north-east {at: [6.42, 4.52], size: [3.58, 4.08]}}
      - {name: Cellar, <<: &south-west {at: [0, 0], size: [4.9, 4.4]}}
      - {name: Store, <<: &south-east {at: [5.02, 0], size: [4.98, 4.4]}}
    doors:
      - {between: [Cellar hall, Boiler room], offset: 0.3, <<: &low-door {width: 0.885, height: 1.9}}
      - {between: [Cellar hall, Laundry], offset: 0.3, <<: *low-door}
      - {between: [Cellar hall, Cellar], <<: *low-door}
      - {between: [Cellar hall, Store], <<: *low-door}
    windows:
      - {room: Boiler room, wall: west, <<: &cellar-window {width: 0.8, height: 0.5, sill: 1.6}}
      - {room: Laundry, wall: north, <<: *cellar-window}
      - {room: Cellar, wall: west, <<: *cellar-window}
    stairs: &flights
      - {path: [[3.48, 6.2], [3.48, 8.13], [4.44, 8.13], [4.44, 6.2]], width: 0.9}
  - name: Ground floor
    elevation: 0
    rooms:
      - {name: Hall, <<: *hall}
      - {name: Living room, at: [0, 0], size: [6.3, 4.4]}
      - {name: Dining room, size: [3.7, 4.4], east_of: Living room, open_to: Living room}
      - {name: Kitchen, polygon: [[6.42, 4.52], [10, 4.52], [10, 8.6], [8.02, 8.6], [8.02, 6.58], [6.42, 6.58]]}
      - {name: Shower room, at: [6.42, 6.7], size: [1.48, 1.9]}
      - {name: Bedroom 4, <<: *north-west}
      - {name: Garage, at: [10.3, 2.6], size: [3.1, 6.0], floor: -0.3, height: 2.4}
      - {name: Terrace, at: [3.5, -3.1], size: [6.5, 2.8], floor: -0.15}
    doors:
      - {name: Front door, room: Hall, wall: north, offset: 2.1, width: 1.06, height: 2.1, threshold: 0.02, step: 0.3,
         entrance: true}
      - {between: [Hall, Living room], width: 1.26, height: 2.01}
      - {between: [Hall, Kitchen], offset: 0.5, <<: &door {width: 0.885, height: 2.01}}
      - {between: [Hall, Bedroom 4], offset: 0.3, <<: *door}
      - {between: [Hall, Shower room], width: 0.76, height: 2.01}
      - {between: [Kitchen, Dining room], offset: 1.4, <<: *door}
      - {between: [Dining room, Terrace], width: 1.76, height: 2.1, threshold: 0.05}
      - {name: Garage door, room: Garage, wall: north, width: 2.5, height: 2.1, step: 0}
    openings:
      - {room: Terrace, wall: south, width: 2.0, step: 0.15}
    windows:
      - {room: Living room, wall: south, offset: 1.0, width: 3.6, height: 1.6, sill: 0.6}
      - {room: Living room, wall: west, <<: &window {width: 1.5, height: 1.35, sill: 0.85}}
      - {room: Dining room, wall: east, offset: 0.5, <<: *window}
      - {room: Bedroom 4, wall: west, <<: *window}
      - {room: Kitchen, wall: north, offset: 2.0, width: 1.25, height: 1.1, sill: 1.1}
      - {room: Shower room, wall: north, width: 0.6, height: 0.8, sill: 1.4}
    stairs: *flights
  - name: First floor
    elevation: 2.8
    rooms:
      - {name: Landing, <<: *hall}
      - {name: Bedroom 1, <<: *south-east}
      - {name: Bedroom 2, <<: *south-west}
      - {name: Bedroom 3, <<: *north-east}
      - {name: Bathroom, <<: *north-west}
    doors:
      - {between: [Landing, Bedroom 1], <<: *door}
      - {between: [Landing, Bedroom 2], <<: *door}
      - {between: [Landing, Bedroom 3], offset: 0.5, <<: *door}
      - {between: [Landing, Bathroom], offset: 0.3, width: 0.76, height: 2.01}
    windows:
      - {room: Bedroom 1, wall: south, width: 2.25, height: 1.35, sill: 0.85}
      - {room: Bedroom 2, wall: south, width: 2.25, height: 1.35, sill: 0.85}
      - {room: Bedroom 3, wall: north, <<: *window}
      - {room: Bathroom, wall: north, width: 1.0, height: 1.0, sill: 1.2}
      - {room: Landing, wall: north, <<: *window}
    stairs: *flights
  - name: Attic
    elevation: 5.6
    height: 2.4
    rooms:
      - {name: Top landing, <<: *hall}
      - name: Attic studio
        at: [0.8, 0]
        size: [8.4, 4.4]
        slopes: [&west {wall: west, height: 0.6, run: 2.2}, &east {wall: east, height: 0.6, run: 2.2}]
      - {name: West eaves, at: [0.8, 4.52], size: [2.1, 4.08], slopes: [*west]}
      - {name: East eaves, at: [6.42, 4.52], size: [2.78, 4.08], slopes: [*east]}
    doors:
      - {between: [Top landing, Attic studio], width: 0.76, height: 1.9}
      - {between: [Top landing, West eaves], offset: 0.4, width: 0.635, height: 1.8}
      - {between: [Top landing, East eaves], offset: 0.4, width: 0.635, height: 1.8}
    windows:
      - {room: Attic studio, wall: south, width: 1.5, height: 1.1, sill: 0.9}
      - {at: [8.2, 2.2], width: 0.78, height: 1.18, sill: 1.2, skylight: true}
