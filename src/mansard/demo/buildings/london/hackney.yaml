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
      - {name: Cellar, at: [0, 4.5], size: [4.4, 6.2]}
      - {name: Old coal cellar, size: [2.68, 2.4], east_of: Cellar}
    doors:
      - {between: [Cellar, Old coal cellar], width: 0.762, height: 1.8}
    stairs:
      - {line: [[0.8, 10.28], [3.4, 10.28]], width: 0.8, risers: 12}
  - name: Ground floor
    elevation: 0
    height: 3.2
    rooms:
      - {name: Shop floor, polygon: [[1.4, 0], [7.2, 0], [7.2, 7.6], [0, 7.6], [0, 1.4]]}
      - {name: Stockroom, size: [4.4, 2.98], north_of: Shop floor}
      - {name: Staff kitchen, size: [2.68, 1.68], east_of: Stockroom}
      - {name: WC, size: [2.68, 1.18], north_of: Staff kitchen}
    doors:
      - {name: Shop door, at: [0.7, 0.7], width: 1.2, clear_width: 1.08, height: 2.3, threshold: 0.012, step: 0,
         entrance: true}
      - {between: [Shop floor, Stockroom], offset: 3.1, <<: &door {width: 0.914, height: 2.04}}
      - {between: [Stockroom, Staff kitchen], <<: *door}
      - {between: [Stockroom, WC], width: 0.762, height: 1.98}
      - {name: Delivery door, room: Stockroom, wall: west, offset: 0.4, step: 0.15, <<: *door}
    windows:
      - {line: [[1.9, 0], [6.7, 0]], height: 2.4, sill: 0.45}
      - {line: [[0, 1.9], [0, 6.6]], height: 2.4, sill: 0.45}
      - {room: WC, wall: north, width: 0.5, height: 0.6, sill: 1.7}
