- question: Scheint abends die Sonne auf den Balkon, wohin geht er?
  listing_id: RG-4101
  answer: Balkon zeigt nach Westen
- question: Where can I keep my bike safe?
  listing_id: RG-4101
  answer: in einem abschließbaren Gewölbe
- question: Is there an elevator?
  listing_id: RG-4101
  answer: Einen Aufzug gibt es im Haus nicht
- question: Wie schnell ist das Internet?
  listing_id: RG-4102
  answer: Glasfaseranschluss mit 250 Mbit/s
- question: What's the shortest I can stay?
  listing_id: RG-4102
  answer: Mindestmietdauer beträgt 9 Monate
- question: Wie weit haben es die Kinder zur Schule?
  listing_id: RG-4103
  answer: Grundschule ist 350 Meter entfernt
- question: Muss ich meine eigene Küche mitbringen?
  listing_id: RG-4103
  answer: Eine Einbauküche ist nicht vorhanden
- question: Is the garden fenced in?
  listing_id: RG-4103
  answer: 85 Quadratmeter und ist eingezäunt
- question: How old is the place?
  listing_id: RG-4104
  answer: was completed in 2021
- question: Gibt es eine Spülmaschine?
  listing_id: RG-4104
  answer: induction hob and a dishwasher
- question: Wer putzt das Stiegenhaus?
  listing_id: RG-4105
  answer: Treppenhausreinigung übernehmen die Mieter
- question: How many households live in the building?
  listing_id: RG-4105
  answer: Haus mit sechs Parteien
- question: Kommen wir auch nachts ins Büro?
  listing_id: RG-4106
  answer: per Chipkarte rund um die Uhr
- question: Wie viele Leute passen ins Besprechungszimmer?
  listing_id: RG-4106
  answer: finden 14 Personen Platz
- question: Erzeugt das Haus eigenen Strom?
  listing_id: RG-4107
  answer: Photovoltaikanlage leistet 8,4 kWp
- question: Does it have a basement?
  listing_id: RG-4107
  answer: Das Haus ist voll unterkellert
- question: Wohnt da gerade jemand drin?
  listing_id: RG-4108
  answer: seit 2018 an eine Lehrerin vermietet
- question: Is the building heritage protected?
  listing_id: RG-4108
  answer: Gebäude steht unter Denkmalschutz
- question: Was für ein Boden ist verlegt?
  listing_id: RG-4109
  answer: liegt geöltes Buchenparkett
- question: Wo kann ich Lebensmittel einkaufen?
  listing_id: RG-4109
  answer: Supermarkt liegt 180 Meter entfernt
- question: Is parking part of the price?
  listing_id: RG-4110
  answer: garage space is sold separately
- question: Wo kann Besuch übernachten?
  listing_id: RG-4110
  answer: Residents share a guest room
- question: Who takes in my deliveries when I'm out?
  listing_id: SH-7201
  answer: concierge accepts parcels until 7pm
- question: What was the building used for before?
  listing_id: SH-7201
  answer: a former cutlery works
- question: Was kostet ein Stellplatz?
  listing_id: SH-7201
  answer: an extra £55 per month
- question: Can we light a fire?
  listing_id: SH-7202
  answer: the fireplace is decorative only
- question: Where do I leave the car?
  listing_id: SH-7202
  answer: Street parking needs a resident permit
- question: Ist das Haus möbliert?
  listing_id: SH-7202
  answer: let unfurnished apart from a fridge freezer
- question: Could my girlfriend live there with me?
  listing_id: SH-7203
  answer: for single occupancy only
- question: Is there a limit on how much power I use?
  listing_id: SH-7203
  answer: yearly cap of 2,100 kWh
- question: Who mows the lawn?
  listing_id: SH-7204
  answer: A gardener comes every fortnight
- question: Do I have a separate entrance?
  listing_id: SH-7204
  answer: has its own front door
