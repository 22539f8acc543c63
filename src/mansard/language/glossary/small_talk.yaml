# Words with which one asks, thanks, declines and speaks of an agency's daily work. None describes a property, so a
# reply may use them without a source. Inflections are understood.
en: >-
  able above accept according account actual add additional address adjust advice advise afraid afternoon agency ago
  agree ahead all allow alone along already alternative altogether amount annoying another answer anyone anytime anyway
  anywhere apart apologies apologise apologize appear application apply appointment appreciate approve area arrange
  arrangement ask assess assist assistant assume attach aware back base bear become begin behalf believe below best
  better beyond bit book both brief bring broaden budget call cancel care case catch certain certainly change check
  choice choose city clarify clear close colleague come comment compare complaint complete concern confirm confusion
  congratulations consider contact continue contract convenient convert correct count course cover criteria current
  currently date day deal dear decide decision default definitely delay depend describe detail differ different directly
  disappointing discuss district double draft drop due earlier easy edit either else email end enjoy enough enquiry
  entire error evening everything exact exactly example except exclude expect experience explain fair far feel few
  figure fill filter final find fine finish first fit fix follow forward free frustrating full further general give glad
  go good goodbye got great greeting guess hand handle happen happy hear hello help helpful hesitate hold home hope
  however idea ideal ideally ignore important include inconvenience indeed info information inquiry instead instruction
  interest internal issue item judge judgement keep kind kindly know landlord last later lawyer learn leave left legal
  let limit line list listing location log look luck mail main make manage mark match matter mean meantime meanwhile
  mention message mind miss mistake mix moment morning name narrow necessary need neighborhood neighbourhood next nice
  note nothing notice number offer okay once one open option order otherwise outside overall own owner part particular
  pass patience perfect perhaps person personal personally phone pick place pleasure plus point policy possible prefer
  preference prepare preview price problem proceed promise properly property provide put query question quick quickly
  quote raise range rather reach read ready reason receive recommend record refer reference regard relax relevant remain
  remove repeat rephrase reply report request resolve respond response rest result retry review right roughly run same
  save say search second see seem select seller send separate set settle several shall share shortly show similar simply
  skip someone something soon sorry sort sound source speak specific specify staff start state stay step stick still
  straight submit suggest suit suitable summary suppose sure take talk tap team telephone tell thank thing think thought
  ticket time today together topic total touch town treat trouble try type typo unable unchanged unclear understand
  understood unfortunately unknown until update urgent use useful valid value various verify viewing visit wait want way
  week welcome whatever whenever whether whichever whole widen wish wonderful word wording work worry write wrong yet
  yourself
de: >-
  abgelehnt abhängen absprechen abstimmen adresse aktuell allerdings alles alternative anbieten andere ändern änderung
  anfrage angabe angeben angebot angefragt angegeben angezeigt anliegen anpassen anrufen anschauen ansehen ansonsten
  antwort antworten anzahl ärgerlich aufgenommen aufkommen aufnehmen auskunft aussage ausserdem auswahl auswählen
  ausweiten bald beantworten bearbeiten bedauern beide beispiel bekannt bekommen benötigen bereits bescheid beschwerde
  besichtigung besprechen besser bestätigen bestätigung beste betrag beurteilen bewerbung bezüglich bisher bitte bleiben
  brauchen budget dabei dafür daher damit dank danke daran darauf darüber datum dazu derzeit deshalb details direkt
  eigentümer eindeutig einfach eingetragen einschätzen eintrag eintragen einzeln email entscheiden entscheidung
  entschuldigen entschuldigung entsprechend entwurf erfahren erfasst ergänzen ergänzt ergebnis erhalten erreichbar
  erreichen erst erweitern fehlen fehler fertig fest festgehalten filter finden folgende frage fragen freuen freundlich
  ganz geben geehrte gefunden gehen geklärt gemeint genannt genau genügen geprüft gerade gern geschehen geschickt
  gesucht gewünscht gleich grenze grüsse gut hallo hängen helfen hervor herzlich hilfe hinterlegt hinweis hinzufügen
  hinzugefügt hören immobilie information inserat insgesamt interesse interessieren intern jederzeit jedoch jemand
  kennen klar klären kollege kollegin kommen kontakt kriterien kümmern kurz lage lassen laut lauten leid leider liegen
  limit liste lockern machen mail meinen melden merkmal mindestens mitarbeiter mitteilen möglich möglichkeit moment
  nachfragen nachricht nachsehen name natürlich nennen nochmals notieren notiert nummer objekt offen ort passen passend
  person persönlich preis prüfen prüfung rechtlich reichen richtig rückfrage rückmeldung rückruf sagen schauen schicken
  schön schreiben sehen selbst selbstverständlich senden sicher sobald sofort sonst soweit später spielraum sprechen
  stadt stadtteil standardmässig stehen stimmen suche suchen team teilen telefon telefonisch telefonnummer termin thema
  treffer übergeben übernehmen übernommen übrig uhrzeit unklar unterlagen verbindlich vereinbaren verkäufer vermerkt
  vermieter verstanden verständnis verstehen versuchen vertrag vielen vielleicht viertel vorgang vorgangsnummer
  vorliegen vorschau vorschlag vorschlagen wählen weiter weitere weitergeben weitergegeben weitergeleitet weiterhelfen
  weiterleiten wenden wichtig wieder willkommen wissen woche wohnung worum wunsch wünschen zeigen zeit zimmer zunächst
  zuordnen zurück zusage zusagen zusammen zuständig zuzuordnen
