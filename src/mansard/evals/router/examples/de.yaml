wheelchair: >-
  ich sitze im Rollstuhl | komme ich mit dem Rolli überall hin | ich kann nicht laufen und bin auf Räder angewiesen |
  mein Mann ist seit dem Unfall gelähmt | ist die Wohnung barrierefrei |
  ist das Büro für behinderte Mitarbeiter nutzbar | kann ich von der Straße bis ins Bad rollen |
  meine Mutter geht am Rollator | erfüllt das Haus die DIN 18040 | sie fährt ein Elektromobil |
  kann man ihn in jedes Zimmer schieben | taugt das für jemanden mit eingeschränkter Mobilität |
  ist das behindertengerecht | ich bewege mich nur sitzend fort | er wird bald auch drinnen auf Räder angewiesen sein |
  unsere Tochter kann nicht stehen und soll selbstständig wohnen | komme ich ohne fremde Hilfe vom Gehweg bis ans Bett |
  ich suche etwas, wo ich trotz Lähmung allein klarkomme | kommen Kunden mit Behinderung hinein und auf die Toilette |
  unser neuer Kollege fährt einen Elektrostuhl
steps: >-
  ich schaffe keine Treppen mehr | kommt man ohne Stufen hinein | meine Knie machen das Steigen nicht mit |
  liegt alles auf einer Ebene | gibt es einen Aufzug bis zur Wohnung | wie viele Stufen sind es bis zur Haustür |
  gibt es Schwellen, über die man stolpert | ich bin schlecht zu Fuß | muss ich den Kinderwagen irgendwo hochheben |
  ist der Eingang ebenerdig | ist die Rampe zu steil | mir geht nach einer Etage die Luft aus |
  kann ich den Einkaufstrolley bis in die Küche ziehen | er bekommt die Füße kaum noch hoch |
  gibt es Höhenunterschiede im Boden | ich will nirgends hochsteigen müssen | sie ist wackelig auf den Beinen |
  nach der Operation darf ich monatelang nichts steigen |
  wir wollen dort bleiben können, wenn die Beine nicht mehr wollen |
  ich will die Sackkarre von der Straße ins Lager rollen | mit Baby und Einkäufen in den dritten Stock, das geht nicht |
  sie ist letztes Jahr gestürzt, jede Kante ist gefährlich | gibt es ein Schlafzimmer, das er ohne Steigen erreicht |
  je weniger Treppen, desto besser | fährt der Aufzug bis auf Straßenniveau |
  welche Hindernisse liegen zwischen Gehweg und Küche | das ewige Rauf und Runter schaffe ich nicht mehr
doors: >-
  sind die Türen breit genug | wie breit ist die Badtür | welche Tür ist am schmalsten |
  ich brauche die lichten Maße aller Durchgänge | gibt es Türen unter 80 cm | ich bleibe ständig am Türrahmen hängen |
  ist der Eingang zu eng | komme ich durch alle Türen | wie viel Platz ist zwischen den Zargen |
  erfüllen die Türen die Mindestbreite | miss bitte die Türöffnungen | an welcher Tür bleibe ich hängen |
  welche Durchgänge erfüllen die Norm nicht | wo ist die engste Tür
turning: >-
  kann ich im Bad wenden | reicht die Bewegungsfläche | gibt es einen Wendekreis von 1,50 m |
  ich will nicht rückwärts aus dem WC fahren | ist genug Platz zum Rangieren |
  kann ich mich in der Küche einmal um die eigene Achse drehen | kann man im Flur umdrehen |
  ist vor dem Bett genug freie Fläche zum Drehen | komme ich im Aufzug herum |
  passt ein Kreis von anderthalb Metern in jeden Raum | hat der Raum die 120 mal 120 cm nach Norm