- question: Are any of the trees protected?
  listing_id: SH-7205
  answer: has a tree preservation order
- question: Kann ich ein E-Auto laden?
  listing_id: SH-7205
  answer: a 7 kW car charger
- question: Could I put it on Airbnb?
  listing_id: SH-7206
  answer: Short holiday lets are prohibited
- question: Anywhere to work out in the block?
  listing_id: SH-7206
  answer: use of a gym
- question: Has the cladding been sorted?
  listing_id: SH-7206
  answer: cladding was replaced in 2022
- question: Can staff wash after biking in?
  listing_id: SH-7207
  answer: two showers and a drying cupboard
- question: Are rates included?
  listing_id: SH-7207
  answer: Business rates are paid separately
- question: Does the football affect the road?
  listing_id: SH-7208
  answer: wegen des Stadions zeitweise gesperrt
- question: Muss ich eine Waschmaschine kaufen?
  listing_id: SH-7208
  answer: Waschmaschine und Trockner bleiben im Haus
- question: Could we build out at the back?
  listing_id: SH-7209
  answer: Planning permission for a rear extension
- question: Wie alt ist das Dach?
  listing_id: SH-7209
  answer: slate roof was renewed in 2011
- question: Can I have a cigarette on the balcony?
  listing_id: SH-7210
  answer: Smoking is not permitted indoors
- question: Is there built-in storage for clothes?
  listing_id: SH-7210
  answer: doubles with fitted wardrobes
- question: Do I need to take anything along to a viewing?
  answer: Please bring photo identification
- question: Bis wann kann ich einen Besichtigungstermin absagen?
  answer: at least 4 hours before
- question: How much must I earn to rent in Sheffield?
  answer: 30 times the monthly rent
- question: How long do the checks on Sheffield applicants take?
  answer: Referencing normally takes 5 working days
- question: Ich studiere in Regensburg und verdiene nichts, was brauche ich?
  answer: legen eine Elternbürgschaft vor
- question: How soon do owners in Regensburg decide on an application?
  answer: innerhalb von 10 Werktagen
- question: How long does a holding deposit keep a place for me?
  answer: reserves a home for 15 days
- question: Wo liegt meine Kaution in Regensburg?
  answer: in a separate trust account
- question: Zahlen Mieter eine Maklergebühr?
  answer: Tenants pay no commission
- question: When does a Regensburg buyer have to pay you?
  answer: 14 days after the notary appointment
- question: Muss mein Hund versichert sein?
  answer: Nachweis einer Haftpflichtversicherung
- question: Do I have to ask before getting a hamster?
  answer: Hamster und Zierfische brauchen keine Erlaubnis
- question: Who do I ring if a pipe bursts?
  answer: call the emergency line
- question: Wer bekommt meine Bewerbung zu sehen?
  answer: nur der Eigentümer des jeweiligen Objekts
- question: Do you sell my details to advertisers?
  answer: verkaufen keine Daten an Werbefirmen
- question: Wie groß ist der Balkon?
  listing_id: RG-4101
  answer: null
- question: Wann wurde das Bad renoviert?
  listing_id: RG-4101
  answer: null
- question: Has the house ever been flooded?
  listing_id: RG-4101
  answer: null
- question: Wie breit ist das Bett?
  listing_id: RG-4102
  answer: null
- question: Is there a tumble dryer?
  listing_id: RG-4102
  answer: null
- question: Wie weit ist der nächste Kindergarten?
  listing_id: RG-4103
  answer: null
- question: Darf man im Garten grillen?
  listing_id: RG-4103
  answer: null
- question: What is the height limit in the underground car park?
  listing_id: RG-4103
  answer: null
- question: What brand is the dishwasher?
  listing_id: RG-4104
  answer: null
- question: Hat die Dachterrasse eine Markise?
  listing_id: RG-4104
  answer: null
- question: Wie hoch sind die Heizkosten?
  listing_id: RG-4105
  answer: null
