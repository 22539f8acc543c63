asks:
  need: Sagen Sie mir, was Sie über ein Gebäude wissen möchten, etwa ob ein Rollstuhl hineinkommt oder ein Sofa passt.
  scope: Welche Gebäude soll ich prüfen? Wählen Sie sie aus oder nennen Sie sie.
  no_buildings: Es gibt noch kein Gebäude zum Prüfen. Laden Sie zuerst einen Grundriss hoch.
  tool: Alle Prüfungen sind ausgeschaltet. Schalten Sie eine ein oder sagen Sie mir, was Sie wissen möchten.
  inputs: Bevor ich beginne, bestätigen oder ergänzen Sie bitte diese Angaben.
  approval: Bevor ich weitermache, brauche ich Ihre Zustimmung.
  approvals: Bevor ich weitermache, brauche ich Ihre Zustimmung zu diesen Schritten.
cannot_all: Ein Teil davon lässt sich aus einem Grundriss nicht beantworten.
none_in_city: "In {city} liegt kein Grundriss, den Sie sehen dürfen."
nothing_found: Es wurde nichts geprüft.
chosen: Passt zu Ihrem Anliegen.
switched_on: Von Ihnen eingeschaltet.
shows_edit: Zeigt, was die Änderung bewirkt.
tries_edit: Probiert Ihre Änderung in einer privaten Variante aus.
approve:
  smoke_simulation: Einen Brand in {name} simulieren und den Rauch von Raum zu Raum verfolgen? Das ist eine grobe Abschätzung, kann eine Minute dauern und ändert nichts.
  panorama_read: Die Raumpanoramen von {name} zur Beschreibung an {model} senden? Die Bilder gehen an den Anbieter dieses Modells.
  panorama_read_kept: Nachsehen, was die Raumpanoramen von {name} zeigen? Es ist kein Bildmodell eingerichtet, daher wird kein Bild gesendet und nur früher Erkanntes verwendet.
  city_rollup: "Jedes Gebäude in {city} prüfen, das Sie sehen dürfen ({count}), und eine Rangfolge bilden? Geprüft wird: {checks}. Das ändert nichts."
inputs: {room: Raum, fire_room: Brandraum, doors: Innentüren, exits_open: Außentüren offen, growth: Brandentwicklung,
  peak_kw: Höchstleistung, duration_s: Dauer, alarm_s: Alarm nach, reaction_s: Reaktionszeit, walking_speed_m_s: Gehtempo}
# Values of inputs. A room that is given by its kind has an English name, whatever the language.
values: {living room: Wohnzimmer, bedroom: Schlafzimmer, kitchen: Küche, dining room: Esszimmer, bathroom: Bad,
  office: Arbeitszimmer, cellar: Keller, utility room: Hauswirtschaftsraum, garage: Garage, attic: Dachboden,
  open: offen, closed: geschlossen, fire_room_open: nur im Brandraum offen, slow: langsam, medium: mittel, fast: schnell,
  ultrafast: sehr schnell, "True": ja, "False": nein}
no_panoramas: Es gibt kein Panorama.
nothing_to_undo: Es wurde nichts geändert, also ist nichts rückgängig zu machen.
not_on_plan:
  room: Im Plan gibt es keinen Raum „{wanted}“. Nennen Sie einen anderen Raum.
  door: Im Plan gibt es keine Tür „{wanted}“. Nennen Sie eine andere nach den Räumen, die sie verbindet.
tool_failed: Die Prüfung ist unerwartet fehlgeschlagen.
in_what_if: "{name} (Variante)"
low_reliability: "{words} Die Verlässlichkeit ist gering."
todos:
  check: "Prüfungen ausführen: {checks}"
  edit: Die Änderung in einer privaten Variante ausprobieren und erneut prüfen
  rollup: Die Gebäude der Stadt in eine Rangfolge bringen
  compare: Die Befunde vergleichen
  answer: Die Antwort schreiben
unchecked:
  of: "{checks} für {names}"
  more: "{count} weitere"
  budget: "Nicht geprüft, weil das Budget dieser Runde aufgebraucht ist: {what}."
  refused: "Nicht ausgeführt, weil Sie nicht zugestimmt haben: {what}."
  failed: "Wegen eines Fehlers nicht geprüft: {what}. {detail}"
  not_applicable: "Nicht möglich: {what}. {detail}"
  left_out: "Noch nicht geprüft: {what}."