moving: >-
  passt mein Klavier hinein | bekommen wir das Sofa die Treppe hoch | geht das durch die Haustür |
  kommt man damit um die Ecke im Flur | passt der Schrank in den Aufzug |
  die Möbelpacker müssen ein riesiges Teil nach oben bringen | bleibt die Lieferung im Treppenhaus stecken |
  brauchen wir einen Kran | muss ich es zerlegen, damit es hineingeht |
  kommt der Rettungsdienst mit der Trage ins Schlafzimmer | ich habe ein sehr großes Gemälde, das hinein muss |
  lässt sich eine lange Kiste in den Keller tragen | kriege ich meine Sachen da rein |
  die Maschine muss in die Werkstatt | kann man jemanden liegend hinaustragen |
  ist das Treppenhaus groß genug für Sperriges | die neue Badewanne muss ins Obergeschoss |
  es ist aus einem Stück und muss in den zweiten Stock | beim letzten Mal musste es durchs Fenster |
  das Ding ist zwei Meter lang und lässt sich nicht auseinandernehmen | wo ist die engste Stelle für ein großes Teil |
  das Erbstück ist ein Monstrum und soll nicht auf dem Podest stranden | schaffen die Träger die großen Teile |
  kann die Theke in den Laden geliefert werden | müsste man es hochkant nehmen
escape: >-
  wie kommen wir bei einem Brand hinaus | wie weit ist es zum nächsten Ausgang | gibt es einen zweiten Rettungsweg |
  sitzen wir oben in der Falle | sind die Fluchtwege zu lang | was, wenn das Treppenhaus versperrt ist |
  wie schnell ist das Gebäude geräumt | welcher Raum liegt am weitesten vom Ausgang | gibt es Flure ohne Ausweg |
  kommen alle rechtzeitig nach draußen | ist man sicher, wenn es brennt | wohin laufen wir im Ernstfall |
  führt nur ein Weg auf die Straße | wie bringen sich die Kinder in Sicherheit |
  wir wohnen im fünften Stock, was tun wir, wenn es unten brennt | sitzt jemand zu weit vom Ausgang |
  wenn eine Treppe ausfällt, gibt es eine andere |
  wie kommen die Mitarbeiter im Alarmfall am schnellsten auf die Straße |
  ich will nirgends wohnen, wo es nur einen Weg nach unten gibt | gibt es genug Ausgänge |
  sind wir in zwei Minuten alle draußen
windows: >-
  kann man aus dem Schlafzimmerfenster klettern | hat der Keller ein Rettungsfenster |
  sind die Fenster groß genug zum Aussteigen | ist die Brüstung niedrig genug |
  kann die Feuerwehr jemanden durchs Fenster holen | darf man im Souterrain schlafen |
  passt ein Erwachsener durch die Dachluke | gibt es einen Notausstieg im Kinderzimmer |
  kann man an den Schlafräumen anleitern | kommt mein Sohn aus dem Dachzimmer, wenn die Tür blockiert ist |
  käme sie im Notfall durch den Lichtschacht | das Dachzimmer hat nur eine kleine Luke, reicht die im Ernstfall |
  ist die Öffnung im Kellerzimmer groß genug zum Durchkriechen
preplan: >-
  ich brauche einen Feuerwehrplan | was muss mein Trupp vor dem Einsatz wissen | wie viel Löschwasser brauchen wir |
  erstellen Sie ein Objektblatt für die Wache | wo sind Zugänge, Treppen und Schlafräume für den Angriff |
  welche Gefahren erwarten die Einsatzkräfte | Unterlagen für die Anfahrt und Erkundung |
  wie viele Liter pro Minute bei Vollbrand | wo suchen wir zuerst nach Schlafenden |
  wir bereiten eine Übung am Objekt vor | das Haus liegt in unserem Ausrückebereich |
  was braucht der Einsatzleiter beim Eintreffen | wo gehen die Trupps hinein |
  welche Wassermenge ist für das größte Geschoss nötig
smoke: >-
  wie schnell breitet sich der Rauch aus | wann ist der Flur verqualmt | simulieren Sie einen Küchenbrand |
  bringen geschlossene Türen Zeit | wie viele Minuten bleiben, wenn das Sofa brennt |
  ab wann kann man nicht mehr atmen | erreichen die Gase das Schlafzimmer, bevor wir aufwachen |
  wie lange bleibt die Treppe begehbar | was passiert, wenn der Adventskranz Feuer fängt |
  wann sieht man die Hand vor Augen nicht mehr | ein Akku geht nachts in Flammen auf |
  macht es bei einem Brand einen Unterschied, ob die Türen zu sind | der Trockner fängt Feuer, wie lange haben wir |
  welche Räume werden zuerst lebensgefährlich | würden wir ersticken, bevor wir an der Tür sind |
  wie schnell wird es oben gefährlich | spielen Sie einen Zimmerbrand durch | wie viel Vorwarnzeit hätten wir
