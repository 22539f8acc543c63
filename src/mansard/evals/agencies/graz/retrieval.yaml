- question: Which way does the covered balcony face?
  listing_id: QL-4101
  answer: Loggia zeigt nach Südwesten
- question: Muss ich die Einkäufe die Treppe hochtragen?
  listing_id: QL-4101
  answer: Einen Aufzug gibt es im Haus nicht
- question: Gibt es Stauraum außerhalb der Wohnung?
  listing_id: QL-4101
  answer: trockenes Kellerabteil mit 7 Quadratmetern
- question: What's the shortest time I can rent for?
  listing_id: QL-4102
  answer: Mindestmietdauer beträgt 18 Monate
- question: Wie sieht es mit schnellem Internet aus?
  listing_id: QL-4102
  answer: Glasfaseranschluss liegt bis in die Wohnung
- question: Wo kann ich mein Auto lassen?
  listing_id: QL-4102
  answer: Tiefgaragenstellplatz kann für 85 Euro
- question: Where do I do my laundry?
  listing_id: QL-4103
  answer: Coin-operated washing machines are in the basement
- question: Können wir zu zweit einziehen?
  listing_id: QL-4103
  answer: let to one person only
- question: Ist Strom inklusive?
  listing_id: QL-4103
  answer: Electricity is billed separately
- question: Where can we leave the pushchair?
  listing_id: QL-4104
  answer: Kinderwagen können in einem abschließbaren Raum
- question: Gibt es eine zweite Toilette?
  listing_id: QL-4104
  answer: ein separates Gäste-WC
- question: Wohnt da nach dem Kauf noch jemand drin?
  listing_id: QL-4105
  answer: leer und ohne Mieter übergeben
- question: Are any big one-off payments coming up for owners?
  listing_id: QL-4105
  answer: Sonderumlage von voraussichtlich 4.600 Euro
- question: Kann ich mein E-Auto laden?
  listing_id: QL-4106
  answer: mit einer Wallbox ausgestattet
- question: Any problems with damp?
  listing_id: QL-4106
  answer: Kellerwand zeigt sich leichte Feuchtigkeit
- question: Kommt man auch nachts ins Büro?
  listing_id: QL-4107
  answer: rund um die Uhr per Chipkarte
- question: How many staff would fit?
  listing_id: QL-4107
  answer: bis zu 16 Arbeitsplätze
- question: Eignet sich die Wohnung für zwei Mitbewohner?
  listing_id: QL-4201
  answer: getrennt begehbar und daher WG-tauglich
- question: Is public transport close?
  listing_id: QL-4201
  answer: Straßenbahnlinie 1 hält um die Ecke
- question: Wird es im Juli sehr heiß in der Wohnung?
  listing_id: QL-4202
  answer: Im Sommer sorgt eine Deckenkühlung
- question: How wide are the doorways?
  listing_id: QL-4202
  answer: Türen sind 90 Zentimeter breit
- question: Where would my bike go?
  listing_id: QL-4203
  answer: covered rack in the courtyard
- question: Wie alt sind die Fenster?
  listing_id: QL-4203
  answer: windows were replaced in 2020
- question: Darf ich die Wohnung über Airbnb anbieten?
  listing_id: QL-4204
  answer: Touristische Kurzzeitvermietung ist im Haus ausgeschlossen
- question: Is there any burglar protection?
  listing_id: QL-4204
  answer: Alarmanlage sichert Fenster und Eingang
- question: Could my father live there independently from us?
  listing_id: QL-4205
  answer: self-contained guest flat with its own entrance
- question: Gibt es eine Photovoltaikanlage?
  listing_id: QL-4205
  answer: Solar panels on the roof
- question: Kann man dort kochen?
  listing_id: QL-4206
  answer: Kochnische hat zwei Herdplatten
- question: How is the water heated?
  listing_id: QL-4206
  answer: Warmwasser liefert ein Elektroboiler
- question: How far to the nearest train?
  listing_id: QL-4301
  answer: Redland station is a four-minute walk
