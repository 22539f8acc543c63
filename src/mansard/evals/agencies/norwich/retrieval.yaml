- question: Wie alt ist das Gebäude?
  listing_id: MS-4101
  answer: Jugendstilhaus aus dem Jahr 1907
- question: Where can I keep my bike?
  listing_id: MS-4101
  answer: abschließbaren Schuppen im Hof
- question: Muss ich Treppen steigen oder gibt es einen Lift?
  listing_id: MS-4101
  answer: Einen Aufzug gibt es im Haus nicht
- question: Kann man dort kochen?
  listing_id: MS-4102
  answer: zwei Induktionsplatten und einen Kühlschrank
- question: Is there public transport nearby?
  listing_id: MS-4102
  answer: Buslinie 11 hält direkt vor dem Haus
- question: Geht das auch für nur ein Semester?
  listing_id: MS-4102
  answer: Mindestmietdauer beträgt 12 Monate
- question: Does it get loud in the evenings?
  listing_id: MS-4103
  answer: can be noisy on summer weekends
- question: Was kostet ein Tiefgaragenplatz?
  listing_id: MS-4103
  answer: an extra 115 euros a month
- question: What did the building use to be?
  listing_id: MS-4103
  answer: a converted grain store
- question: Kann der Hund aus dem Garten weglaufen?
  listing_id: MS-4104
  answer: groß und vollständig eingezäunt
- question: What kind of heating does it have?
  listing_id: MS-4104
  answer: seit 2022 mit einer Luftwärmepumpe
- question: Müssen wir unsere eigene Küche mitbringen?
  listing_id: MS-4104
  answer: Eine Einbauküche ist nicht vorhanden
- question: Wer räumt den Schnee?
  listing_id: MS-4105
  answer: Den Winterdienst erledigt ein Hausmeister
- question: Can you sit down while showering?
  listing_id: MS-4105
  answer: bodengleiche Dusche mit Klappsitz
- question: Was für ein Bodenbelag ist drin?
  listing_id: MS-4106
  answer: liegt geöltes Eichenparkett
- question: Muss ich den Hausflur selber putzen?
  listing_id: MS-4106
  answer: wöchentlich von einer Firma gereinigt
- question: Wie viele Parteien wohnen dort?
  listing_id: MS-4107
  answer: insgesamt 14 Wohneinheiten
- question: Are any major works coming up?
  listing_id: MS-4107
  answer: Für 2028 ist eine Fassadensanierung geplant
- question: Erzeugt das Haus eigenen Strom?
  listing_id: MS-4108
  answer: Photovoltaikanlage mit 9,6 kWp
- question: How large is the plot?
  listing_id: MS-4108
  answer: Grundstück umfasst 640 Quadratmeter
- question: Wie viele Leute passen in den Besprechungsraum?
  listing_id: MS-4109
  answer: Platz für 16 Personen
- question: Kommen wir auch nachts ins Büro?
  listing_id: MS-4109
  answer: rund um die Uhr per Transponder
- question: Does the landlord live on site?
  listing_id: MS-4110
  answer: the owners, who live upstairs
- question: Darf man in der Wohnung rauchen?
  listing_id: MS-4110
  answer: Smoking is not permitted indoors
- question: Where would I leave the car?
  listing_id: NW-5201
  answer: On-street parking requires a resident permit
- question: Can we have a real fire in winter?
  listing_id: NW-5201
  answer: decorative and must not be lit
- question: Sind Möbel dabei?
  listing_id: NW-5201
  answer: It is let unfurnished
- question: Who takes in deliveries while I'm at work?
  listing_id: NW-5202
  answer: concierge accepts parcels on weekday mornings
- question: Anywhere to work out in the building?
  listing_id: NW-5202
  answer: basement gym free of charge
- question: Are any bills covered?
  listing_id: NW-5203
  answer: Water charges are included in the rent
- question: Was für ein Laden ist unten im Haus?
  listing_id: NW-5203
  answer: above an independent bookshop