storm: >-
  wo finden wir bei einem Tornado Schutz | ein Orkan zieht auf | welcher Raum ist bei Sturm am sichersten |
  welche Fenster muss ich sichern | wohin bei einer Unwetterwarnung | wie viele Leute passen in den Schutzraum |
  gibt es einen innenliegenden Raum ohne Glas | es sind schwere Böen angesagt |
  wo warten wir ab, bis der Wind vorbei ist | welche Scheiben sollten wir vernageln | Windstärke zwölf ist gemeldet |
  wo sind wir vor herumfliegenden Teilen sicher | der Wetterdienst warnt, wo halten wir uns am besten auf |
  ist das Bad oder die Kammer der bessere Ort, wenn es draußen tobt |
  wie viele Platten brauche ich für die Glasflächen | wo verkriechen wir uns, wenn es losgeht |
  welcher Teil des Hauses ist am weitesten von Fenstern entfernt
flood: >-
  mir geht es um Hochwasser | was passiert hier bei Hochwasser | läuft der Keller voll |
  welche Räume werden überflutet | was, wenn der Fluss über die Ufer tritt | wo dringt das Wasser ein |
  läuft der Keller voll | was muss ich nach oben räumen, bevor das Wasser kommt | der Pegel steigt |
  wohin mit den Sandsäcken | der Deich könnte brechen | bleibt das Erdgeschoss trocken |
  wie tief stünde es im Wohnzimmer | bei Starkregen wird die Straße zum See |
  bekommen wir nasse Füße, wenn der Bach anschwillt | so etwas wie im Ahrtal |
  beim letzten Mal stand es beim Nachbarn bis zum Briefkasten | was steht bei einem Meter alles im Nassen |
  was wäre ruiniert, wenn es draußen knietief steht | die Scheitelwelle wird für Sonntag erwartet |
  welches Stockwerk liegt hoch genug | ab welcher Höhe kommt es über die Schwelle | welcher Raum säuft zuerst ab |
  wohin mit dem Archiv, damit es vor dem Fluss sicher ist
record: >-
  stimmt die Anzeige | sind es wirklich 85 Quadratmeter | laut Exposé drei Zimmer |
  passt der Grundriss zur Beschreibung | ich glaube, der Makler übertreibt bei der Größe |
  zahle ich für Fläche, die es nicht gibt | rechnen Sie die Wohnfläche nach |
  die Wohnung kam mir kleiner vor als angegeben | decken sich die gemeldeten Daten mit dem Plan |
  gibt es den versprochenen Aufzug | wurde bei den Quadratmetern geschummelt | bekomme ich, was mir zugesagt wurde |
  sind die Dachschrägen richtig abgezogen | ich zahle für siebzig Quadratmeter und tippe eher auf sechzig |
  verkauft als Vierzimmerwohnung, ich zähle drei | ich habe weniger gemessen, als im Vertrag steht |
  wurde der Balkon voll angerechnet | kommt die Zahl des Eigentümers hin |
  mein Zollstock sagt etwas anderes als der Vertrag | ist das schöngerechnet | wird die Kammer als Zimmer verkauft |
  ich traue den Zahlen nicht
census: >-
  wie viele Zimmer gibt es | wie groß sind die Schlafzimmer | wie hoch ist die Gesamtfläche |
  listen Sie die Räume mit Größe auf | wie viele Etagen hat das Haus | geben Sie mir einen Überblick über das Gebäude |
  welcher Raum ist der größte | wie ist die Wohnung aufgeteilt | wie viel Parkett brauche ich für alle Räume |
  was liegt auf welchem Stockwerk | ich brauche eine Aufstellung der Flächen | erzählen Sie mir etwas über das Haus |
  gibt es ein eigenes Esszimmer | reichen die Schlafzimmer für fünf Personen |
  ich brauche die Mengen für ein Angebot des Bodenlegers | welches Zimmer ist das kleinste |
  wie viele Toiletten gibt es | bekommt jedes Kind ein eigenes Zimmer | was hat die Wohnung an Räumen zu bieten |
  welche hat am meisten Platz
