- id: no-building
  turns:
    - {say: I use a wheelchair. Can I get in?, status: needs_scope, ran: []}
    - {buildings: [ruislip], best: ruislip}
- id: no-building-then-named
  turns:
    - {say: I use a wheelchair. Can I get in?, status: needs_scope}
    - {say: The bungalow in Ruislip, scope: [ruislip], best: ruislip}
- id: no-building-german
  turns:
    - {say: "Komme ich mit dem Rollstuhl hinein?", status: needs_scope, says: [Welche Gebäude]}
- id: named-in-the-sentence
  turns:
    - {say: Can I get around the garden flat in Islington in a wheelchair?, scope: [islington], says: [does not work for you]}
- id: named-by-listing
  turns:
    - {say: Does HH-1002 work for a wheelchair?, scope: [hafencity]}
- id: a-whole-property-is-one-lane
  turns:
    - {say: Are the doors wide enough for a wheelchair?, buildings: [fischerhaus, gartenhaus, ruislip], lanes: 2, best: ruislip}
- id: water-level-is-asked
  turns:
    - {say: What would a flood do to this house?, buildings: [ruislip], status: questions, asks: {water_level_m: null}, ran: []}
    - {answer: {water_level_m: 50 cm}, inputs: {flood_exposure: {water_level_m: 0.5}}, verdicts: {ruislip: {flood_exposure: fail}}}
- id: water-level-as-a-message
  turns:
    - {say: What would a flood do to this house?, buildings: [ruislip], status: questions}
    - {say: 2 feet, verdicts: {ruislip: {flood_exposure: fail}}, says: [61 cm]}
- id: said-size-is-confirmed
  turns:
    - {say: "Was passiert bei 80 cm Hochwasser?", buildings: [fischerhaus], status: questions, asks: {water_level_m: 0.8}}
    - {say: ja, says: [80 cm]}
- id: said-size-is-corrected
  turns:
    - {say: What happens if the flood water is 1 m high?, buildings: [ruislip], status: questions, asks: {water_level_m: 1.0}}
    - {answer: {water_level_m: 0.3}, says: [30 cm]}
- id: three-sides
  turns:
    - {say: Will my wardrobe of 100 x 60 x 190 cm fit?, buildings: [ruislip], status: questions, asks: {length_m: 1.0, width_m: 0.6, height_m: 1.9}}
    - {answer: {length_m: 1.0, width_m: 0.6}, status: questions, asks: {height_m: 1.9}}
    - {answer: {height_m: 1.9}, verdicts: {ruislip: {furniture_fit: pass}}}
- id: a-tool-switched-off
  turns:
    - {say: I use a wheelchair., buildings: [ruislip], switch: {turning_space: false}, ran: [door_widths, step_free_route]}
- id: a-tool-switched-on-later
  turns:
    - {say: I use a wheelchair., buildings: [ruislip], tool_runs: 3}
    - {switch: {egress_routes: true}, tool_runs: 1, verdicts: {ruislip: {egress_routes: pass, door_widths: pass}}}
- id: every-tool-off
  turns:
    - {say: I use a wheelchair., buildings: [ruislip], switch: {turning_space: false, door_widths: false, step_free_route: false},
       ran: [], says: [switched off]}
- id: smoke-asks-first
  turns:
    - {switch: {smoke_simulation: true}, buildings: [gartenhaus], status: questions, approvals: 1, ran: []}
    - {approve: true, ran: [smoke_simulation], tool_runs: 1, says: [Reliability is low]}
- id: smoke-refused
  turns:
    - {say: Simulate how smoke spreads from a kitchen fire., buildings: [islington, bermondsey], status: questions, approvals: 2}
    - {approve: false, unchecked: [refused], says: [you did not approve]}
    - {say: continue, approvals: 0, unchecked: [refused]}
- id: a-word-is-no-approval
  turns:
    - {switch: {smoke_simulation: true}, buildings: [gartenhaus], status: questions}
    - {say: yes please, status: questions, approvals: 1, ran: []}
- id: a-new-need-ends-the-pause
  turns:
    - {switch: {smoke_simulation: true}, buildings: [ruislip], status: questions}
    - {say: I use a wheelchair., approvals: 0, ran: [door_widths, step_free_route, turning_space]}
- id: no-panorama-no-question
  turns:
    - {switch: {panorama_read: true}, buildings: [ruislip], approvals: 0, unchecked: [not_applicable], says: [no panorama]}
- id: city-rollup
  turns:
    - {say: Rank every building in London by door widths., switch: {city_rollup: true, door_widths: true}, status: questions, approvals: 1, ran: []}
    - {approve: true, ran: [city_rollup], says: [Step-free bungalow in Ruislip]}
- id: city-rollup-refused
  turns:
    - {say: Rank every building in London by door widths., switch: {city_rollup: true, door_widths: true}, status: questions}
    - {approve: false, ran: [], unchecked: [refused]}
