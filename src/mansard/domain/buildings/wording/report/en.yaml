revision: revision {revision}
what_if: what-if, not as built (revision {revision})
footer: Computed by Mansard from the floor plan. It is no survey, certificate or engineering advice.
verdicts: {pass: Pass, warn: Warning, fail: Fail, unknown: Unknown}
reliability: {high: high reliability, medium: medium reliability, low: low reliability}
sources: {ifc: IFC model, roomplan: phone scan, measured: measured by hand, traced: traced from a picture}
headings:
  findings: Findings
  plans: On the plan
  metrics: Figures
  to_measure: To measure on site
  assumptions: Assumptions
  inputs: Inputs
  notes: How the plan was read
