- question: Does the balcony get the evening sun?
  listing_id: FR-4101
  answer: Balkon zeigt nach Westen
- question: Muss ich Treppen steigen oder gibt es einen Lift?
  listing_id: FR-4101
  answer: Einen Aufzug gibt es im Haus nicht
- question: Wo kann ich meine Wäsche waschen?
  listing_id: FR-4101
  answer: wird im Gemeinschaftskeller angeschlossen
- question: How far is the nearest tram stop?
  listing_id: FR-4102
  answer: hält 200 Meter entfernt
- question: Ist die Wohnung barrierefrei?
  listing_id: FR-4102
  answer: ohne Schwellen mit dem Rollstuhl erreichbar
- question: Kann ich mein Auto dort parken?
  listing_id: FR-4102
  answer: Autostellplatz gehört nicht zur Wohnung
- question: Can I bake in the kitchen?
  listing_id: FR-4103
  answer: aber keinen Backofen
- question: Können wir als Paar einziehen?
  listing_id: FR-4103
  answer: nur an eine Einzelperson
- question: Who has to trim the hedges?
  listing_id: FR-4104
  answer: Heckenschnitt übernehmen die Mieter selbst
- question: Haben es die Kinder weit zur Schule?
  listing_id: FR-4104
  answer: Grundschule liegt nur zwei Straßen weiter
- question: Can the bedrooms be cooled in summer?
  listing_id: FR-4105
  answer: Both bedrooms have air conditioning
- question: Gibt es eine Spülmaschine?
  listing_id: FR-4105
  answer: includes a dishwasher
- question: Kommt man auch nachts ins Büro?
  listing_id: FR-4106
  answer: rund um die Uhr per Chipkarte
- question: How many staff would fit?
  listing_id: FR-4106
  answer: Platz für etwa 16 Arbeitsplätze
- question: Is somebody living there at the moment?
  listing_id: FR-4107
  answer: zurzeit für 920 Euro kalt vermietet
- question: Muss ich die Garage extra bezahlen?
  listing_id: FR-4107
  answer: Einzelgarage ist im Kaufpreis enthalten
- question: Is it a listed building?
  listing_id: FR-4108
  answer: Vorderhaus steht unter Denkmalschutz
- question: Wie alt ist der Heizkessel?
  listing_id: FR-4108
  answer: Ölheizung stammt aus dem Jahr 1998
- question: Wer räumt den Schnee?
  listing_id: FR-4109
  answer: Winterdienst erledigt ein Hausmeister
- question: When was the bathroom redone?
  listing_id: FR-4109
  answer: Duschbad wurde 2022 komplett saniert
- question: When will the building be finished?
  listing_id: FR-4110
  answer: Completion is expected in autumn 2027
- question: Darf man den Bodenbelag selbst aussuchen?
  listing_id: FR-4110
  answer: choose the tiles and flooring
- question: Can we have a real fire?
  listing_id: CB-5201
  answer: a working wood-burning stove
- question: Ist das Haus möbliert?
  listing_id: CB-5201
  answer: house is let unfurnished
- question: How long to get to the trains on foot?
  listing_id: CB-5201
  answer: station is a twelve-minute walk away
- question: Anywhere to keep my canoe?
  listing_id: CB-5202
  answer: store a kayak in the undercroft
- question: Was kostet die Energie ungefähr?
  listing_id: CB-5202
  answer: estimated at £115 a month
- question: Will I hear the trains?
  listing_id: CB-5203
  answer: triple glazed against railway noise
- question: Nimmt jemand Pakete für mich an?
  listing_id: CB-5203
  answer: concierge accepts parcels on weekdays
- question: Who mows the lawn?
  listing_id: CB-5204
  answer: A gardener visits fortnightly
- question: Geht das Haus auch als WG?
  listing_id: CB-5204
  answer: not available to groups of sharers
- question: Could we run a wet lab in there?
  listing_id: CB-5205
  answer: Laboratory use is not permitted
- question: When is the first chance to exit the lease?
  listing_id: CB-5205
  answer: break option applies after 24 months
- question: Wachsen im Garten Obstbäume?
  listing_id: CB-5206
  answer: two mature pear trees
- question: Is there off-street parking?
  listing_id: CB-5206
  answer: driveway takes two cars
- question: How long does the lease still run?
  listing_id: CB-5207
  answer: leasehold with 243 years remaining
- question: Where would my bike go?
  listing_id: CB-5207
  answer: Two secure cycle spaces
- question: Is the garden just for me?
  listing_id: CB-5208
  answer: wird mit den Nachbarn geteilt
- question: Kann mein Kater allein raus und rein?
  listing_id: CB-5208
  answer: ist eine Katzenklappe eingebaut
- question: Is there much through traffic?
  listing_id: CB-5209
  answer: at the end of a cul-de-sac
- question: Ist ein Anbau genehmigt?
  listing_id: CB-5209
  answer: Planning permission for a rear extension
- question: Is the cooker gas or electric?
  listing_id: CB-5210
  answer: kitchen has a gas hob
- question: Wie weit ist es zum Einkaufen?
  listing_id: CB-5210
  answer: shops is 300 metres away
- question: How much time should I allow for a viewing?
  answer: lasts about 25 minutes
- question: Muss ich zur Besichtigung einen Ausweis mitnehmen?
  answer: bring photo identification to the appointment
- question: I live overseas, can I see a place remotely?
  answer: can have a live video tour
- question: Bis wann kann ich einen Termin absagen?
  answer: at least 12 hours before
- question: Do students need someone to back them financially?
  answer: without a regular income need a guarantor
- question: How soon do applicants hear back?
  answer: decision within 4 working days
- question: Can I spread the deposit over several payments in Freiburg?
  answer: in drei monatlichen Raten
