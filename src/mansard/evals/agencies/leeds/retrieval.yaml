- {"question": "Was für ein Boden ist verlegt?", "listing_id": "KH-2101", "answer": "abgeschliffenes Fischgrätparkett"}
- {"question": "Which way does the balcony face?", "listing_id": "KH-2101", "answer": "nach Westen"}
- {"question": "Wie hoch ist die Ablöse für die Küche?", "listing_id": "KH-2101", "answer": "für 1850 Euro übernommen"}
- {"question": "How far is the tram?", "listing_id": "KH-2101", "answer": "250 Meter entfernt"}
- {"question": "Wie schnell ist das Internet?", "listing_id": "KH-2102", "answer": "300 Mbit/s"}
- {"question": "Wie lange muss ich mindestens bleiben?", "listing_id": "KH-2102", "answer": "Mindestmietdauer beträgt 9 Monate"}
- {"question": "Where can I do my laundry?", "listing_id": "KH-2102", "answer": "Waschmaschinen stehen im Untergeschoss"}
- {"question": "Darf man dort rauchen?", "listing_id": "KH-2102", "answer": "Rauchen ist im gesamten Haus untersagt"}
- {"question": "Wann wurde das Dach zuletzt gemacht?", "listing_id": "KH-2103", "answer": "2017 neu gedeckt"}
- {"question": "Can I charge an electric car?", "listing_id": "KH-2103", "answer": "Wallbox mit 11 kW"}
- {"question": "Wie wird geheizt?", "listing_id": "KH-2103", "answer": "Luftwärmepumpe"}
- {"question": "Gibt es Obstbäume?", "listing_id": "KH-2103", "answer": "zwei Apfelbäume und eine Quitte"}
- {"question": "How big is the outdoor space?", "listing_id": "KH-2104", "answer": "roof terrace measures 46 m²"}
- {"question": "Was kostet der Tiefgaragenplatz?", "listing_id": "KH-2104", "answer": "32000 euros"}
- {"question": "What glazing does it have?", "listing_id": "KH-2104", "answer": "triple glazed"}
- {"question": "Are any works on the building planned?", "listing_id": "KH-2104", "answer": "repaint the facade in 2028"}
- {"question": "Darf ich dort ein Café betreiben?", "listing_id": "KH-2105", "answer": "gastronomische Nutzung ist nicht genehmigt"}
- {"question": "When can goods be delivered?", "listing_id": "KH-2105", "answer": "werktags bis 11 Uhr"}
- {"question": "Was war vorher in dem Laden?", "listing_id": "KH-2105", "answer": "eine Buchhandlung"}
- {"question": "Wer kümmert sich um den Garten?", "listing_id": "KH-3201", "answer": "vom Mieter gepflegt"}
- {"question": "Is there a bathtub?", "listing_id": "KH-3201", "answer": "keine Badewanne"}
- {"question": "Wo kann ich mein Rad abstellen?", "listing_id": "KH-3201", "answer": "abschließbaren Schuppen"}
- {"question": "Gibt es eine Spülmaschine?", "listing_id": "KH-3201", "answer": "Induktionsfeld und Geschirrspüler"}
- {"question": "Is there childcare close by?", "listing_id": "KH-3202", "answer": "nursery 150 metres"}
- {"question": "Ist eine Küche drin?", "listing_id": "KH-3202", "answer": "No kitchen is installed"}
- {"question": "How long does it take to the railway station?", "listing_id": "KH-3202", "answer": "18 minutes"}
- {"question": "Can the kids play outside anywhere?", "listing_id": "KH-3202", "answer": "sandpit and swings"}
- {"question": "Wie hoch sind die Mieteinnahmen?", "listing_id": "KH-3203", "answer": "9840 Euro"}
- {"question": "Could I put it on Airbnb?", "listing_id": "KH-3203", "answer": "Vermietung an Feriengäste"}
- {"question": "Wie viel hat die WEG zurückgelegt?", "listing_id": "KH-3203", "answer": "87000 Euro"}
- {"question": "Was darf man hier bauen?", "listing_id": "KH-3204", "answer": "Einfamilienhaus mit zwei Vollgeschossen"}
- {"question": "Is the soil contaminated?", "listing_id": "KH-3204", "answer": "keine Altlasten"}
- {"question": "Kann der Baum weg?", "listing_id": "KH-3204", "answer": "darf nicht gefällt werden"}
- {"question": "Bin ich an einen Bauträger gebunden?", "listing_id": "KH-3204", "answer": "Bauträgerbindung besteht nicht"}
- {"question": "Who takes in deliveries while I'm out?", "listing_id": "KH-4301", "answer": "concierge accepts parcels"}
- {"question": "Wie hoch sind die Decken?", "listing_id": "KH-4301", "answer": "3.6 metre ceilings"}
- {"question": "Can I work out in the building?", "listing_id": "KH-4301", "answer": "basement gym"}
- {"question": "What's the council tax band?", "listing_id": "KH-4301", "answer": "band D"}
- {"question": "Is the garden secure?", "listing_id": "KH-4302", "answer": "fully enclosed"}
- {"question": "Ist der Keller trocken?", "listing_id": "KH-4302", "answer": "The cellar is damp"}
- {"question": "How old is the boiler?", "listing_id": "KH-4302", "answer": "fitted in 2024"}
- {"question": "Is there a chain?", "listing_id": "KH-4303", "answer": "no onward chain"}
- {"question": "Gibt es eine Photovoltaikanlage?", "listing_id": "KH-4303", "answer": "14 solar panels"}
- {"question": "How many vehicles can we park?", "listing_id": "KH-4303", "answer": "room for three cars"}
- {"question": "How long is left on the lease?", "listing_id": "KH-4304", "answer": "112 years remaining"}
- {"question": "Worauf schaut man vom Balkon?", "listing_id": "KH-4304", "answer": "overlooks a bowling green"}
- {"question": "Is there somewhere to hang clothes?", "listing_id": "KH-4304", "answer": "built-in oak wardrobes"}
- {"question": "How many workstations fit?", "listing_id": "KH-4305", "answer": "fits 16 desks"}
- {"question": "Ist das Büro barrierefrei?", "listing_id": "KH-4305", "answer": "no step-free access"}
- {"question": "Can we get in at night?", "listing_id": "KH-4305", "answer": "round-the-clock access"}
- {"question": "How long does a viewing take?", "answer": "about 25 minutes"}
- {"question": "Kann man auch online besichtigen?", "answer": "Live video tours"}
- {"question": "Welche Papiere brauche ich für die Bewerbung?", "answer": "eine SCHUFA-Auskunft"}
- {"question": "Can my parents act as guarantors while I study?", "answer": "Elternbürgschaft"}
- {"question": "Wie hoch ist die Käuferprovision in Münster?", "answer": "2.98%"}
- {"question": "Which scheme protects my deposit in Leeds?", "answer": "Deposit Protection Service"}
- {"question": "Kann ich die Kaution in Deutschland in Raten zahlen?", "answer": "three monthly instalments"}
- {"question": "Wie lange speichern Sie Unterlagen nach einer Absage?", "answer": "nach 4 Monaten"}
- {"question": "Are you open on Saturdays?", "answer": "on Saturday from 10:00 to 13:00"}
- {"question": "Can you tell me what my house is worth?", "answer": "free valuation"}
- {"question": "Wie groß ist der Balkon?", "listing_id": "KH-2101", "answer": null}
- {"question": "What brand is the kitchen?", "listing_id": "KH-2101", "answer": null}
- {"question": "Gibt es Glasfaser im Haus?", "listing_id": "KH-2101", "answer": null}
- {"question": "Wer sind die Nachbarn?", "listing_id": "KH-2101", "answer": null}
- {"question": "Wie breit ist das Bett?", "listing_id": "KH-2102", "answer": null}
- {"question": "Which company provides the internet?", "listing_id": "KH-2102", "answer": null}
- {"question": "Gibt es einen Supermarkt in der Nähe?", "listing_id": "KH-2102", "answer": null}
- {"question": "Wann wird der Müll abgeholt?", "listing_id": "KH-2102", "answer": null}
- {"question": "Von welchem Hersteller ist die Wärmepumpe?", "listing_id": "KH-2103", "answer": null}
- {"question": "Wie breit ist die Garage?", "listing_id": "KH-2103", "answer": null}
- {"question": "Why are the owners selling?", "listing_id": "KH-2103", "answer": null}
- {"question": "Wie hoch ist die Grundsteuer?", "listing_id": "KH-2103", "answer": null}
- {"question": "How many people fit in the sauna?", "listing_id": "KH-2104", "answer": null}
- {"question": "Wann wurde der Aufzug zuletzt gewartet?", "listing_id": "KH-2104", "answer": null}
- {"question": "Is there a burglar alarm?", "listing_id": "KH-2104", "answer": null}
- {"question": "Which schools are nearby?", "listing_id": "KH-2104", "answer": null}
- {"question": "Wie hoch sind die Schaufenster?", "listing_id": "KH-2105", "answer": null}
- {"question": "Warum ist die Buchhandlung ausgezogen?", "listing_id": "KH-2105", "answer": null}
- {"question": "Is there air conditioning?", "listing_id": "KH-2105", "answer": null}
- {"question": "Gibt es eine Kundentoilette?", "listing_id": "KH-2105", "answer": null}
- {"question": "In welche Himmelsrichtung liegt der Garten?", "listing_id": "KH-3201", "answer": null}
- {"question": "How many bikes fit in the shed?", "listing_id": "KH-3201", "answer": null}
- {"question": "Wie hoch sind die Decken?", "listing_id": "KH-3201", "answer": null}
- {"question": "Is there a satellite dish?", "listing_id": "KH-3201", "answer": null}
- {"question": "Does the nursery have free places?", "listing_id": "KH-3202", "answer": null}
- {"question": "Wie oft fährt der Bus?", "listing_id": "KH-3202", "answer": null}
- {"question": "How fast is the broadband?", "listing_id": "KH-3202", "answer": null}
- {"question": "Is there a caretaker?", "listing_id": "KH-3202", "answer": null}
- {"question": "Wie alt ist der Mieter?", "listing_id": "KH-3203", "answer": null}
- {"question": "How big is the loggia?", "listing_id": "KH-3203", "answer": null}
- {"question": "Womit wird geheizt?", "listing_id": "KH-3203", "answer": null}
- {"question": "Gibt es einen Fahrradkeller?", "listing_id": "KH-3203", "answer": null}
- {"question": "Wie hoch ist die Eiche?", "listing_id": "KH-3204", "answer": null}
- {"question": "Wer hat das Bodengutachten erstellt?", "listing_id": "KH-3204", "answer": null}
- {"question": "Where is the nearest bus stop?", "listing_id": "KH-3204", "answer": null}
- {"question": "Wie ist der Handyempfang?", "listing_id": "KH-3204", "answer": null}
- {"question": "Does the gym have a rowing machine?", "listing_id": "KH-4301", "answer": null}
- {"question": "What is the concierge's name?", "listing_id": "KH-4301", "answer": null}
- {"question": "Has the building ever flooded?", "listing_id": "KH-4301", "answer": null}
- {"question": "Gibt es eine Spülmaschine?", "listing_id": "KH-4301", "answer": null}
- {"question": "How much is the parking permit?", "listing_id": "KH-4302", "answer": null}
- {"question": "Von welcher Marke ist der Heizkessel?", "listing_id": "KH-4302", "answer": null}
- {"question": "Is there a water meter?", "listing_id": "KH-4302", "answer": null}
- {"question": "Are the windows double glazed?", "listing_id": "KH-4302", "answer": null}
- {"question": "How much electricity do the solar panels generate?", "listing_id": "KH-4303", "answer": null}
- {"question": "Wie groß ist das Gartenbüro?", "listing_id": "KH-4303", "answer": null}
- {"question": "Has there been any subsidence?", "listing_id": "KH-4303", "answer": null}
- {"question": "What is the council tax band?", "listing_id": "KH-4303", "answer": null}
- {"question": "When is the ground rent next reviewed?", "listing_id": "KH-4304", "answer": null}
- {"question": "How wide is the parking bay?", "listing_id": "KH-4304", "answer": null}
- {"question": "Wie wird die Wohnung beheizt?", "listing_id": "KH-4304", "answer": null}
- {"question": "Does the meeting room have a projector?", "listing_id": "KH-4305", "answer": null}
- {"question": "What does a replacement key fob cost?", "listing_id": "KH-4305", "answer": null}
- {"question": "Gibt es Duschen?", "listing_id": "KH-4305", "answer": null}
- {"question": "Are video tours recorded?", "answer": null}
- {"question": "Welchen Zinssatz bringt das Kautionskonto?", "answer": null}
- {"question": "Do you offer a removals service?", "answer": null}
- {"question": "Vermitteln Sie auch Baufinanzierungen?", "answer": null}
- {"question": "Do you have any job openings?", "answer": null}
- {"question": "Can you recommend a home insurer?", "answer": null}
# From cases.yaml.
- question: "I order loads online and I'm never in. Can anyone take my packages?"
  listing_id: "KH-4301"
  answer: "A concierge accepts parcels on weekdays from 7am"
