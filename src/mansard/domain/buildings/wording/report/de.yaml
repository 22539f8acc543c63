revision: Stand {revision}
what_if: Variante, nicht der Bestand (Stand {revision})
footer: Von Mansard aus dem Grundriss berechnet. Das ist kein Gutachten, kein Nachweis und keine Fachplanung.
verdicts: {pass: Bestanden, warn: Hinweis, fail: Nicht bestanden, unknown: Unbekannt}
reliability: {high: hohe Verlässlichkeit, medium: mittlere Verlässlichkeit, low: geringe Verlässlichkeit}
sources: {ifc: IFC-Modell, roomplan: Scan mit dem Telefon, measured: von Hand gemessen, traced: von einem Bild abgezeichnet}
headings:
  findings: Befunde
  plans: Im Grundriss
  metrics: Kennzahlen
  to_measure: Vor Ort zu messen
  assumptions: Annahmen
  inputs: Eingaben
  notes: Wie der Plan gelesen wurde
