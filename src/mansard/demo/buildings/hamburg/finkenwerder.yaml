# Two buildings on one plot behind the dyke, measured in centimetres.
name: Fischerhof in Finkenwerder
city: Hamburg
position: {latitude: 53.5291, longitude: 9.8716}
unit: cm
outer_wall: 28
buildings:
  - name: Fischerhaus in Finkenwerder
    record: {area_m2: 99, rooms: 3, bedrooms: 2, storeys: 2, use: residential}
    storeys:
      - name: Erdgeschoss
        elevation: 0
        height: 235
        rooms:
          - {name: Stube, size: [420, 420]}
          - {name: Küche, size: [420, 408], north_of: Stube}
          - {name: Diele, size: [288, 540], east_of: Stube}
          - {name: Bad, size: [288, 288], north_of: Diele}
        doors:
          - {name: Haustür, room: Diele, wall: south, offset: 40, width: 100, height: 200, threshold: 4, step: 18,
             entrance: true}
          - {between: [Diele, Stube], offset: 150, <<: &door {width: 84, height: 190, threshold: 2}}
          - {between: [Diele, Küche], <<: *door}
          - {between: [Diele, Bad], offset: 50, width: 74, height: 190, threshold: 2}
          - {between: [Stube, Küche], <<: *door}
          - {name: Hoftür, room: Küche, wall: north, offset: 290, width: 88, height: 195, threshold: 4, step: 18}
        windows:
          - {room: Stube, wall: south, offset: 60, <<: &window {width: 110, height: 120, sill: 80}}
          - {room: Stube, wall: south, offset: 250, <<: *window}
          - {room: Stube, wall: west, <<: *window}
          - {room: Küche, wall: west, <<: *window}
          - {room: Küche, wall: north, offset: 80, <<: *window}
          - {room: Bad, wall: north, width: 70, height: 70, sill: 130}
        stairs:
          - {line: [[678, 130], [678, 430]], width: 80, risers: 13}
      - name: Dachgeschoss
        elevation: 260
        height: 230
        rooms:
          - {name: Schlafzimmer, at: [0, 60], size: [420, 360], slopes: [&south {wall: south, height: 90, run: 140}]}
          - {name: Kinderzimmer, size: [420, 348], north_of: Schlafzimmer,
             slopes: [&north {wall: north, height: 90, run: 140}]}
          - {name: Flur, size: [288, 480], east_of: Schlafzimmer, slopes: [*south]}
          - {name: Abstellraum, size: [288, 228], north_of: Flur, slopes: [*north]}
        doors:
          - {between: [Flur, Schlafzimmer], offset: 250, <<: *door}
          - {between: [Flur, Kinderzimmer], <<: *door}
          - {between: [Flur, Abstellraum], offset: 50, width: 70, height: 185}
        windows:
          - {room: Schlafzimmer, wall: west, offset: 210, <<: *window}
          - {room: Kinderzimmer, wall: west, offset: 50, width: 60, height: 70, sill: 120}
  - name: Gartenhaus in Finkenwerder
    record: {area_m2: 41, rooms: 2, bedrooms: 1, storeys: 1, use: residential}
    storeys:
      - name: Erdgeschoss
        height: 250
        rooms:
          - {name: Wohnen und Kochen, size: [450, 500]}
          - {name: Schlafzimmer, size: [340, 300], east_of: Wohnen und Kochen}
          - {name: Duschbad, size: [340, 188], north_of: Schlafzimmer}
          - {name: Veranda, size: [450, 180], south_of: Wohnen und Kochen, wall: 28}
        doors:
          - {name: Haustür, between: [Wohnen und Kochen, Veranda], offset: 300, width: 101, clear_width: 90,
             height: 205, threshold: 1}
          - {between: [Wohnen und Kochen, Schlafzimmer], offset: 170, width: 101, clear_width: 90, height: 201,
             threshold: 0}
          - {between: [Wohnen und Kochen, Duschbad], width: 88.5, clear_width: 78, height: 201,
             threshold: 0}
        openings:
          - {room: Veranda, wall: south, offset: 290, width: 120, step: 24}
        ramps:
          - {from: outside, to: Veranda, path: [[-420, -118], [0, -118]], width: 120, rise: 24}
        windows:
          - {room: Wohnen und Kochen, wall: south, offset: 50, width: 200, height: 140, sill: 70}
          - {room: Wohnen und Kochen, wall: west, width: 140, height: 120, sill: 90}
          - {room: Schlafzimmer, wall: south, width: 140, height: 130, sill: 80,
             clear_width: 62, clear_height: 115}
          - {room: Duschbad, wall: east, width: 60, height: 70, sill: 140}
