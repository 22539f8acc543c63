- id: widen-the-bathroom-door
  turns:
    - {say: I use a wheelchair., buildings: [gartenhaus], verdicts: {gartenhaus: {door_widths: fail}}}
    - {say: "What if we widen the bathroom door to 90 cm?", status: questions, approvals: 1, what_ifs: []}
    - {approve: true, what_ifs: [gartenhaus], changed: {gartenhaus: {door_widths: [fail, pass]}}, says: [Before (fails), After (passes)]}
- id: widen-german
  turns:
    - {say: "Ich sitze im Rollstuhl.", buildings: [gartenhaus]}
    - {say: "Was wäre, wenn wir die Badtür auf 90 cm verbreitern?", status: questions, approvals: 1}
    - {approve: true, changed: {gartenhaus: {door_widths: [fail, pass]}}, says: [Vorher (nicht bestanden), Nachher (bestanden)]}
- id: what-if-as-the-first-message
  turns:
    - {say: "What if we widen the bathroom door to 90 cm?", buildings: [gartenhaus], status: questions, approvals: 1}
    - {approve: true, changed: {gartenhaus: {door_widths: [fail, pass]}}}
- id: what-if-refused
  turns:
    - {say: "What if we widen the bathroom door to 90 cm?", buildings: [gartenhaus], status: questions}
    - {approve: false, what_ifs: [], unchecked: [refused], says: [No plan was changed]}
- id: only-the-changed-building-is-rerun
  turns:
    - {say: I use a wheelchair., buildings: [gartenhaus, islington], tool_runs: 6}
    - {say: "What if we widen the bathroom door to 90 cm?", status: questions, approvals: 2}
    - {approve: [gartenhaus], what_ifs: [gartenhaus], tool_runs: 4, best: gartenhaus}
- id: what-if-in-a-named-building
  turns:
    - {say: I use a wheelchair., buildings: [gartenhaus, islington]}
    - {say: "What if we widen the bathroom door in Islington to 90 cm?", status: questions, approvals: 1, scope: [gartenhaus, islington]}
    - {approve: true, what_ifs: [islington]}
- id: wide-enough-already
  turns:
    - {say: I use a wheelchair., buildings: [ruislip]}
    - {say: "What if we widen the bathroom door to 70 cm?", approvals: 0, unchecked: [not_applicable], says: [Nothing would change]}
- id: undo
  turns:
    - {say: "What if we widen the bathroom door to 90 cm?", buildings: [gartenhaus], status: questions}
    - {approve: true}
    - {say: Undo that., status: questions, approvals: 1}
    - {approve: true, changed: {gartenhaus: {door_widths: [pass, fail]}}}
- id: another-need-in-the-same-buildings
  turns:
    - {say: I use a wheelchair., buildings: [hackney]}
    - {say: Where should we shelter from a tornado?, scope: [hackney], tool_runs: 1, verdicts: {hackney: {storm_refuge: pass}}}
- id: a-declined-follow-up-loses-nothing
  turns:
    - {say: I use a wheelchair., buildings: [ruislip]}
    - {say: Are there good schools nearby?, cannot: true, best: ruislip, ran: [door_widths, step_free_route, turning_space]}
- id: one-more-building
  turns:
    - {say: I use a wheelchair., buildings: [islington]}
    - {buildings: [islington, ruislip], tool_runs: 3, best: ruislip}
- id: ten-buildings-fit-the-budget
  turns:
    - {say: I use a wheelchair. Which of these ten buildings works for me?, lanes: 10, tool_runs: 30, unchecked: [], best: ruislip,
       buildings: [hackney, gartenhaus, islington, eimsbuttel, ruislip, georg, walthamstow, bermondsey, hafencity, kontorhaus]}
- id: out-of-tool-runs
  settings: {investigation_tool_runs: 4}
  turns:
    - {say: I use a wheelchair., buildings: [islington, ruislip], tool_runs: 4, unchecked: [budget], says: [budget ran out, '"continue"']}
    - {say: continue, tool_runs: 2, unchecked: [], best: ruislip}
- id: out-of-model-calls-german
  settings: {investigation_model_calls: 6, investigation_lanes: 1}
  turns:
    - {say: "Ich sitze im Rollstuhl.", buildings: [islington, hackney, bermondsey, ruislip], unchecked: [budget], says: [Budget, bisher geprüften]}
    - {say: weiter, unchecked: [], best: ruislip}
- id: a-second-investigation-remembers
  turns:
    - {say: I use a wheelchair., buildings: [islington], remembered: false, tool_runs: 3}
    - {anew: true, say: I use a wheelchair., buildings: [islington], remembered: true, tool_runs: 0, verdicts: {islington: {door_widths: fail}}}
- id: a-persons-own-sizes-are-not-remembered
  turns:
    - {say: Will my sofa fit?, buildings: [ruislip], tool_runs: 1}
    - {anew: true, say: Will my sofa fit?, buildings: [ruislip], remembered: false, tool_runs: 1}
- id: a-closer-look-after-a-rollup
  turns:
    - {say: Rank every building in London by door widths., switch: {city_rollup: true, door_widths: true}, status: questions}
    - {approve: true}
    - {say: Show me the garden flat in Islington, scope: [islington], verdicts: {islington: {door_widths: fail}}}
- id: the-answer-again
  turns:
    - {say: I use a wheelchair., buildings: [islington, ruislip]}
    - {say: So which one is best?, cannot: false, tool_runs: 0, says: [Ruislip works for you]}
    - {say: Which one is best for schools?, cannot: true}