- question: "Our toddler is an escape artist, is the back garden closed in?"
  listing_id: "KH-4302"
  answer: "The rear garden is fully enclosed by a"
- question: "Has the loft conversion got the go-ahead?"
  listing_id: "KH-4303"
  answer: "Plans for a loft conversion have been drawn"
- question: "My lender wants to know how long is left on the lease."
  listing_id: "KH-4304"
  answer: "The lease has 112 years remaining"
- question: "What should we budget for business rates?"
  listing_id: "KH-4305"
  answer: "Business rates are estimated at 8900 pounds a"
- question: "Anywhere to leave the car, and does it cost extra?"
  listing_id: "KH-2104"
  answer: "An underground parking space can be bought separately"
- question: "I work from home, how quick is the internet?"
  listing_id: "KH-2102"
  answer: "Ein Glasfaseranschluss mit 300 Mbit/s ist in der"
- question: "Could I charge my EV at the house?"
  listing_id: "KH-2103"
  answer: "Die Garage hat eine Wallbox mit 11 kW"
- question: "How long would the bus take me to the main station?"
  listing_id: "KH-3202"
  answer: "The bus reaches the main station in 18"
- question: "how old is the boiler? got burned by that last time"
  listing_id: "KH-4302"
  answer: "A new combi boiler was fitted in 2024"