- question: Do I need to bring my own furniture?
  listing_id: QL-4301
  answer: let unfurnished apart from a fridge-freezer
- question: Darf man draußen grillen?
  listing_id: QL-4302
  answer: Barbecues are not permitted on the balcony
- question: Will I get a separate water bill?
  listing_id: QL-4302
  answer: Water is included in the rent
- question: Could four friends rent it together?
  listing_id: QL-4303
  answer: three or more unrelated sharers
- question: Can someone sleep in the attic?
  listing_id: QL-4303
  answer: cannot be used as a bedroom
- question: Steht das Haus unter Denkmalschutz?
  listing_id: QL-4304
  answer: Grade II listed townhouse
- question: Does the sale depend on the seller buying somewhere?
  listing_id: QL-4304
  answer: offered with no onward chain
- question: How old are the electrics?
  listing_id: QL-4305
  answer: fully rewired in 2015
- question: Is there an outbuilding I could work from?
  listing_id: QL-4305
  answer: insulated garden studio has power
- question: Can we get out of the lease early?
  listing_id: QL-4306
  answer: break option at month 18
- question: Kann man sich nach dem Radeln frisch machen?
  listing_id: QL-4306
  answer: Cyclists have two showers
- question: Is there a tub?
  listing_id: QL-4307
  answer: a shower but no bath
- question: Is anything going on downstairs early in the morning?
  listing_id: QL-4307
  answer: bakery takes deliveries from 5 am
- question: Do I need my passport when I come to look at a flat?
  answer: Please bring photo identification
- question: Kann man sonntags besichtigen?
  answer: no viewings on Sundays
- question: Can I see a place remotely?
  answer: we offer a live video tour
- question: Bis wann muss ich einen Termin absagen?
  answer: at least 12 hours before
- question: Can my dad in Canada guarantee my rent?
  answer: live in the EU or the UK
- question: Welche Nachweise brauchen Selbstständige?
  answer: two most recent tax assessments
- question: Where does my deposit sit while I rent in Graz?
  answer: held in a separate trust account
- question: Wann bekomme ich die Kaution zurück?
  answer: within 21 days of the final inspection
- question: Do renters pay an agent's fee?
  answer: zahlen bei uns keine Provision
- question: Was kostet ein nachgemachter Schlüssel, wenn meiner weg ist?
  answer: verlorenen Schlüssel berechnen wir 45 Euro
- question: Brauche ich für ein Meerschweinchen im Käfig eine Erlaubnis?
  answer: such as hamsters need no consent
- question: What if a pipe bursts at night?
  answer: Notdienst rund um die Uhr erreichbar
- question: Wie viele Schlüssel bekommt man beim Einzug?
  answer: zwei vollständige Schlüsselsätze
- question: Who else gets to read my application?
  answer: only with the owner of the property
- question: Wo werden meine Daten gespeichert?
  answer: servers are located in Frankfurt
- question: Where can I go if your answer to my complaint isn't good enough?
  answer: refer the matter to an independent ombudsman
- question: Wie teile ich Ihnen mit, dass etwas kaputt ist?
  answer: mit Foto über das Mieterportal
- question: Wie viele Quadratmeter hat die Loggia?
  listing_id: QL-4101
  answer: null
- question: Is there a dishwasher?
  listing_id: QL-4101
  answer: null
- question: Wann wurden die Fenster erneuert?
  listing_id: QL-4101
  answer: null
- question: Wie hoch sind die Nebenkosten?
  listing_id: QL-4102
  answer: null
- question: What's the height limit in the underground garage?
  listing_id: QL-4102
  answer: null
- question: Von welcher Marke ist der Geschirrspüler?
  listing_id: QL-4102
  answer: null
- question: How much does one wash cost?
  listing_id: QL-4103
  answer: null
- question: Wie schnell ist das Internet?
  listing_id: QL-4103
  answer: null
- question: Which direction does the window face?
  listing_id: QL-4103
  answer: null
- question: Wie weit ist der nächste Kindergarten?
  listing_id: QL-4104
  answer: null