panorama: >-
  sehen Sie sich die 360-Grad-Bilder an | was zeigen die Panoramen | sind auf den Fotos Haltegriffe zu sehen |
  gehen Sie den virtuellen Rundgang durch | hat die Treppe einen Handlauf | was erkennt man auf den Innenaufnahmen |
  hängen dort Rauchmelder | ist die Dusche bodengleich
edit: >-
  was wäre, wenn wir die Tür verbreitern | angenommen, wir bauen eine Rampe | ändern Sie den Plan |
  probieren Sie es mit einer 90er Tür | machen Sie das rückgängig | würde eine Rampe am Eingang helfen |
  benennen Sie den Raum um | tragen Sie mein Maß in den Grundriss ein | was brächte ein größerer Durchgang zum Bad
rollup: >-
  erstellen Sie eine Rangliste aller Gebäude der Stadt | ich brauche eine stadtweite Auswertung |
  welche unserer Objekte im Stadtgebiet schneiden am schlechtesten ab | Summen für den gesamten Bestand |
  prüfen Sie jedes Gebäude der Gemeinde | wie viele Häuser der Stadt fallen durch |
  wo in der Stadt müssen wir zuerst handeln | ein Lagebild für die ganze Kommune

noise: >-
  ist es laut | hört man die Nachbarn | ist das Haus hellhörig |
  kann ich Schlagzeug üben, ohne dass sich jemand beschwert | kann man bei offenem Fenster schlafen |
  donnern dort Züge vorbei | ich brauche tagsüber meine Ruhe | bekommt man die Kneipe unten mit | knarrt die Treppe |
  brummt der Aufzug nachts | stört mein Baby die Leute unter uns | an der Ecke ist ein Club und ich gehe früh ins Bett |
  ich spiele jeden Tag Geige, gibt das Ärger | ist die Straße stark befahren |
  kann man nachts lüften, ohne aufzuwachen
damp: >-
  gibt es Schimmel | ist der Keller feucht | sind da schwarze Flecken an der Wand | regnet es durchs Dach |
  beschlagen die Fenster | es roch modrig | sind die Wände nass | gab es einen Wasserschaden |
  die Tapete löst sich und die Wand ist klamm | an der Decke sind braune Ränder | unter der Spüle tropft es |
  im Keller blüht Salpeter aus | ist der Keller trocken | das Bad bleibt nach dem Duschen ewig nass
light: >-
  bekommt die Wohnung genug Sonne | ist das Wohnzimmer hell | wohin zeigt der Balkon | ist es im Winter düster |
  wie ist der Ausblick | kann man von gegenüber hineinschauen | liegt der Garten im Schatten |
  meine letzte Wohnung war eine Höhle | kommt genug Licht durch die Fenster
surroundings: >-
  ist der nächste Bahnhof barrierefrei | sind die Gehwege hier rollstuhltauglich | wo ist die Notunterkunft der
  Gemeinde |
  gibt es gute Schulen in der Nähe | wie weit ist es zur U-Bahn | wie lange brauche ich zur Arbeit |
  wie ist die Gegend | sind die Nachbarn nett | wo kann man einkaufen | gibt es Grün in der Umgebung |
  bekommt man dort einen Betreuungsplatz | ist abends etwas los | wird nebenan gebaut |
  gibt es einen Bäcker um die Ecke | wie weit ist es zum Einkaufen zu Fuß
money: >-
  was kostet eine Elementarversicherung im Jahr | was nimmt ein Tischler für eine breitere Tür | was kostet ein
  Klaviertransport | zahlt die Pflegekasse die Rampe | gibt es Zuschüsse für einen Treppenlift | wie teuer ist eine
  Brandschutztür | wie hoch ist der Quadratmeterpreis | welches Haus in der Stadt ist am günstigsten | übernimmt die
  Versicherung den Hochwasserschaden | kann ich die Miete mindern wenn die Fläche kleiner ist |
  ist der Preis angemessen | was ist das Haus wert | kann ich mir das leisten | wie hoch ist die Miete |
  lohnt sich das als Anlage | was kostet die Versicherung | zahle ich zu viel | wie viel soll ich bieten |
  was kommt monatlich auf mich zu | ist das ein Schnäppchen | was könnte ich dafür verlangen | ist das zu viel dafür |
  was kostet ein Treppenlift | gibt die Bank dafür Geld | wie hoch sind die Rücklagen | steht eine Sonderumlage an