- question: Can I store boxes in the attic?
  listing_id: NW-5204
  answer: loft is locked and excluded
- question: How many vehicles fit outside?
  listing_id: NW-5204
  answer: driveway has room for three cars
- question: Would it suit two sharers?
  listing_id: NW-5205
  answer: für eine WG geeignet
- question: Wo kann man Lebensmittel einkaufen?
  listing_id: NW-5205
  answer: Supermarkt liegt auf der anderen Straßenseite
- question: Could I put it on Airbnb?
  listing_id: NW-5206
  answer: Holiday letting is prohibited under the lease
- question: Are the sellers waiting on another purchase?
  listing_id: NW-5206
  answer: offered with no onward chain
- question: Gab es dort schon mal Hochwasser?
  listing_id: NW-5207
  answer: The lower lawn flooded in 2013
- question: Could we fell the big tree?
  listing_id: NW-5207
  answer: protected by a tree preservation order
- question: Is it on mains sewerage?
  listing_id: NW-5208
  answer: Drainage is to a shared septic tank
- question: Steht das Haus unter Denkmalschutz?
  listing_id: NW-5208
  answer: cottage is Grade II listed
- question: Can staff freshen up after biking in?
  listing_id: NW-5209
  answer: shower and lockers are provided for cyclists
- question: When is the first chance to exit the lease?
  listing_id: NW-5209
  answer: break clause after 24 months
- question: Gibt es eine Badewanne?
  listing_id: NW-5210
  answer: a shower but no bathtub
- question: What day does the rubbish go?
  listing_id: NW-5210
  answer: Bins are collected on Thursdays
- question: Do I need a passport or something when I come to look round?
  answer: Please bring photo identification
- question: Kann man sonntags besichtigen?
  answer: There are no viewings on Sundays
- question: How late can I call off an appointment?
  answer: at least 4 hours beforehand
- question: Brauchen Studierende eine Bürgschaft?
  answer: without regular income need a guarantor
- question: How long until I know whether I got the flat?
  answer: complete applications within 5 working days
- question: Darf ich die Kaution in Münster in Raten zahlen?
  answer: paid in three monthly instalments
- question: When do I get my bond back?
  answer: returned within 21 days
- question: Muss ich ein großes Fischbecken melden?
  answer: Aquarien über 200 Liter müssen angemeldet werden
- question: Are service dogs accepted everywhere?
  answer: Assistenzhunde sind in allen Objekten erlaubt
- question: Fallen für Mieter Maklerkosten an?
  answer: keine Provision und keine Bearbeitungsgebühr
- question: Who pays the agent on a Norwich sale?
  answer: trägt allein der Verkäufer die Provision
- question: Who changes a blown bulb?
  answer: Tenants replace light bulbs and batteries themselves
- question: Wer bekommt meine Bewerbung zu sehen?
  answer: erhält nur der jeweilige Eigentümer
- question: Do you sell my details to marketers?
  answer: verkaufen keine Daten an Werbetreibende
- question: Where can I take a Norwich complaint if your answer doesn't satisfy me?
  answer: can go to The Property Ombudsman
- question: Wie viele Quadratmeter hat der Balkon?
  listing_id: MS-4101
  answer: null
- question: Are the windows double glazed?
  listing_id: MS-4101
  answer: null
- question: Wann wurde das Dach erneuert?
  listing_id: MS-4101
  answer: null
- question: Wie breit ist das Bett?
  listing_id: MS-4102
  answer: null
- question: How often does the bus run?
  listing_id: MS-4102
  answer: null
- question: Gibt es im Waschkeller einen Trockner?
  listing_id: MS-4102
  answer: null
- question: Can I charge an electric car in the underground car park?
  listing_id: MS-4103
  answer: null
- question: Darf man auf der Dachterrasse grillen?
  listing_id: MS-4103
  answer: null
- question: How high are the ceilings?
  listing_id: MS-4103
  answer: null
- question: Wie weit ist es zum nächsten Gymnasium?
  listing_id: MS-4104
  answer: null
