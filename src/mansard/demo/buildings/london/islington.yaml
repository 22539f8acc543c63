# The ground floor of a Victorian terrace: a long, narrow hall and a light well.
name: Garden flat in Islington
listing_id: LON-1101
city: London
position: {latitude: 51.5438, longitude: -0.1102}
record: {area_m2: 68, bedrooms: 2, storeys: 1, use: residential}
outer_wall: 0.25
height: 2.8
rooms:
  - {name: Living room, at: [0, 0], size: [4.82, 3.9], height: 2.5}
  - {name: Kitchen, size: [3.1, 2.88], north_of: Living room, align: east, open_to: Living room, height: 2.5}
  - {name: Bathroom, size: [1.98, 1.78], north_of: Kitchen, height: 2.5}
  - {name: Hall, size: [1.0, 9.0], north_of: Kitchen, align: east}
  - {name: Bedroom 2, at: [0, 8.8], size: [3.7, 3.08]}
  - name: Bedroom 1
    polygon: [[0, 12], [3.7, 12], [3.7, 15.9], [3.15, 15.9], [2.6, 16.65], [1.1, 16.65], [0.55, 15.9], [0, 15.9]]
doors:
  - {name: Front door, room: Hall, wall: north, width: 0.914, clear_width: 0.82, height: 2.08, threshold: 0.03,
     step: 0.17, entrance: true}
  - {between: [Hall, Bedroom 1], offset: 5.4, <<: &door {width: 0.838, height: 1.98}}
  - {between: [Hall, Bedroom 2], offset: 3.9, <<: *door}
  - {between: [Hall, Kitchen], <<: *door}
  - {between: [Hall, Bathroom], width: 0.762, height: 1.98}
  - {name: French doors, room: Living room, wall: south, width: 1.8, height: 2.1, threshold: 0.05, step: 0.12}
windows:
  - {at: [1.85, 16.65], width: 1.1, height: 1.8, sill: 0.7}
  - {at: [0.82, 16.28], width: 0.55, height: 1.8, sill: 0.7}
  - {at: [2.88, 16.28], width: 0.55, height: 1.8, sill: 0.7}
  - {room: Bedroom 2, wall: south, offset: 0.3, width: 0.95, height: 1.6, sill: 0.85}
  - {room: Bathroom, wall: west, width: 0.6, height: 0.9, sill: 1.3}
  - {room: Kitchen, wall: west, width: 1.2, height: 1.1, sill: 1.05}
  - {at: [2.4, 2.9], width: 1.5, height: 1.0, skylight: true}