- question: Wo wird meine Kaution aufbewahrt?
  answer: auf einem getrennten Treuhandkonto
- question: Wann bekomme ich die Mietsicherheit wieder?
  answer: innerhalb von 45 Tagen
- question: Was kostet ein Ersatzschlüssel?
  answer: replacement key costs 35 euros
- question: Who pays the agent on a Cambridge sale?
  answer: the seller pays our whole commission
- question: Are guide dogs OK?
  answer: assistance dogs are accepted
- question: Was tun, wenn am Sonntag die Heizung ausfällt?
  answer: Notdienst rund um die Uhr erreichbar
- question: How often are smoke alarms tested?
  answer: Rauchmelder werden einmal jährlich
- question: Wie lange bleiben meine Papiere nach einer Absage gespeichert?
  answer: löschen wir nach 90 Tagen
- question: Do you sell my details to marketers?
  answer: verkaufen keine Daten an Werbetreibende
- question: Where can I go if your answer to my complaint isn't good enough?
  answer: refer the matter to an independent ombudsman
- question: Wie groß ist der Balkon?
  listing_id: FR-4101
  answer: null
- question: Are the windows double glazed?
  listing_id: FR-4101
  answer: null
- question: Womit wird geheizt?
  listing_id: FR-4101
  answer: null
- question: Hat die Terrasse eine Markise?
  listing_id: FR-4102
  answer: null
- question: How often does the tram run?
  listing_id: FR-4102
  answer: null
- question: Wie breit ist das Bett?
  listing_id: FR-4103
  answer: null
- question: What does one wash cost in the coin machines?
  listing_id: FR-4103
  answer: null
- question: Wie hoch sind die Heizkosten?
  listing_id: FR-4104
  answer: null
- question: Is there a charger in the carport?
  listing_id: FR-4104
  answer: null
- question: Gibt es einen Kindergarten in der Nähe?
  listing_id: FR-4104
  answer: null
- question: What brand is the dishwasher?
  listing_id: FR-4105
  answer: null
- question: Darf man auf der Dachterrasse grillen?
  listing_id: FR-4105
  answer: null
- question: Wie schnell ist der Internetanschluss?
  listing_id: FR-4106
  answer: null
- question: Is office cleaning included?
  listing_id: FR-4106
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: FR-4107
  answer: null
- question: How old is the current tenant?
  listing_id: FR-4107
  answer: null
- question: Wie viel Öl verbraucht das Haus im Jahr?
  listing_id: FR-4108
  answer: null
- question: Has the roof been replaced?
  listing_id: FR-4108
  answer: null
- question: Darf man im See baden?
  listing_id: FR-4109
  answer: null
- question: Which way do the windows face?
  listing_id: FR-4109
  answer: null
- question: Who is the developer?
  listing_id: FR-4110
  answer: null
- question: Wie hoch wird das Hausgeld?
  listing_id: FR-4110
  answer: null
- question: When was the chimney last swept?
  listing_id: CB-5201
  answer: null
- question: Which council tax band is it?
  listing_id: CB-5201
  answer: null
- question: Wie alt ist das Dach?
  listing_id: CB-5201
  answer: null
- question: Has the river ever flooded the building?
  listing_id: CB-5202
  answer: null
- question: Wie groß ist der Balkon?
  listing_id: CB-5202
  answer: null
- question: What speed is the broadband?
  listing_id: CB-5203
  answer: null
- question: Wann hat das Fitnessstudio geöffnet?
  listing_id: CB-5203
  answer: null
- question: How much do the solar panels earn per year?
  listing_id: CB-5204
  answer: null
- question: Gibt es eine Alarmanlage?
  listing_id: CB-5204
  answer: null
- question: How much are the business rates?
  listing_id: CB-5205
  answer: null
- question: Gibt es eine Kantine?
  listing_id: CB-5205
  answer: null
- question: Why are the owners selling?
  listing_id: CB-5206
  answer: null
- question: Has there been any subsidence?
  listing_id: CB-5206
  answer: null
- question: Does the building have a cladding certificate?
  listing_id: CB-5207
  answer: null
- question: Wie lange hat der Supermarkt offen?
  listing_id: CB-5207
  answer: null
- question: How much is the bus fare?
  listing_id: CB-5208
  answer: null
- question: Wer sind die Nachbarn?
  listing_id: CB-5208
  answer: null
- question: Is there any asbestos?
  listing_id: CB-5209
  answer: null
- question: Was würde der Anbau kosten?
  listing_id: CB-5209
  answer: null
- question: What colour are the carpets?
  listing_id: CB-5210
  answer: null
- question: Gibt es eine Badewanne?
  listing_id: CB-5210
  answer: null
- question: Do you pay travel expenses for getting to a viewing?
  answer: null
- question: Can you recommend a removals firm?
  answer: null
- question: Do you offer mortgage advice?
  answer: null
- question: Can I pay my rent by credit card?
  answer: null
- question: Is there a reward for referring a friend?
  answer: null
- question: What minimum SCHUFA score do you require?
  answer: null
- question: Do you sell contents insurance?
  answer: null
- question: How much do you charge landlords for property management?
  answer: null
- question: Do you manage holiday lets?
  answer: null
- question: Welchen Zinssatz bringt das Kautionskonto?
  answer: null
- question: Darf ich meine Wohnung untervermieten?
  answer: null
- question: Muss ich beim Auszug streichen?
  answer: null
- question: In welchem Land stehen Ihre Server?
  answer: null
- question: Bieten Sie Praktikumsplätze an?
  answer: null
- question: Was kostet eine Wertermittlung für mein Haus?
  answer: null
- question: Wie hoch ist die Hundesteuer?
  answer: null
- question: Gibt es eine Warteliste für neue Wohnungen?
  answer: null