- question: Is the cellar dry?
  listing_id: RG-4105
  answer: null
- question: Wie schnell ist die Internetleitung?
  listing_id: RG-4106
  answer: null
- question: Gibt es eine Kantine?
  listing_id: RG-4106
  answer: null
- question: Wie viele Liter fasst die Zisterne?
  listing_id: RG-4107
  answer: null
- question: How much is the yearly property tax?
  listing_id: RG-4107
  answer: null
- question: Wie viel Miete zahlt die Mieterin?
  listing_id: RG-4108
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: RG-4108
  answer: null
- question: Gibt es eine Klimaanlage?
  listing_id: RG-4109
  answer: null
- question: Wie lange hat der Supermarkt offen?
  listing_id: RG-4109
  answer: null
- question: How much is the guest room per night?
  listing_id: RG-4110
  answer: null
- question: Wann wurde das Haus gebaut?
  listing_id: RG-4110
  answer: null
- question: How often do the trams run?
  listing_id: SH-7201
  answer: null
- question: Is it noisy at weekends?
  listing_id: SH-7201
  answer: null
- question: Wie hoch sind die Decken?
  listing_id: SH-7201
  answer: null
- question: How much does the parking permit cost?
  listing_id: SH-7202
  answer: null
- question: Which council tax band is it in?
  listing_id: SH-7202
  answer: null
- question: Sind die Fenster doppelt verglast?
  listing_id: SH-7202
  answer: null
- question: How fast is the broadband?
  listing_id: SH-7203
  answer: null
- question: Is there somewhere to lock a bike?
  listing_id: SH-7203
  answer: null
- question: How big is the garden?
  listing_id: SH-7204
  answer: null
- question: Who lives upstairs?
  listing_id: SH-7204
  answer: null
- question: Which school catchment is it in?
  listing_id: SH-7205
  answer: null
- question: Warum verkaufen die Eigentümer?
  listing_id: SH-7205
  answer: null
- question: What are the gym's opening hours?
  listing_id: SH-7206
  answer: null
- question: Is there a swimming pool?
  listing_id: SH-7206
  answer: null
- question: Who is the freeholder?
  listing_id: SH-7206
  answer: null
- question: What weight can the goods lift carry?
  listing_id: SH-7207
  answer: null
- question: Can we put our sign on the building?
  listing_id: SH-7207
  answer: null
- question: Is the conservatory heated?
  listing_id: SH-7208
  answer: null
- question: Gibt es eine Alarmanlage?
  listing_id: SH-7208
  answer: null
- question: What would the rewiring cost?
  listing_id: SH-7209
  answer: null
- question: Wurde Asbest verbaut?
  listing_id: SH-7209
  answer: null
- question: What colour are the carpets?
  listing_id: SH-7210
  answer: null
- question: Does the garage have a power socket?
  listing_id: SH-7210
  answer: null
- question: Can I take photos during a viewing?
  answer: null
- question: Kann ein Dolmetscher für die Besichtigung gestellt werden?
  answer: null
- question: How much does a guarantor have to earn?
  answer: null
- question: Can you recommend a mortgage broker?
  answer: null
- question: Brauche ich einen Wohnberechtigungsschein?
  answer: null
- question: What interest rate does my deposit earn?
  answer: null
- question: Kann ich die Kaution mit Kreditkarte zahlen?
  answer: null
- question: Wie hoch sind die Notarkosten?
  answer: null
- question: What do you charge landlords for managing a property?
  answer: null
- question: Wie hoch ist die Hundesteuer in Regensburg?
  answer: null
- question: Do you offer a removals service?
  answer: null
- question: Which ombudsman scheme are you in?
  answer: null
- question: Wie heißt Ihr Datenschutzbeauftragter?
  answer: null
- question: In which country are your servers?
  answer: null
- question: How much notice do I give to end a tenancy?
  answer: null
