census:
- Wir wollen überall Parkett legen. Mit wie viel Fläche muss ich rechnen?
- Dreier-WG, die Miete wird nach Quadratmetern geteilt. Was hat jedes Zimmer?
- Ich brauche eine Raumliste mit Flächen für die Reinigungsfirma.
- Reicht das für zwei Kinderzimmer und ein Büro, oder sind es zu wenige Räume?
- wie winzig ist das kleinste zimmer
- Gibt es ein Gäste-WC, und wie groß ist die Küche?
- Was ist da eigentlich alles drin und wie verteilt sich der Platz?
- Wie viel Teppich brauche ich für beide Schlafzimmer?
- Schlüssel mir die Wohnfläche bitte nach Räumen auf.
- Sind die Kinderzimmer ungefähr gleich groß? Sonst gibt es Streit.
- Der Maler will wissen, wie viele Quadratmeter Wohnzimmer und Diele haben.
- Für den Wohngeldantrag brauche ich Zimmerzahl und Gesamtfläche.
- Hat die Wohnung eine Abstellkammer oder ein zweites Bad?
- Welches Zimmer ist das geräumigste?
- Hat das Schlafzimmer mindestens 14 qm?
- Welche Räume liegen im ersten Stock?
- 'Zwei Erwachsene, drei Kinder: Bekommt jeder ein eigenes Zimmer?'
- Wie verteilt sich die Fläche auf oben und unten?
- Boden abschleifen lassen, der Handwerker fragt nach den Quadratmetern pro Raum.
- 'nur kurz: räume, größen, summe'
- Ist das halbe Zimmer groß genug für ein Büro? Wie viel qm hat es?
doors:
- Mamas Gehwagen misst 64 cm. Wo bleibt sie damit am Rahmen hängen?
- Altbau halt. Sind die Durchgänge so schmal, wie ich befürchte?
- Für den Antrag bei der Pflegekasse brauche ich die lichten Maße sämtlicher Türen.
- Zwillingswagen, 78 breit. Geht der überall durch?
- Der Patientenlifter braucht 75 cm. Gibt die Badtür das her?
- Welche Öffnung ist das Nadelöhr?
- Mein Rolli ist 69 breit. In welche Zimmer komme ich nicht rein?
- Gibt es Türen unter 80?
- Wie viel Platz ist zwischen den Zargen am Bad?
- Passt Oma mit dem Rollator durch die Klotür, ohne ihn zu verkanten?
- Erfüllen die Türöffnungen die DIN 18040?
- Ich bestelle einen Duschrollstuhl und muss die engste Tür kennen.
- Der Rollstuhl der Klientin misst außen 72 cm. Reichen die Innentüren?
- Welche Tür müsste man als erste verbreitern lassen?
- Bitte alle Türen von Zarge zu Zarge ausmessen.
- Komme ich mit dem Gehbock durch die Badezimmertür?
turning:
- Komme ich aus dem Klo auch vorwärts wieder raus oder nur im Rückwärtsgang?
- Sind vor Bett und WC 150 mal 150 frei?
- Die Küche ist ein Schlauch. Kriege ich den Rolli da gedreht?
- In welchen Räumen kann sie mit dem Elektrostuhl einmal im Kreis fahren?
- Ergotherapie, Hausbesuch. Bitte Rangierflächen im Sanitärbereich prüfen.
- Kann ich in der Küche eine ganze Drehung machen oder muss ich rangieren?
- Ist das Bad groß genug, um reinzufahren und sich zum WC zu drehen?
- Wo gibt es einen freien Kreis von anderthalb Metern?
- Sie kann nicht rückwärts fahren. Kommt sie in jedem Zimmer herum?
- Reicht der Platz in der Diele zum Umdrehen mit dem Scooter?
- Wie sieht es mit den Bewegungsflächen im Schlafzimmer aus?
- In meiner jetzigen Wohnung muss ich rückwärts aus dem Bad. Hier auch?
- Ist am Fußende vom Bett Platz, um mit dem Rollstuhl herumzukommen?
- Mein E-Rolli braucht 1,40 zum Drehen. Geht das in der Küche?
- Wo kann ich überall auf der Stelle kehrtmachen?
steps:
- Opa schafft keine einzige Stufe mehr. Kommt er vom Bürgersteig bis ans Bett?
- Nach der Knie-OP darf ich sechs Wochen nicht steigen. Geht das dort?
- Muss ich den Buggy irgendwo anheben, bis ich in der Küche bin?
- Gibt es Kanten oder Absätze auf dem Weg zur Toilette? Sie stolpert leicht.
- Kann man von der Straße bis auf die Terrasse durchrollen?
- Liegt alles auf gleicher Höhe oder geht es drinnen rauf und runter?
- Meine Mutter hat es am Herzen, Treppen gehen gar nicht. Erreicht sie Bad und Bett?
- Gibt es einen Eingang ohne Stufe?
- Gipsbein für zwei Monate. Wo muss ich überall hüpfen?
- Komme ich mit dem Kinderwagen bis in den Flur, ohne zu schleppen?
- Ist der Balkon ohne Schwelle zu erreichen?
- Wir wollen hier alt werden. Geht alles Wichtige ohne Treppensteigen?
- Unser Hund ist alt und schafft keine Treppe. Geht es ebenerdig rein?
- Mama kommt aus der Klinik und darf keine Stufen gehen. Haustür, Bett, Klo, geht das?
- Muss man irgendwo hoch, um reinzukommen?
- Ist die Terrassentür bündig oder geht es da runter?
- Ich habe MS, an schlechten Tagen ist jede Stufe zu viel. Was erreiche ich?
- Kann ich den Essenswagen vom Eingang bis zur Küche durchschieben?
wheelchair:
- Mein Sohn sitzt seit dem Unfall im Rollstuhl. Käme er dort allein zurecht?
- Taugt die Wohnung für eine Rollifahrerin?
- Meine Frau muss inzwischen geschoben werden. Wäre das Haus für uns machbar?
- Neuer Kollege im Elektrorollstuhl. Kann er unser Büro nutzen?
- Barrierearm sollte es schon sein.
moving:
- Die Eckcouch ist 2,70 lang und am Stück. Scheitern wir am Treppenabsatz?
- Rettungsdienst hier. Geht es liegend vom Schlafzimmer bis zum RTW oder brauchen wir das Tragetuch?
- Das Sanitätshaus bringt am Montag das Pflegebett. Kommt das um den Knick im Gang?
- Side-by-Side bestellt, 91 breit. Schafft der es bis in die Küche?
- Die Küchenplatte kommt in einem Stück, 3,20 m. Kriegen die Monteure die ums Eck?
- Uromas Büfett lässt sich nicht zerlegen. Besteht Hoffnung, dass es im Esszimmer ankommt?
- Kommt man mit der Rolltrage durch die Diele bis zum Patienten?
- Als Bestatter muss ich wissen, ob der Sarg waagerecht durchs Treppenhaus geht.
- Lässt sich eine Schaufeltrage aus dem Bad heraus um die Ecke bringen?
- Sofa 230 x 95 x 80, geht das bis ins Wohnzimmer?
- Kriegt man eine 180er Matratze die Wendeltreppe rauf?
- Falls Papa umkippt, bekommen ihn die Sanitäter liegend aus dem Zimmer?
- Der Tresor soll ins Büro. Ist der Weg dahin breit genug?
- Muss ich das Klavier verkaufen oder bekommen wir es hinein?
- Die Gefriertruhe soll in den Keller, klappt das an der Biegung?
- Unser Esstisch ist 2,40 und die Beine gehen nicht ab. Wird das was?
- Passt die Krankentrage um die Flurecke?
- Die Spedition liefert ein Laufband im Karton, 2,10 lang. Kommen die damit bis oben?
- Geht der Trockner die Kellertreppe hinunter?
- Passt der Gefrierschrank bis in die Küche?
- Brauchen die Packer für den Schrank einen Außenaufzug oder reicht die Treppe?
- 'Krankentransport: Ist die Kurve im Gang zu eng für unsere Trage?'
- Kommt der Notarzt mit der Liege bis ans Bett?
- Mein Kajak ist 3,80. Bekomme ich es durch die Wohnung auf den Balkon?
- Die Vitrine ist zwei Meter hoch und darf nicht gekippt werden. Kommt sie an?
- Von meinem Billardtisch trenne ich mich nicht.
- Schaffen wir die Werkbank am Stück in den Hobbyraum?
escape:
- Wie kriegen wir nachts die Kinder ins Freie, wenn die Küche in Flammen steht?
- Gibt es gefangene Räume oder Stichflure?
- Wie viele Meter sind es vom hintersten Zimmer bis nach draußen?
- Und wenn das Treppenhaus dicht ist, wo geht's dann lang?
- Für die Tagespflege verlangt das Amt die Lauflängen zu den Ausgängen.
- Wir wollen eine Räumung üben. Wer läuft wohin?
- Wie weit haben es die Kinder vom Bett bis vor die Tür, wenn es schnell gehen muss?
- Gibt es aus dem ersten Stock einen zweiten Weg ins Freie?
- Werden die 35 Meter bis zum Ausgang überall eingehalten?
- Es brennt im Flur und ich bin hinten. Sitze ich in der Falle?
- Zeig mir aus jedem Raum den kürzesten Weg nach draußen.
- Aus welchem Zimmer kommt man im Notfall am schlechtesten raus?
- Kommt man vom Dachgeschoss auf mehr als einem Weg runter, falls es brennt?
- Ist eines der Schlafzimmer nur durch ein anderes zu verlassen?
- Meine Mutter ist langsam. Wie weit müsste sie im Notfall bis nach draußen?
- Welcher Ausgang liegt dem Kinderzimmer am nächsten?
- Bitte Rettungsweglängen je Geschoss ermitteln.
windows:
- Unterm Dach gibt es nur eine Luke. Käme da im Ernstfall ein Erwachsener durch?
- Unsere Tochter soll ins Souterrain. Kann sie notfalls durchs Fenster raus?
- Haben die Schlafräume Öffnungen von 90 mal 120 und eine Brüstung unter 1,20?
- Könnte man uns über die Leiter aus dem Schlafzimmerfenster holen?
- Welche Fenster sind zum Anleitern und Aussteigen groß genug?
- Gilt das Kellerfenster als Rettungsfenster?
- Käme mein Sohn aus seinem Fenster, wenn die Tür versperrt ist?
- Welche Schlafzimmer haben kein Fenster, durch das man flüchten kann?
- Die Gaube ist so klein. Nützt die was, wenn es brennt?
- Ist die Fensterbank zu hoch, um im Notfall hinauszuklettern?
- Darf der Kellerraum vom Fenster her als Schlafzimmer dienen?
- Könnte die Feuerwehr ein Kind durchs Kammerfenster retten?
- Kommt man durch den Lichtschacht raus, wenn es sein muss?
- Sind die Fenster groß genug für den zweiten Rettungsweg?
preplan:
- Bin Zugführer und brauche das Wichtigste zum Objekt auf einer Seite.
- Was muss der Angriffstrupp wissen, bevor er da reingeht?
- Für den Übungsabend der Freiwilligen bitte eine Einsatzkarte mit Zugängen und Absuchreihenfolge.
- Wir sind auf Anfahrt, Zimmerbrand. Lage im Gebäude?
- Die Wehr im Ort möchte von uns Unterlagen zum Haus für den Ernstfall.
- Löschwasserbedarf und Schlauchlänge bis zum hintersten Raum bitte.
- Ich bin Wehrführer. Was sollten meine Leute über das Haus wissen?
- Bitte eine Kurzinfo für anrückende Kräfte mit Eingängen und Schlafräumen.
- Unser Heim soll der Feuerwehr Objektdaten liefern. Stellst du die zusammen?
- Morgen Objektbegehung mit der Wachabteilung, bitte vorbereiten.
- Als Einsatzleiter brauche ich einen schnellen Überblick für den Innenangriff.
- Alarm für diese Adresse, Person vermisst. Wo suchen wir zuerst?
- Freiwillige Feuerwehr, das Haus liegt in unserem Ausrückebereich. Bitte ein Merkblatt fürs Fahrzeug.
- Was müssen die Kameraden über Zugang und Aufteilung wissen?
- Erstell eine Einsatzvorplanung für das Objekt.
- In einer Stunde weise ich die Gruppe in das Gebäude ein.
smoke:
- Der Adventskranz fängt Feuer, wir schlafen. Wie viele Minuten bleiben uns?
- Bringt es wirklich was, nachts die Türen zuzumachen, falls etwas kokelt?
- Fettbrand am Herd. Ab wann sieht man im Flur die Hand vor Augen nicht mehr?
- Wohin zieht der Qualm zuerst, wenn der Trockner durchschmort?
- Spiel mal durch, wie sich Brandgase vom Keller aus verteilen.
- Die Spülmaschine brennt um Mitternacht. Wann ist der Rauch bei den Kindern?
- Wie lange kann man im Treppenhaus noch atmen, wenn unten das Sofa brennt?
- Vergleich mal Tür auf und Tür zu bei einem Wohnzimmerbrand.
- Kerze umgefallen, Gardine brennt. Wie sieht es nach drei Minuten im Flur aus?
- Wie viel Zeit hätten wir wirklich, wenn der Akku in der Kammer hochgeht?
- Wenn nachts die Fritteuse brennt, wachen wir auf, bevor der Flur voll ist?
- Bitte die Rauchausbreitung bei geschlossenen Türen rechnen.
- Welches Zimmer verqualmt zuletzt, wenn es im Hauswirtschaftsraum losgeht?
- Heizlüfter kippt um und brennt. Wie lange bleibt die Luft atembar?
storm:
- Die Warn-App schrillt, Orkanböen. Wo setzen wir uns hin?
- Wir haben keinen Keller. Wohin bei einer Windhose?
- Vor dem Haus stehen hohe Fichten und es soll heftig wehen. Wo schlafen die Kinder am besten?
- Welcher Raum liegt ganz innen und schützt bei Unwetter vor Splittern?
- Tornadowarnung! In welches Zimmer sollen wir?
- Gibt es einen Raum ohne Außenwand und Fenster, um den Sturm abzuwarten?
- Ich habe Panik bei starkem Wind. Wo im Haus bin ich am besten geschützt?
- Flur oder Bad, was ist bei Orkan die bessere Wahl?
- Unsere Kita braucht einen Sammelraum für schwere Gewitterstürme.
- Wohin mit dem Baby, wenn der Orkan kommt?
- Heute Nacht soll es richtig stürmen. Welches Zimmer ist am wenigsten gefährdet?
- 'Kammer, Bad oder Diele: wohin bei Unwetteralarm?'
flood:
- 2021 stand es hier hüfthoch in der Straße. Was wäre bei uns betroffen?
- Wenn der Deich nicht hält und ein Meter kommt, was säuft ab?
- Was müssen wir zuerst hochräumen, wenn die Mulde 40 cm übers Ufer geht?
- Bleibt Omas Zimmer bei knietiefem Wasser trocken?
- Die Starkregenkarte zeigt 30 cm vorm Haus. Was heißt das drinnen?
- Ab welchem Wasserstand läuft es in die Wohnräume?
- Wenn die Elbe 1,20 über Gelände steht, was bleibt trocken?
- Säuft der Heizungsraum bei einem halben Meter ab?
- Wohin mit dem Archiv, damit es ein Hochwasser übersteht?
- Wir wohnen direkt am Kanal. Was wird nass, wenn der überläuft?
- Als Gutachter brauche ich die betroffenen Räume bei 45 cm Überflutung.
- Was hieße ein hundertjährliches Hochwasser für uns?
- Das Wasser steht schon am Gartentor. Noch 30 cm, welche Zimmer trifft es?
- Bleibt im Erdgeschoss irgendwas trocken, wenn der Bach kommt?
- Zeig mir das Haus bei zwei Metern Wasser.
record:
- Laut Mietvertrag 71 qm, mein Zollstock sagt was anderes. Wer hat recht?
- Angeboten als Vierzimmerwohnung, ich habe aber nur drei gezählt.
- Hat der Makler bei der Fläche geschummelt?
- Deckt sich das Inserat mit der Zeichnung?
- Ich glaube, die haben den Balkon voll mitgerechnet, damit es nach mehr klingt.
- Für die Beleihung bitte die Objektangaben mit dem Plan abgleichen.
- In der Anzeige stehen 110 qm. Gibt der Grundriss das her?
- Ist das dritte Zimmer echt oder Maklerprosa?
- Ich zahle vermutlich für mehr Fläche, als da ist.
- Stimmt die angegebene Wohnfläche?
- Prüf mal die Zahlen aus dem Exposé nach.
- Das wirkte viel enger als die versprochenen 75 Quadratmeter.
- Kann man den Angaben des Verkäufers zu Zimmern und Größe trauen?
- Im Vertrag 58 qm, gemessen habe ich 51. Was sagt der Plan?
- Wurde die Fläche schöngerechnet?
- Vor dem Notartermin bitte prüfen, ob die Angaben zum Grundriss passen.
- Sind das wirklich fünf Zimmer?
panorama:
- Ich kann nicht zur Besichtigung. Was sieht man denn im Rundgang?
- Erkennt man auf den Kugelbildern, ob eine Einbauküche drin ist?
- Guck mal in den Aufnahmen nach Haltegriffen und Stolperfallen.
- Wanne oder Dusche? Müsste auf den 360ern zu sehen sein.
- Sind auf den Fotos Flecken an den Wänden zu erkennen?
- Was ist auf dem 360-Grad-Bild vom Bad zu erkennen?
- Liegt laut Rundgang Parkett oder Teppich?
- Sieht man auf den Panoramen eine Spülmaschine?
- Gibt es auf den Rundumbildern Anzeichen von Schimmel?
- Beschreib mir bitte die Zimmer anhand der Aufnahmen, ich sehe schlecht.
- Sind in der virtuellen Tour Heizkörper oder Rollläden zu sehen?
- Ich wohne weit weg. Hat das Bad laut 360-Grad-Ansicht ein Fenster?
- Welche Geräte stehen auf den Bildern in der Küche?
- Such die Panoramen nach Brandgefahren ab.
- Zeigt der Rundgang eine Stufe in die Dusche?
edit:
- Was da Abstellraum heißt, ist inzwischen das Kinderzimmer. Bitte ändern.
- Die Küchentür hat in echt nur 74 cm, korrigier das mal.
- Tu mal so, als wäre die Stufe am Eingang weg.
- Leg eine Variante mit breiterer Badtür an.
- Nimm die letzte Änderung wieder zurück.
- Trag bitte ein, dass die Schwelle zur Terrasse 2 cm hat.
- Das Büro nutzen wir jetzt zum Schlafen, bitte so im Plan vermerken.
- Das ist kein Schlafzimmer, das ist unser Büro. Bitte berichtigen.
- Im Plan steht Kammer, da schläft aber mein Sohn. Mach ein Schlafzimmer draus.
- Haustür selbst gemessen, 88 cm. Bitte übernehmen.
- Nimm die Stufe zwischen Flur und Küche raus.
- Mach die Klotür mal neunzig.
- Zeichne vorne eine Rampe ein.
- Rein hypothetisch, lass die Balkonschwelle weg.
- Raum 4 soll Gästezimmer heißen.
- Der Plan ist an der Stelle falsch, die Tür hat 70. Pass das an.
- Hab nachgemessen, der Absatz ist 5 cm hoch. Kannst du das eintragen?
- Da steht Esszimmer, aber Papa schläft jetzt dort. Kannst du das umstellen?
- Die Badtür wurde letztes Jahr auf 85 erweitert. Bring den Plan auf Stand.
- Vermerk an der Küche eine Schwelle von 2 cm.
- Lösch die Stufe an der Hintertür.
- Stell den alten Zustand wieder her.
rollup:
- Ich brauche eine Gesamtschau über alle erfassten Häuser in Kassel.
- Mich interessiert nicht ein Haus, sondern das Gesamtbild für die Kommune.
- Fass die Ergebnisse aller Objekte in Ulm zusammen.
edit+steps:
- Angenommen, der Absatz an der Haustür fällt weg. Kommt sie dann ohne Hilfe ins Wohnzimmer?
- Die Kante zum Bad ist 3 cm hoch, hab's gemessen. Übernimm das und prüf den stufenlosen Weg neu.
- Wäre mit einer Rampe vorne alles ebenerdig erreichbar?
- Was wäre, wenn die Eingangsstufe wegkäme? Komme ich dann allein rein?
- Der Vermieter würde die Badschwelle entfernen. Wäre der Weg dann frei von Stufen?
- Würde eine Rampe über die zwei Stufen reichen, damit Papa bis ins Schlafzimmer kommt?
- Gesetzt den Fall, alle Schwellen wären weg. Ist es dann stufenlos?
- Die Türschwelle misst 6 cm, bitte aktualisieren und nochmal prüfen, ob ich reinrollen kann.
- Stell dir die Treppe am Eingang als Rampe vor. Was ist dann erreichbar?
- Wie sähe es mit einer Rampe statt der Vordertreppe aus?
- Wenn der Maurer die Terrassenschwelle absenkt, komme ich dann allein raus?
- Entferne den Absatz zum Wohnzimmer und sag mir, ob der Weg dann frei ist.
edit+doors:
- Der Schreiner könnte die WC-Tür auf 85 bringen. Reicht das dann für den Rolli?
- Setz alle Türen probeweise auf 90 und sag mir, ob noch eine zu schmal ist.
- Und wenn die Badtür 90 statt 70 hätte, käme ich dann durch?
- Ändere die WC-Tür auf 85 und prüf die Breiten noch einmal.
- Wenn wir die zwei engsten Türen aufweiten lassen, passt dann alles?
- Mal angenommen, die Küchentür wird einen Meter breit. Reicht das für den Rollator?
- Probier die Schlafzimmertür mit 90 und schau, ob der Rollstuhl durchgeht.
- Würden fünf Zentimeter mehr an der Klotür das Problem lösen?
edit+moving:
- Ginge der Flügel rein, wenn die Wohnzimmertür einen Meter hätte?
rollup+steps:
- Für den Sozialausschuss, welcher Anteil der Wohnungen in Bielefeld ist stufenlos zugänglich?
- Wie sieht es in ganz Jena mit schwellenfreien Eingängen aus?
- Ich bin Behindertenbeauftragte. Wie viele der Gebäude in Gießen kommen ohne Stufe aus?
- Quote der ebenerdig zugänglichen Häuser in Celle bitte.
- Wie viele Häuser in Rostock sind ohne Treppe zu betreten?
rollup+flood:
- Krisenstab Passau. Wie viele Gebäude im Stadtgebiet trifft es bei einem Meter Wasser?
- Bitte über den kompletten Bestand in Grimma, wo laufen bei 80 cm Schlafräume voll?
- Wenn die Saale einen Meter steigt, wie viele Häuser in Halle sind betroffen?
- Sortiere sämtliche Adressen in Meißen nach überfluteter Fläche.
- Für den Katastrophenschutzplan brauche ich Summen über den ganzen Landkreis bei 60 cm Wasser.
- Welche städtischen Gebäude in Pirna brauchen zuerst Sandsäcke?
rollup+escape:
- Stadtweit gesehen, bei wie vielen Objekten sind die Fluchtwege zu lang?
- Welche Objekte in Hagen sollte die Brandschau wegen schlechter Rettungswege zuerst besuchen?
- Wie viele Gebäude im ganzen Ort haben nur einen Ausgang?
- Prüf die Fluchtwege in jedem Gebäude von Bochum und nenn die zehn schlechtesten.
rollup+storm:
- Wie viele Häuser in der Gemeinde haben keinen geschützten Innenraum bei Sturm?
- Welcher Anteil der Wohnhäuser in Emden hat einen sturmsicheren Raum?
rollup+doors:
- Statistik für Erfurt bitte, wie oft sind Türen schmaler als 80 cm?
record+steps:
- In der Anzeige steht schwellenlos. Darauf bin ich schon mal reingefallen. Stimmt das?
- Laut Makler gibt es keine einzige Stufe. Ist das wahr?
- Beworben als ebenerdig, aber ist es das auch?
record+wheelchair:
- Die Ferienwohnung wirbt mit rollstuhlgerecht. Hält sie das auch?
- Im Inserat heißt es barrierefrei. Kannst du das überprüfen?
record+census:
- Wie groß sind die einzelnen Räume, und kommt man damit auf die angegebenen 88 qm?
doors+turning:
- Passt der Rollstuhl durch die Badtür und lässt er sich drinnen drehen?
- Für mein Gutachten brauche ich Durchgangsbreiten und Wendeflächen.
steps+doors:
- Vater kommt mit Rollator aus der Reha. Sind Stufen oder enge Türen im Weg?
escape+windows:
- Wie kommen wir im Brandfall aus dem Obergeschoss, und ginge es zur Not durchs Fenster?
- Hat der Keller einen zweiten Ausgang, und taugt sonst das Fenster?
smoke+escape:
- Es brennt im Wohnzimmer. Wie lange ist der Gang noch passierbar und wo geht es raus?
- Kellerbrand. Wie schnell steigt der Rauch, und ist unser Fluchtweg dann zu?
preplan+smoke:
- Für die Ausbildung bitte Einsatzunterlage plus Rauchausbreitung bei Küchenbrand.
preplan+moving:
- Wir brauchen ein Objektblatt für die Einsatzkräfte und müssen wissen, ob die Trage bis hinten kommt.
storm+flood:
- Sturmflut mit Orkan angesagt. Was läuft voll, und wo sind wir vor dem Wind sicher?
census+energy:
- Wie viele Quadratmeter hat das Wohnzimmer und was zahlt man fürs Heizen?
moving+other:
- Geht der Schrank die Treppe hoch? Und kennst du ein günstiges Umzugsunternehmen?
flood+money:
- Welche Zimmer stehen bei 50 cm unter Wasser, und zahlt das die Versicherung?
steps+parking:
- Komme ich ohne Treppen rein, und gibt es einen Behindertenparkplatz?
record+terms:
- Stimmt die Wohnfläche, und darf ich sonst die Miete kürzen?
edit+money:
- Mach die Badtür mal 90 breit. Was würde so ein Umbau kosten?
edit+escape:
- Wie ändert sich der Fluchtweg, wenn wir hinten eine Tür einbauen?
edit+windows:
- Mach aus dem Hobbyraum ein Schlafzimmer und schau, ob das Fenster als Notausstieg reicht.
rollup+wheelchair:
- Wie viel Prozent des Bestands in Fürth sind rollstuhltauglich?
rollup+windows:
- Zähl für ganz Siegen die Wohnungen ohne Rettungsfenster.
rollup+record:
- Bei wie vielen Inseraten in Trier weicht die Fläche vom Plan ab?
record+doors:
- Das Exposé verspricht extra breite Türen. Wie breit sind sie wirklich?
steps+turning:
- Komme ich stufenlos ins Bad und kann ich dort wenden?
wheelchair+moving:
- Ich fahre Rollstuhl und bringe ein großes Sofa mit. Geht beides?
moving+census:
- Wie groß ist das Schlafzimmer, und kriegen wir das Boxspringbett da hinein?
preplan+escape:
- Einsatzinfo bitte, dazu die Rettungswege mit Längen.
storm+steps:
- Wo suchen wir bei Sturm Schutz, und kommt Oma da ohne Treppe hin?
census+surroundings:
- Wie viele Zimmer sind es, und gibt es eine Grundschule in der Nähe?
doors+money:
- Welche Türen sind zu schmal, und was zahlt die Pflegekasse beim Umbau?
moving+parking:
- Passt das Klavier rein, und wo kann der Lkw halten?
flood+events:
- Was läuft bei einem Meter voll, und wann kommt die Welle?
panorama+noise:
- Was zeigen die Rundumfotos von der Küche, und ist das Haus hellhörig?
windows+terms:
- Reicht das Dachfenster zur Flucht, und darf ich den Raum vermieten?
smoke+money:
- Wie schnell verraucht die Wohnung, und was kosten vernetzte Melder?
rollup+turning:
- In wie vielen Wohnungen der Stadt kann man im Bad wenden?
steps+moving:
- Kaputte Hüfte und eine Riesencouch. Geht das hier?
moving+energy:
- Geht die Waschmaschine ins Bad, und wie viel Strom braucht das Haus?
moving+light:
- Passt das Ecksofa hinein, und ist das Wohnzimmer hell?
steps+money:
- Stufenlos muss es sein, und bezahlbar.
turning+other:
- Kann ich im Bad wenden? Und kennst du einen guten Installateur?
escape+terms:
- Wie lang ist der Fluchtweg, und darf der Nachbar sein Rad dort abstellen?
storm+events:
- Wo sind wir bei Sturm am sichersten, und wann geht es los?
record+surroundings:
- Stimmen die 80 qm, und wie ist die Gegend so?
edit+doors+money:
- Wenn die Badtür 90 hätte, passt dann der Rolli, und was kostet das?
