# A fifth-floor flat that is as step-free as its listing says. The floors between are left out.
name: Wohnung mit Elbblick in der HafenCity
listing_id: HH-1002
city: Hamburg
position: {latitude: 53.5404, longitude: 9.9985}
record: {area_m2: 66, rooms: 2, bedrooms: 1, claims: [barrierefrei, Aufzug], use: residential, sprinklers: false}
outer_wall: 0.35
height: 2.7
storeys:
  - name: Erdgeschoss
    elevation: 0
    rooms:
      - {name: Foyer, at: [1.4, 6.2], size: [7.6, 3.05], shared: true}
      - &lift {name: Aufzug, at: [1.4, 9.5], size: [1.95, 2.5], shared: true}
      - &stairwell {name: Treppenhaus, at: [3.6, 9.5], size: [5.4, 2.5], shared: true}
    doors:
      - {name: Haustür, room: Foyer, wall: west, width: 1.26, clear_width: 1.1, height: 2.3, threshold: 0, step: 0,
         entrance: true}
      - {between: [Aufzug, Foyer], <<: &door {width: 1.01, clear_width: 0.92, height: 2.13, threshold: 0}}
      - {between: [Treppenhaus, Foyer], offset: 0.2, <<: *door}
    windows:
      - {room: Foyer, wall: east, width: 2.2, height: 2.3, sill: 0}
    stairs:
      - width: 1.2
        risers: 90
        path: [[5.2, 10.12], [8.38, 10.12], [8.38, 11.38], [5.2, 11.38],
               [5.2, 10.12], [8.38, 10.12], [8.38, 11.38], [5.2, 11.38],
               [5.2, 10.12], [8.38, 10.12], [8.38, 11.38], [5.2, 11.38],
               [5.2, 10.12], [8.38, 10.12], [8.38, 11.38], [5.2, 11.38],
               [5.2, 10.12], [8.38, 10.12], [8.38, 11.38], [5.2, 11.38]]
  - name: 5. Obergeschoss
    elevation: 15.3
    rooms:
      - {name: Wohnzimmer, at: [0, 0], size: [5.4, 4.4]}
      - {name: Küche, size: [3.0, 2.8], north_of: Wohnzimmer, open_to: Wohnzimmer}
      - {name: Schlafzimmer, size: [3.48, 4.4], east_of: Wohnzimmer}
      - {name: Diele, at: [3.12, 4.52], size: [3.58, 2.68]}
      - {name: Bad, size: [2.18, 2.68], east_of: Diele}
      - {name: Loggia, size: [5.4, 2.0], south_of: Wohnzimmer, wall: 0.35}
      - {name: Hausflur, at: [1.4, 7.45], size: [7.6, 1.8], shared: true}
      - *lift
      - *stairwell
    doors:
      - {name: Wohnungstür, between: [Diele, Hausflur], offset: 0.7, width: 1.135, clear_width: 1.0, height: 2.13,
         threshold: 0}
      - {between: [Diele, Wohnzimmer], offset: 0.6, <<: *door}
      - {between: [Diele, Schlafzimmer], <<: *door}
      - {between: [Diele, Bad], <<: *door}
      - {between: [Wohnzimmer, Loggia], offset: 3.9, <<: *door}
      - {between: [Aufzug, Hausflur], <<: *door}
      - {between: [Treppenhaus, Hausflur], offset: 0.2, <<: *door}
    windows:
      - {room: Wohnzimmer, wall: south, offset: 0.4, width: 3.2, height: 2.4, sill: 0}
      - {room: Wohnzimmer, wall: west, width: 1.8, height: 2.4, sill: 0}
      - {room: Küche, wall: west, width: 1.0, height: 2.4, sill: 0}
      - {room: Schlafzimmer, wall: south, width: 2.0, height: 2.4, sill: 0, clear_width: 0.88, clear_height: 2.2}
      - {room: Treppenhaus, wall: east, width: 1.4, height: 1.6, sill: 1.0}
lifts:
  - {stops: [Foyer, Hausflur], car_width: 1.1, car_depth: 2.1, car_height: 2.2, door_width: 0.92}