- question: What kind of heating does it have?
  listing_id: QL-4104
  answer: null
- question: Darf man im Garten ein Trampolin aufstellen?
  listing_id: QL-4104
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: QL-4105
  answer: null
- question: How big is the roof terrace?
  listing_id: QL-4105
  answer: null
- question: Wie hoch ist die Grundsteuer?
  listing_id: QL-4106
  answer: null
- question: Has the house been checked for asbestos?
  listing_id: QL-4106
  answer: null
- question: Ist die Büroreinigung inbegriffen?
  listing_id: QL-4107
  answer: null
- question: Can we put our logo on the facade?
  listing_id: QL-4107
  answer: null
- question: Wie groß ist der Balkon?
  listing_id: QL-4201
  answer: null
- question: Is there a cellar compartment?
  listing_id: QL-4201
  answer: null
- question: Wie sind die Öffnungszeiten der Sauna?
  listing_id: QL-4202
  answer: null
- question: What are the monthly running costs?
  listing_id: QL-4202
  answer: null
- question: On which days is the market open?
  listing_id: QL-4203
  answer: null
- question: Wie hoch sind die Stromkosten?
  listing_id: QL-4203
  answer: null
- question: Who lives next door?
  listing_id: QL-4203
  answer: null
- question: Gibt es in der Garage eine Ladestation?
  listing_id: QL-4204
  answer: null
- question: What year was the building put up?
  listing_id: QL-4204
  answer: null
- question: How deep is the pool?
  listing_id: QL-4205
  answer: null
- question: Gibt es einen Batteriespeicher?
  listing_id: QL-4205
  answer: null
- question: Who clears the snow from the lane?
  listing_id: QL-4205
  answer: null
- question: Gibt es einen Waschmaschinenanschluss?
  listing_id: QL-4206
  answer: null
- question: How much was the last heating bill?
  listing_id: QL-4206
  answer: null
- question: What does the parking permit cost?
  listing_id: QL-4301
  answer: null
- question: Sind die Fenster doppelt verglast?
  listing_id: QL-4301
  answer: null
- question: Does the gym have a rowing machine?
  listing_id: QL-4302
  answer: null
- question: Has the cladding passed a fire safety check?
  listing_id: QL-4302
  answer: null
- question: Which council tax band is it?
  listing_id: QL-4303
  answer: null
- question: Wie groß ist der Garten?
  listing_id: QL-4303
  answer: null
- question: Who is the freeholder?
  listing_id: QL-4304
  answer: null
- question: Gibt es einen Stellplatz?
  listing_id: QL-4304
  answer: null
- question: Which school catchment is it in?
  listing_id: QL-4305
  answer: null
- question: How old is the boiler?
  listing_id: QL-4305
  answer: null
- question: How much are the business rates?
  listing_id: QL-4306
  answer: null
- question: Gibt es eine Klimaanlage?
  listing_id: QL-4306
  answer: null
- question: What colour are the carpets?
  listing_id: QL-4307
  answer: null
- question: Wo ist die nächste Bushaltestelle?
  listing_id: QL-4307
  answer: null
- question: Do you refund travel costs for viewings?
  answer: null
- question: Darf ich bei der Besichtigung fotografieren?
  answer: null
- question: What's the minimum salary to be accepted?
  answer: null
- question: Welchen Zinssatz bekomme ich auf die Kaution?
  answer: null
- question: Can you recommend a mortgage broker?
  answer: null
- question: Wie hoch ist die Provision für Verkäufer?
  answer: null
- question: Is there a monthly surcharge for dogs?
  answer: null
- question: Bieten Sie einen Umzugsservice an?
  answer: null
- question: Do tenants have to take out contents insurance?
  answer: null
- question: An welchem Tag im Monat ist die Miete fällig?
  answer: null
- question: What's the name of your privacy officer?
  answer: null
- question: Wie setze ich mein Passwort im Mieterportal zurück?
  answer: null
- question: Do you pay a reward for referring a friend?
  answer: null
- question: Wie hoch ist die Grunderwerbsteuer in Sachsen?
  answer: null