- question: "What rental income does it bring in per year?"
  listing_id: "KH-3203"
  answer: "Die jährliche Kaltmiete beträgt 9840 Euro"
- question: "How is the flat kept warm in winter?"
  listing_id: "KH-4301"
  answer: "Heating is by electric panel radiators"
- question: "Was will der Vormieter für die Küche haben?"
  listing_id: "KH-2101"
  answer: "Die Einbauküche kann vom Vormieter für 1850 Euro"
- question: "Kann man den Spitzboden offiziell als Wohnraum nutzen?"
  listing_id: "KH-2103"
  answer: "Der ausgebaute Spitzboden ist nicht als Wohnraum genehmigt"
- question: "Moin, wo kann ich meine Leeze, also mein Fahrrad, sicher unterstellen?"
  listing_id: "KH-3201"
  answer: "Für Fahrräder gibt es einen abschließbaren Schuppen"
- question: "Was kommt für die Erschließung noch auf uns zu?"
  listing_id: "KH-3204"
  answer: "Die Erschließungskosten von geschätzt 21500 Euro trägt der"
- question: "Wie groß ist denn die Dachterasse?"
  listing_id: "KH-2104"
  answer: "The roof terrace measures 46 m² and faces"
- question: "Ich bin nur für ein Projekt in der Stadt. Wie lange muss man mindestens mieten?"
  listing_id: "KH-2102"
  answer: "Die Mindestmietdauer beträgt 9 Monate"
