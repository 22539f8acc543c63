# A second-floor flat of 1908 with no lift. Its thresholds were not measured.
name: Period flat in Eimsbüttel
listing_id: HH-1001
city: Hamburg
position: {latitude: 53.5779, longitude: 9.9478}
record: {area_m2: 78, rooms: 3, bedrooms: 2, use: residential, sprinklers: false}
outer_wall: 0.4
height: 3.2
storeys:
  - name: Ground floor
    elevation: 0
    rooms:
      - &stairwell {name: Stairwell, at: [8.35, 0], size: [2.4, 5.6], shared: true}
      - {name: Entrance hall, size: [2.4, 4.25], north_of: Stairwell, open_to: Stairwell, shared: true}
    doors:
      - {name: Street door, room: Entrance hall, wall: north, width: 1.2, height: 2.5, step: 0.32, entrance: true}
    stairs: &flights
      - {path: [[10.18, 4.1], [10.18, 0.57], [8.92, 0.57], [8.92, 4.1]], width: 1.1, risers: 20}
  - name: First floor
    elevation: 3.5
    rooms: [*stairwell]
    windows: [&stair-window {room: Stairwell, wall: south, width: 1.1, height: 1.8, sill: 1.0}]
    stairs: *flights
  - name: Second floor
    elevation: 7
    rooms:
      - name: Living room
        polygon: [[0, 5.75], [4.5, 5.75], [4.5, 9.85], [3.7, 9.85], [3.1, 10.6], [1.4, 10.6], [0.8, 9.85], [0, 9.85]]
      - {name: Bedroom 1, at: [0, 0], size: [3.4, 4.1]}
      - {name: Bedroom 2, at: [4.65, 5.75], size: [3.4, 4.1]}
      - {name: Bathroom, at: [3.55, 0], size: [1.5, 4.1]}
      - {name: Kitchen, at: [5.2, 0], size: [2.85, 4.1]}
      - {name: Hall, at: [1.85, 4.25], size: [6.2, 1.35]}
      - {name: Box room, at: [0, 4.25], size: [1.7, 1.35]}
      - {name: Balcony, at: [4.9, -1.8], size: [3.15, 1.4]}
      - *stairwell
    doors:
      - {name: Flat door, between: [Hall, Stairwell], width: 1.01, height: 2.3}
      - {between: [Hall, Living room], offset: 1.2, width: 0.96, height: 2.2}
      - {between: [Hall, Bedroom 1], offset: 0.4, width: 0.885, height: 2.2}
      - {between: [Hall, Bedroom 2], offset: 3.3, width: 0.885, height: 2.2}
      - {between: [Hall, Bathroom], width: 0.71, height: 2.2}
      - {between: [Hall, Kitchen], offset: 3.7, width: 0.885, height: 2.2}
      - {between: [Hall, Box room], width: 0.71, height: 2.0}
      - {between: [Living room, Bedroom 2], width: 1.5, height: 2.4}
      - {between: [Kitchen, Balcony], offset: 0.3, width: 0.8, height: 2.3}
    windows:
      - {at: [2.25, 10.6], width: 1.4, height: 1.9, sill: 0.85}
      - {at: [1.1, 10.23], width: 0.6, height: 1.9, sill: 0.85}
      - {at: [3.4, 10.23], width: 0.6, height: 1.9, sill: 0.85}
      - {room: Bedroom 2, wall: north, width: 1.6, height: 1.9, sill: 0.85}
      - {room: Bedroom 1, wall: south, width: 1.6, height: 1.9, sill: 0.85}
      - {room: Bathroom, wall: south, width: 0.5, height: 1.2, sill: 1.5}
      - {room: Kitchen, wall: south, offset: 1.5, width: 1.0, height: 1.9, sill: 0.85}
      - *stair-window
