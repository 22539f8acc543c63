hello: Hallo {name}.
invite: Beschreiben Sie das Objekt in Ihren Worten, etwa „2-Zimmer-Wohnung zur Miete“ mit Ort und Preis, oder senden Sie eine Sprachnachricht.
help: Ich mache aus Ihrer Nachricht ein Inserat, frage Fehlendes nach und speichere nichts ohne Ihre Freigabe. Sie können auch überspringen, rückgängig, abbrechen oder „meine Inserate“ sagen, oder ein Inserat mit seiner Nummer ändern oder zurückziehen.
thanks: Gern. Senden Sie das nächste Objekt, wann Sie möchten.
ask_all: "Antworten Sie gern in einer Nachricht, in beliebiger Reihenfolge:"
ask_rest: "Es fehlt noch:"
card: {create: "Hier ist das Inserat. Mit „ja“ lege ich es an, oder nennen Sie mir Änderungen.",
  edit: "Hier ist die Änderung. Mit „ja“ speichere ich sie; das Inserat geht dann erneut in die Prüfung.",
  withdraw: "„{title}“ zurückziehen? Antworten Sie mit „ja“ oder „abbrechen“."}
confirm: {create: Inserat anlegen, edit: Änderung speichern, withdraw: Inserat zurückziehen}
done: {create: "{id} ist angelegt und geht nach der Prüfung online. Fotos ergänzen Sie hier: {url}",
  edit: "{id} ist gespeichert und wird erneut geprüft: {url}", withdraw: "{id} ist zurückgezogen."}
declined: Ich speichere nichts. Nennen Sie mir die Änderung, oder sagen Sie „abbrechen“.
not_yet: Es gibt noch nichts freizugeben.
look_first: Bitte sehen Sie sich zuerst die Übersicht an.
hurry: Ich speichere ein Inserat erst, wenn Sie die Übersicht gesehen und freigegeben haben.
pause: Lassen Sie sich Zeit. In diesem Chat geht nichts verloren.
photos: Fotos laden Sie auf der Seite des Inserats hoch. Den Link sende ich, sobald es angelegt ist.
saved: Ein Inserat wird mit Ihrer Freigabe angelegt und ist nach der Prüfung öffentlich. Mit „meine Inserate“ sehen Sie den Stand.
language: Ich antworte auf Deutsch, Englisch oder Hinglish. Schreiben Sie einen ganzen Satz in der Sprache, dann wechsle ich.
state: {none: Es ist kein Entwurf offen., complete: Es fehlt nichts mehr., so_far: "Ihre Angaben bisher: {held}."}
mine: {none: Sie haben noch keine Inserate., some: "Ihre Inserate ({total}):", reason: "Grund: {reason}"}
which_listing: Welches Inserat meinen Sie? Nennen Sie mir bitte die Nummer.
no_such_listing: "{id} finde ich nicht unter Ihren Inseraten."
already_withdrawn: "{id} ist bereits zurückgezogen."
unknown: Dazu liegt mir nichts vor.
deflect: Ich kann nur beim Inserieren von Immobilien helfen.
trouble: Das konnte ich gerade nicht bearbeiten. Ihr Entwurf ist gesichert, bitte senden Sie es noch einmal.
facts: {sale: "Kaufpreise {range}", rent: "Mieten {range}", developer: "Bauträger {value}", lifts: "{value} Aufzüge",
  year_built: "Baujahr {value}", total_floors: "bis zu {value} Etagen"}
explain:
  area_m2: Die Wohnfläche zählt die Wohnräume; die Nutzfläche auch Keller und Nebenräume.
  features: Die Ausstattung ist das, wonach Interessenten suchen, etwa Balkon oder Stellplatz.
  rera_number: Die RERA-Nummer ist die Registrierung eines Projekts in Indien.
  fit_out: Der Ausbau sagt, wie fertig die Fläche ist, vom Rohbau bis voll ausgebaut.
  tenure: Gemeint ist die Eigentumsform, etwa Volleigentum oder Erbbaurecht.
  unit: Mit der Einheit ergänze ich die Stammdaten. Sie wird nie öffentlich, und Sie können sie überspringen.