energy: >-
  wie hoch sind die Heizkosten | ist das Haus gut gedämmt | welche Effizienzklasse hat es | friert man im Winter |
  wird es unterm Dach zu heiß | wie alt ist der Kessel | lohnt sich eine Solaranlage | zieht es an den Fenstern |
  wie viel Öl geht im Jahr durch | wird die Wohnung richtig warm | ist das Haus sparsam
substances: >-
  ist Asbest verbaut | wie ist die Radonbelastung | gibt es Bleirohre | ist die Luft sauber | gibt es Ungeziefer |
  kann man das Leitungswasser trinken | riecht es nach Zigaretten | stecken Gifte in den Baustoffen |
  ist der Boden belastet | wie ist die Luft an der Straße | zieht Zigarettenrauch von nebenan herein
structure: >-
  ist die Statik in Ordnung | ist diese Wand tragend | hält die Decke das Gewicht aus | sind die Risse gefährlich |
  in welchem Zustand ist das Dach | sackt das Haus ab | kann ich die Wand herausnehmen | lässt sich aufstocken |
  wann wurde es gebaut | muss viel gemacht werden | ist das solide gebaut | der Boden ist schief und die Türen klemmen |
  müssen die Fenster erneuert werden | ist die Treppe morsch | kann man den Dachboden ausbauen |
  bleiben die Ziegel oben
crime: >-
  ist die Gegend sicher | wie hoch ist die Kriminalität | wird dort oft eingebrochen |
  kann ich nachts allein nach Hause gehen | taugen die Schlösser etwas | werden Fahrräder geklaut |
  ist das ein Brennpunkt | hält die Haustür Einbrechern stand | kommen Fremde ins Treppenhaus |
  kann meine Tochter spät noch heimlaufen
services: >-
  ist das WLAN gut | liegt Glasfaser | habe ich dort Netz | ist die Elektrik neu | wie ist der Wasserdruck |
  gibt es genug Steckdosen | reicht die Leitung für Videokonferenzen | wie oft fällt der Aufzug aus |
  ist das Wasser hart | wie zuverlässig ist der Aufzug | funktioniert die Klingel
parking: >-
  gibt es einen Parkplatz | wo stelle ich mein Auto ab | kann ich ein E-Auto laden |
  findet man abends eine Lücke für den Wagen | wo kann ich das Fahrrad anschließen |
  gibt es einen Behindertenparkplatz
hazards: >-
  hält das Haus ein Erdbeben aus | besteht Waldbrandgefahr | kann der Hang abrutschen | gibt es einen Blitzableiter |
  trägt das Dach viel Schnee | was passiert, wenn die Erde bebt | liegen alte Stollen darunter
terms: >-
  darf der Vermieter den Rollator im Hausflur verbieten | darf ich den Rollstuhl im Treppenhaus abstellen | brauche
  ich eine Baugenehmigung für die Rampe | darf ich abends Klavier spielen | kann ich den Makler verklagen |
  schreiben Sie einen Brief an die Hausverwaltung | wer haftet wenn jemand auf der Treppe stürzt | wem gehört das
  Haus | muss der Vermieter den Umbau erlauben | wer muss die Rauchmelder bezahlen |
  mein Nachbar raucht auf dem Balkon | darf im Treppenhaus geraucht werden | der Nachbar qualmt ständig | darf ich
  im Garten Feuer machen | darf der Kinderwagen im Hausflur stehen | wer zahlt den Sturmschaden | darf man auf dem
  Balkon grillen |
  sind Haustiere erlaubt | darf ich untervermieten | wie lange läuft der Vertrag | brauche ich eine Genehmigung |
  wem gehört das Haus | ab wann ist die Wohnung frei | kann ich einen Termin zur Besichtigung bekommen |
  ist der Vermieter in Ordnung | darf ich auf dem Balkon grillen
