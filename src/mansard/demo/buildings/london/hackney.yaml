# A corner shop with much glass, and a cellar that has no window.
name: Corner shop in Hackney
listing_id: LON-1103
city: London
position: {latitude: 51.5419, longitude: -0.0608}
record: {area_m2: 74, use: business, sprinklers: false}
outer_wall: 0.34
storeys:
  - name: Cellar
    elevation: -2.4
    height: 2.1
    rooms:
      - {name: Cellar, at: [0, 4.7], size: [4.0, 5.0]}
    stairs:
      - {line: [[0.7, 9.28], [3.1, 9.28]], width: 0.8, risers: 12}
  - name: Ground floor
    elevation: 0
    height: 3.2
    rooms:
      - {name: Shop floor, polygon: [[1.4, 0], [5.8, 0], [5.8, 6.6], [0, 6.6], [0, 1.4]]}
      - {name: Stockroom, size: [4.0, 2.98], north_of: Shop floor}
      - {name: Staff kitchen, size: [1.68, 1.68], east_of: Stockroom}
      - {name: WC, size: [1.68, 1.18], north_of: Staff kitchen}
    doors:
      - {name: Shop door, at: [0.7, 0.7], width: 1.2, clear_width: 1.08, height: 2.3, threshold: 0.012, step: 0,
         entrance: true}
      - {between: [Shop floor, Stockroom], offset: 2.7, <<: &door {width: 0.914, height: 2.04}}
      - {between: [Stockroom, Staff kitchen], <<: *door}
      - {between: [Stockroom, WC], width: 0.762, height: 1.98}
      - {name: Delivery door, room: Stockroom, wall: west, offset: 0.4, step: 0.15, <<: *door}
    windows:
      - {line: [[1.9, 0], [5.4, 0]], height: 2.4, sill: 0.45}
      - {line: [[0, 1.9], [0, 6.0]], height: 2.4, sill: 0.45}
      - {room: WC, wall: north, width: 0.5, height: 0.6, sill: 1.7}
