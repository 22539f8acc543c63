# A third-floor studio. It has a lift, but a small one, and a step at the street.
name: Studio in St. Georg
listing_id: HH-1003
city: Hamburg
position: {latitude: 53.5572, longitude: 10.0121}
record: {area_m2: 31, rooms: 1, claims: [lift], use: residential}
outer_wall: 0.3
height: 2.5
storeys:
  - name: Ground floor
    elevation: 0
    rooms:
      - &stairwell {name: Stairwell, at: [0, 7.45], size: [6.2, 2.3], shared: true}
      - &lift {name: Lift, at: [-1.65, 7.85], size: [1.4, 1.5], shared: true}
    doors:
      - {name: Street door, room: Stairwell, wall: north, offset: 1.0, width: 1.1, height: 2.1, threshold: 0.02,
         step: 0.16, entrance: true}
      - &lift-door {between: [Lift, Stairwell], width: 0.8, clear_width: 0.7, height: 2.0, threshold: 0}
    stairs:
      - width: 1.05
        risers: 48
        path: [[3.1, 8.0], [5.65, 8.0], [5.65, 9.2], [3.1, 9.2],
               [3.1, 8.0], [5.65, 8.0], [5.65, 9.2], [3.1, 9.2],
               [3.1, 8.0], [5.65, 8.0], [5.65, 9.2], [3.1, 9.2]]
  - name: Third floor
    elevation: 8.4
    rooms:
      - {name: Living and sleeping room, at: [0, 0], size: [4.4, 4.7]}
      - {name: Shower room, size: [1.5, 2.38], north_of: Living and sleeping room}
      - {name: Hall, size: [1.2, 2.38], east_of: Shower room}
      - {name: Kitchen, size: [1.46, 2.5], north_of: Living and sleeping room, align: east,
         open_to: Living and sleeping room}
      - *stairwell
      - *lift
    doors:
      - {name: Flat door, between: [Hall, Stairwell], width: 0.96, clear_width: 0.85, height: 2.01, threshold: 0.015}
      - {between: [Hall, Living and sleeping room], width: 0.885, clear_width: 0.78, height: 2.01, threshold: 0}
      - {between: [Hall, Shower room], width: 0.635, clear_width: 0.56, height: 2.01, threshold: 0.03}
      - *lift-door
    windows:
      - {room: Living and sleeping room, wall: south, width: 2.6, height: 1.4, sill: 0.85, clear_width: 0.8,
         clear_height: 1.25}
      - {room: Stairwell, wall: east, width: 1.2, height: 1.2, sill: 1.1}
lifts:
  - {stops: [Stairwell], car_width: 0.9, car_depth: 1.1, car_height: 2.1, door_width: 0.7}