- question: What is the annual heating bill?
  listing_id: MS-4104
  answer: null
- question: Ist das Haus unterkellert?
  listing_id: MS-4104
  answer: null
- question: In welche Himmelsrichtung zeigt die Terrasse?
  listing_id: MS-4105
  answer: null
- question: Is there a disabled parking bay?
  listing_id: MS-4105
  answer: null
- question: Wie hoch sind die Nebenkosten?
  listing_id: MS-4106
  answer: null
- question: Is there air conditioning?
  listing_id: MS-4106
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: MS-4107
  answer: null
- question: Which company manages the building?
  listing_id: MS-4107
  answer: null
- question: Hat die Solaranlage einen Batteriespeicher?
  listing_id: MS-4108
  answer: null
- question: Wie hoch ist die Grundsteuer?
  listing_id: MS-4108
  answer: null
- question: Dürfen wir ein Firmenschild an der Fassade anbringen?
  listing_id: MS-4109
  answer: null
- question: How fast is the internet connection?
  listing_id: MS-4109
  answer: null
- question: Has the river ever flooded the property?
  listing_id: MS-4110
  answer: null
- question: Gibt es eine Spülmaschine?
  listing_id: MS-4110
  answer: null
- question: Which school catchment is it in?
  listing_id: NW-5201
  answer: null
- question: Is there a downstairs toilet?
  listing_id: NW-5201
  answer: null
- question: Wann wurde die Küche renoviert?
  listing_id: NW-5201
  answer: null
- question: Which council tax band is it?
  listing_id: NW-5202
  answer: null
- question: Is there a swimming pool for residents?
  listing_id: NW-5202
  answer: null
- question: How is the studio heated?
  listing_id: NW-5203
  answer: null
- question: Gibt es eine Waschmaschine?
  listing_id: NW-5203
  answer: null
- question: How deep is the pond?
  listing_id: NW-5204
  answer: null
- question: Is there a burglar alarm?
  listing_id: NW-5204
  answer: null
- question: How old is the boiler?
  listing_id: NW-5205
  answer: null
- question: Gibt es einen Autostellplatz?
  listing_id: NW-5205
  answer: null
- question: Does the building have an EWS1 cladding certificate?
  listing_id: NW-5206
  answer: null
- question: Why are the owners selling?
  listing_id: NW-5206
  answer: null
- question: Was kostet die Gebäudeversicherung?
  listing_id: NW-5207
  answer: null
- question: When was the house last rewired?
  listing_id: NW-5207
  answer: null
- question: What's the mobile signal like?
  listing_id: NW-5208
  answer: null
- question: Wann wurde der Schornstein zuletzt gefegt?
  listing_id: NW-5208
  answer: null
- question: Is cleaning included?
  listing_id: NW-5209
  answer: null
- question: Is there parking for clients?
  listing_id: NW-5209
  answer: null
- question: Wer wohnt in der Wohnung darüber?
  listing_id: NW-5210
  answer: null
- question: Has there been any damp?
  listing_id: NW-5210
  answer: null
- question: Do you refund train fares for viewings?
  answer: null
- question: Bieten Sie Besichtigungen auf Spanisch an?
  answer: null
- question: What minimum credit score do you require?
  answer: null
- question: Gibt es eine Warteliste für neue Wohnungen?
  answer: null
- question: What interest rate does the deposit earn?
  answer: null
- question: Kann ich die Kaution mit Kreditkarte zahlen?
  answer: null
- question: Können Sie eine Hundehaftpflichtversicherung empfehlen?
  answer: null
- question: Do you arrange mortgages?
  answer: null
- question: Was kostet eine Wertermittlung meines Hauses?
  answer: null
- question: What do you charge landlords for full management?
  answer: null
- question: Do you pay for a hotel during major repairs?
  answer: null
- question: In welchem Land stehen Ihre Server?
  answer: null
- question: Wie heißt Ihr Datenschutzbeauftragter?
  answer: null
- question: How many complaints did you get last year?
  answer: null
- question: Do you offer a removals service?
  answer: null