- question: "How do viewings work with you? Never rented before."
  answer: "Viewings take place Tuesday to Saturday and last"
- question: "What commission does a buyer pay in Nuremberg?"
  answer: "Buyers in Nürnberg and Münster pay a commission"
- question: "Who holds tenancy deposits in Leeds?"
  answer: "In Leeds, deposits for homes are protected with"
- question: "what time do you shut on weekdays"
  answer: "Our offices are open Monday to Friday from"
- question: "What paperwork is needed to apply for a flat in Germany?"
  answer: "Für eine Bewerbung in Deutschland benötigen wir eine"
- question: "In general, how much notice do you need if someone cancels a viewing?"
  answer: "Please cancel at least 6 hours before the"
- question: "Out of interest, how long do you keep documents from unsuccessful applicants?"
  answer: "Unterlagen erfolgloser Bewerber löschen wir nach 4 Monaten"
- question: "Ich studiere noch und habe kein Einkommen. Geht eine Bewerbung trotzdem?"
  answer: "Studierende ohne eigenes Einkommen können eine Elternbürgschaft vorlegen"
- question: "Kann man bei Ihnen in Münster die Kaution generell in Raten zahlen?"
  answer: "In Germany the deposit may be paid in"
- question: "Wie lange dauert es normalerweise, bis über eine Bewerbung entschieden ist?"
  answer: "Über vollständige Bewerbungen wird innerhalb von 5 Werktagen"
- question: "How much does the parking permit cost?"
  listing_id: "KH-4302"
  answer: null
- question: "How many kWh do the solar panels produce a year?"
  listing_id: "KH-4303"
  answer: null
- question: "What broadband speed can you get there?"
  listing_id: "KH-3202"
  answer: null
- question: "Wie viele Quadratmeter hat der Balkon?"
  listing_id: "KH-2101"
  answer: null
- question: "Wie hoch ist die jährliche Grundsteuer?"
  listing_id: "KH-2103"
  answer: null
- question: "Wie hoch sind die Decken? Mein Schrank ist riesig."
  listing_id: "KH-3201"
  answer: null