continue: Sagen Sie „weiter“, um den Rest zu prüfen.
problem: Dies ist eine einfache Zusammenfassung, weil das Modell keine geliefert hat ({problem}).
closing:
  fit:
    one:
      pass: "{names} passt für Sie und besteht jede Prüfung."
      warn: "{names} passt am besten. Nichts schließt das Gebäude aus, aber stellenweise wird es eng."
      unknown: Für kein Gebäude ist belegt, dass es passt. {names} kommt dem am nächsten, aber der Plan lässt offen, was vor Ort zu messen ist.
      fail: Keines dieser Gebäude passt für Sie, so wie es ist. {names} kommt dem am nächsten.
    several:
      pass: "{names} passen für Sie und bestehen jede Prüfung."
      warn: "{names} passen am besten. Nichts schließt sie aus, aber stellenweise wird es eng."
      unknown: Für kein Gebäude ist belegt, dass es passt. {names} kommen dem am nächsten, aber ihre Pläne lassen offen, was vor Ort zu messen ist.
      fail: Keines dieser Gebäude passt für Sie, so wie es ist. {names} kommen dem am nächsten.
    all:
      pass: Alle diese Gebäude passen für Sie und bestehen jede Prüfung.
      warn: Keines dieser Gebäude scheidet aus, aber in jedem wird es stellenweise eng.
      unknown: Keines dieser Gebäude scheidet aus, aber für keines ist belegt, dass es passt.
      fail: Keines dieser Gebäude passt für Sie, so wie es ist.
    standing:
      pass: "{name} passt für Sie."
      warn: "{name} kann für Sie passen, aber stellenweise wird es eng."
      unknown: "{name} kann für Sie passen, aber der Plan belegt es nicht."
      fail: "{name} passt im jetzigen Zustand nicht für Sie."
  plain:
    one:
      pass: "{names} schneidet am besten ab und besteht jede Prüfung."
      warn: "{names} schneidet am besten ab: Keine Prüfung scheitert, aber es gibt Warnungen."
      unknown: "{names} schneidet am besten ab: Keine Prüfung scheitert, aber der Plan lässt Fragen offen."
      fail: Jedes Gebäude scheitert an einer Prüfung. {names} hat die wenigsten Mängel.
    several:
      pass: "{names} schneiden am besten ab und bestehen jede Prüfung."
      warn: "{names} schneiden am besten ab: Keine Prüfung scheitert, aber es gibt Warnungen."
      unknown: "{names} schneiden am besten ab: Keine Prüfung scheitert, aber die Pläne lassen Fragen offen."
      fail: Jedes Gebäude scheitert an einer Prüfung. {names} haben die wenigsten Mängel.
    all:
      pass: Keine Prüfung hat in einem dieser Gebäude einen Mangel gefunden.
      warn: Kein Gebäude scheitert an einer Prüfung, aber zu jedem gibt es Warnungen.
      unknown: Kein Gebäude scheitert an einer Prüfung, aber jeder Plan lässt Fragen offen.
      fail: Jedes Gebäude scheitert an einer Prüfung.
    worst: "{name} braucht die meiste Aufmerksamkeit."
    standing:
      pass: "{name}: kein Mangel gefunden."
      warn: "{name}: Keine Prüfung scheitert, aber es gibt Warnungen."
      unknown: "{name}: Keine Prüfung scheitert, aber der Plan lässt Fragen offen."
      fail: "{name}: Hier besteht Handlungsbedarf."
  incomplete: "{name}: Bisher scheitert nichts, aber es sind nicht alle Prüfungen gelaufen."
  others:
    fail: "Ebenfalls nicht bestanden: {checks}."
    warn: "Warnungen: {checks}."
    pass: "Bestanden: {checks}."
    more: weitere
  so_far: "Unter den bisher geprüften Gebäuden: {answer}"
  more_in_table: Die übrigen Gebäude stehen in der Vergleichstabelle.
  verdicts: {pass: bestanden, warn: Warnung, unknown: unbekannt, fail: nicht bestanden}
  what_if:
    nothing: Kein Plan wurde geändert.
    same: "{check}: unverändert. {reason}"
    before: "Vorher ({verdict}): {result}"
    after: "Nachher ({verdict}): {result}"
    overall: "Alle Gebäude im Vergleich, ob geändert oder nicht: {answer}"
