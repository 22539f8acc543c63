- id: wheelchair-which-works
  turns:
    - {say: I use a wheelchair. Which of these works for me?, buildings: [islington, ruislip, hackney], persona: wheelchair_user,
       ran: [door_widths, step_free_route, turning_space], best: ruislip, lanes: 3, skills: [step-free-home], unchecked: [],
       verdicts: {islington: {door_widths: fail}}, says: [Step-free bungalow in Ruislip works for you, Garden flat in Islington does not work]}
- id: wheelchair-german
  turns:
    - {say: "Ich sitze im Rollstuhl. Welche dieser Wohnungen passt für mich?", buildings: [georg, hafencity], persona: wheelchair_user,
       best: hafencity, says: [passt am besten, Studio in St. Georg passt im jetzigen Zustand nicht]}
- id: none-works
  turns:
    - {say: Can I live in one of these with my wheelchair?, buildings: [islington, bermondsey], says: [None of these buildings works for you]}
- id: wheelchair-and-piano
  turns:
    - {say: I use a wheelchair and own a 90 cm piano. Which of these works for me?, buildings: [ruislip, bermondsey], status: questions,
       tools: [step_free_route, door_widths, furniture_fit], ran: []}
    - {say: "yes", ran: [door_widths, furniture_fit, step_free_route, turning_space], verdicts: {bermondsey: {step_free_route: fail}}}
- id: sofa
  turns:
    - {say: Will my sofa fit through the doors?, buildings: [ruislip], tools: [furniture_fit], inputs: {furniture_fit: {item: sofa}}, skills: []}
- id: ways-out
  turns:
    - {say: How far is it to the nearest exit if there is a fire?, buildings: [islington], tools: [egress_routes],
       switch: {smoke_simulation: false}, skills: [fire-preplan], verdicts: {islington: {egress_routes: pass}}}
- id: escape-windows
  turns:
    - {say: Could my children climb out of the bedroom window in a fire?, buildings: [walthamstow, ruislip], tools: [escape_windows],
       switch: {smoke_simulation: false}, verdicts: {walthamstow: {escape_windows: fail}}, best: ruislip}
- id: preplan-names-the-unknown
  turns:
    - {say: I need a fire pre-plan for our crew., buildings: [hackney], switch: {smoke_simulation: false},
       verdicts: {hackney: {fire_preplan: unknown}}, says: [must still be surveyed]}
- id: tornado
  turns:
    - {say: Where should we shelter from a tornado?, buildings: [hackney], ran: [storm_refuge], skills: [storm-preparation], says: [Cellar]}
- id: storm-german
  turns:
    - {say: "Wo sind wir bei einem Orkan im Haus am sichersten?", buildings: [blankenese], tools: [storm_refuge], says: [Family house in Blankenese]}
- id: record-of-a-listing
  turns:
    - {say: Is the advertised floor area true?, buildings: [walthamstow, ruislip], tools: [record_check], skills: [record-check],
       verdicts: {walthamstow: {record_check: fail}}, best: ruislip, says: [needs the most attention]}
- id: census
  turns:
    - {say: "How many rooms are there, and how big are they?", buildings: [hackney], tools: [room_census], says: [5 rooms]}
- id: walking-frame-presets
  turns:
    - {say: My mother is 85 and uses a rollator. Can she get around?, buildings: [ruislip], tools: [step_free_route],
       inputs: {step_free_route: {chair_width_m: 0.65}}, verdicts: {ruislip: {step_free_route: pass}}}
- id: nothing-for-schools
  turns:
    - {say: Are there good schools nearby?, buildings: [islington], cannot: true, ran: [], tool_runs: 0}
- id: nothing-for-heating-german
  turns:
    - {say: "Wie hoch sind die Heizkosten?", buildings: [georg], cannot: true, ran: []}
- id: nothing-for-asbestos-even-without-a-building
  turns:
    - {say: Is there asbestos in the walls?, cannot: true, ran: []}
- id: half-of-it-is-possible
  turns:
    - {say: I use a wheelchair. And is the street noisy at night?, buildings: [ruislip], cannot: true, best: ruislip}
