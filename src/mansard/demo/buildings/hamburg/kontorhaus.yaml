# A fourth-floor office with one stair and a long corridor. The floors between are left out.
name: Büroetage im Kontorhaus
listing_id: HH-1006
city: Hamburg
position: {latitude: 53.5487, longitude: 10.0008}
record: {area_m2: 240, claims: [Aufzug], use: business, sprinklers: false}
outer_wall: 0.45
height: 3.1
storeys:
  - name: Erdgeschoss
    elevation: 0
    rooms:
      - &stairwell {name: Treppenhaus, at: [10.02, 11.9], size: [6.9, 2.8], shared: true}
      - &lift {name: Aufzug, at: [7.9, 12.35], size: [1.87, 1.9], shared: true}
      - {name: Eingangshalle, at: [10.02, 6.7], size: [3.0, 5.2], open_to: Treppenhaus, shared: true}
    doors:
      - {name: Portal, room: Eingangshalle, wall: south, width: 1.8, clear_width: 1.6, height: 2.8, threshold: 0.02,
         step: 0, entrance: true}
      - &lift-door {between: [Aufzug, Treppenhaus], width: 0.95, clear_width: 0.85, height: 2.1, threshold: 0}
    stairs:
      - width: 1.3
        risers: 80
        path: [[13.1, 12.58], [16.24, 12.58], [16.24, 14.02], [13.1, 14.02],
               [13.1, 12.58], [16.24, 12.58], [16.24, 14.02], [13.1, 14.02],
               [13.1, 12.58], [16.24, 12.58], [16.24, 14.02], [13.1, 14.02],
               [13.1, 12.58], [16.24, 12.58], [16.24, 14.02], [13.1, 14.02]]
  - name: 4. Obergeschoss
    elevation: 14
    rooms:
      - {name: Großraumbüro, number: "4.01", at: [0, 0], size: [9.0, 4.88]}
      - {name: Büro, number: "4.02", size: [3.48, 4.88], east_of: "4.01"}
      - {name: Büro, number: "4.03", size: [3.48, 4.88], east_of: "4.02"}
      - {name: Konferenzraum, number: "4.04", size: [5.28, 4.88], east_of: "4.03"}
      - {name: Flur, size: [21.6, 1.6], north_of: "4.01"}
      - {name: Teambüro, number: "4.05", size: [5.4, 4.88], north_of: Flur}
      - {name: Teeküche, size: [2.48, 4.88], east_of: "4.05"}
      - {name: Serverraum, size: [1.78, 4.88], east_of: Teeküche}
      - {name: Empfang, at: [10.02, 6.6], size: [3.48, 5.0], open_to: Flur}
      - {name: WC Damen, at: [13.62, 6.72], size: [1.58, 4.88]}
      - {name: WC Herren, size: [1.58, 4.88], east_of: WC Damen}
      - {name: Besprechungsraum, number: "4.06", size: [4.58, 4.88], east_of: WC Herren}
      - *stairwell
      - *lift
    doors:
      - {name: Etagentür, between: [Empfang, Treppenhaus], offset: 0.8, width: 1.26, clear_width: 1.13, height: 2.3,
         threshold: 0.01}
      - {between: ["4.01", Flur], offset: 0.6, <<: &door {width: 1.01, clear_width: 0.9, height: 2.13, threshold: 0}}
      - {between: ["4.01", Flur], offset: 7.4, <<: *door}
      - {between: ["4.02", Flur], offset: 0.3, <<: *door}
      - {between: ["4.03", Flur], offset: 0.3, <<: *door}
      - {between: ["4.04", Flur], offset: 0.5, <<: *door}
      - {between: ["4.05", Flur], offset: 3.9, <<: *door}
      - {between: ["4.06", Flur], offset: 0.4, <<: *door}
      - {between: [Teeküche, Flur], <<: *door}
      - {between: [Serverraum, Flur], <<: *door}
      - {between: [WC Damen, Flur], <<: &wc-door {width: 0.76, clear_width: 0.66, height: 2.01, threshold: 0.01}}
      - {between: [WC Herren, Flur], <<: *wc-door}
      - *lift-door
    windows:
      - {room: "4.01", wall: south, offset: 0.6, <<: &window {width: 1.8, height: 1.9, sill: 0.9}}
      - {room: "4.01", wall: south, offset: 3.6, <<: *window}
      - {room: "4.01", wall: south, offset: 6.6, <<: *window}
      - {room: "4.02", wall: south, <<: *window}
      - {room: "4.03", wall: south, <<: *window}
      - {room: "4.04", wall: south, offset: 0.5, <<: *window}
      - {room: "4.04", wall: south, offset: 3.0, <<: *window}
      - {room: "4.05", wall: north, offset: 0.6, <<: *window}
      - {room: "4.05", wall: north, offset: 3.0, <<: *window}
      - {room: "4.06", wall: north, <<: *window}
      - {room: Teeküche, wall: north, offset: 0.3, width: 1.2, height: 1.9, sill: 0.9}
      - {room: Treppenhaus, wall: north, <<: *window}
lifts:
  - {stops: [Treppenhaus], car_width: 1.1, car_depth: 1.4, car_height: 2.15, door_width: 0.85}