events: >-
  kommt morgen ein Sturm | wann zieht das Unwetter auf | wie wird das Wetter am Wochenende | wie stark wird der Wind
  heute Nacht | wie ist der aktuelle Pegel | steigt der Fluss noch | wie hoch steht die Elbe im Moment | gibt es
  eine Hochwasserwarnung | wann war hier das letzte Hochwasser | hat es im Haus schon gebrannt | was war die
  Brandursache nebenan | wie schnell ist die Feuerwehr da | wann ist die nächste Brandschutzübung | ist der Aufzug
  heute in Betrieb | wann wurde der Aufzug geprüft | wer hat hier vorher gewohnt | wird es regnen
other: >-
  suchen Sie mir eine Spedition für das Klavier | welche Farbe lässt den schmalen Flur breiter wirken | wie stelle
  ich meine Möbel am besten | planen Sie mir eine neue Küche | mein Rauchmelder piept alle paar Sekunden | wie
  wechsle ich die Batterie im Melder | wie baue ich den Schrank auf | welcher Rollator ist der beste | der Aufzug
  ist kaputt wen rufe ich an | die Tür quietscht | erstellen Sie eine 3D-Visualisierung | schreiben Sie mir den
  Exposétext | wer stimmt mein Klavier | wie kriege ich den Keller wieder trocken |
  rufen Sie mir einen Schlüsseldienst | die Haustür klemmt | wer repariert das Fenster | buchen Sie mir ein
  Umzugsunternehmen | wo kaufe ich einen Rollstuhl | welches Sofa passt farblich ins Wohnzimmer | der Rauchmelder
  piept ständig | wo bekomme ich Sandsäcke | empfehlen Sie mir einen Handwerker |
  welche Wandfarbe passt | wie ist das Feng Shui | spukt es dort | wie wird das Wetter morgen | erzähl mir einen Witz |
  empfehlen Sie mir eine Umzugsfirma | ist die Küche modern | ist die Wohnung möbliert | wie soll ich das einrichten |
  wächst im Garten Gemüse | wer hat dort früher gewohnt | gibt es eine Spülmaschine | wann kommt die Müllabfuhr |
  ich suche einen Handwerker | gibt es eine Sauna | welcher Bodenbelag liegt dort | ist das Bad schön |
  funktioniert der Kamin | welche Farbe haben die Türen | gibt es einen Hausmeister | wo trockne ich die Wäsche |
  wer putzt das Treppenhaus | wer war der Architekt | hat die Wohnung Charme | ist die Einbauküche dabei |
  wo soll der Fernseher hin | liegt Teppich auf der Treppe | wohin stelle ich am besten das Sofa |
  haben die Fenster Rollläden

context: >-
  guten Tag | vielen Dank | ich habe eine Frage | können Sie helfen | bitte prüfen | ich möchte wissen |
  welche passt zu mir | welches ist am besten | stimmt das | ist das ein Problem | geht das | klappt das |
  was meinen Sie | sagen Sie mir | ich mache mir Sorgen | wir sind zu viert | ich ziehe nächsten Monat um |
  meine Mutter zieht zu uns | wir waren gestern dort | die Wohnung gefällt mir | ich arbeite von zu Hause |
  wir haben zwei Kinder | wir wollen das Haus kaufen | ich unterschreibe bald | vergleichen Sie diese zehn Gebäude |
  für diese Adresse | bevor ich mich entscheide | wenn möglich | worauf muss ich achten | ist das geeignet |
  kommt sie dort zurecht | ich bin Gutachter | mein Vater ist 84 | wir wohnen im dritten Stock | es ist ein Altbau |
  es ist zwei Meter lang | für alle Fälle | übrigens | nachts | in der Küche | das Schlafzimmer | im Obergeschoss |
  und wenn ja, wo | wie schlimm ist es | was können wir tun | reicht das | wir wollen vorbereitet sein |
  meine Tochter schläft unten | wir haben ein kleines Büro | ich brauche das bis Freitag | zeigen Sie es im Plan |
  was wäre | was passiert | mich interessiert | ist das möglich | ich weiß es nicht | kommt das hin |
  muss ich mir Sorgen machen | ist das realistisch | welche bestehen | wie sieht es hier aus |
  wir sind letztes Jahr hergezogen | ich leite ein Pflegeheim | ich bin Lehrerin
