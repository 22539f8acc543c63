- question: How old is the building?
  listing_id: KW-2104
  answer: Gründerzeithaus aus dem Jahr 1904
- question: Gibt es einen Fahrstuhl?
  listing_id: KW-2104
  answer: Aufzug gibt es im Haus nicht
- question: Can I take a proper soak in the bathroom?
  listing_id: KW-2104
  answer: Das Bad hat eine Wanne
- question: Wo kann ich meine Wäsche waschen?
  listing_id: KW-2117
  answer: Waschmaschine und Trockner stehen zur gemeinsamen Nutzung
- question: What furniture comes with it?
  listing_id: KW-2117
  answer: mit Bett, Schreibtisch und Kleiderschrank
- question: Wie weit ist es zur Uni?
  listing_id: KW-2117
  answer: mit dem Rad 8 Minuten
- question: Kann ich dort mein E-Auto laden?
  listing_id: KW-2133
  answer: garage has an 11 kW wallbox
- question: Who has to cut the grass?
  listing_id: KW-2133
  answer: Tenants mow the lawn
- question: Is there much through traffic on the road?
  listing_id: KW-2133
  answer: at the end of a cul-de-sac
- question: Kommt man ohne Schwelle in die Dusche?
  listing_id: KW-2148
  answer: bodengleiche Dusche mit Haltegriffen
- question: Will there be a tenant in it when I buy?
  listing_id: KW-2148
  answer: wird unvermietet übergeben
- question: Can we get in at night?
  listing_id: KW-2162
  answer: enter around the clock with a key fob
- question: Wie viele Arbeitsplätze passen hinein?
  listing_id: KW-2162
  answer: suits up to 22 desks
- question: Ist eine Spülmaschine dabei?
  listing_id: KW-2175
  answer: Einbauküche samt Geschirrspüler
- question: How many households share the building?
  listing_id: KW-2175
  answer: Haus mit sechs Parteien
- question: Wie weit ist die nächste Haltestelle?
  listing_id: KW-2175
  answer: Stadtbahn hält in 280 Metern Entfernung
- question: What state is the heating in?
  listing_id: KW-2189
  answer: Ölheizung ist alt und sollte bald ersetzt
- question: Wie viele Fahrzeuge kann man unterstellen?
  listing_id: KW-2189
  answer: Platz für zwei Autos
- question: Is there room for a cargo bike?
  listing_id: KW-3206
  answer: auch Platz für Lastenräder
- question: Welcher Bodenbelag ist verlegt?
  listing_id: KW-3206
  answer: liegt geöltes Eichenparkett
- question: Is it noisy inside?
  listing_id: KW-3219
  answer: bells and the morning market can be heard
- question: Gibt es eine Badewanne?
  listing_id: KW-3219
  answer: a shower but no bathtub
- question: Has the house been rewired?
  listing_id: KW-3234
  answer: Elektrik wurde 2014 vollständig erneuert
- question: Ist das Gebäude ein Baudenkmal?
  listing_id: KW-3234
  answer: steht unter Denkmalschutz
- question: Ist die Wohnung WG-geeignet?
  listing_id: KW-3247
  answer: Flat shares of up to three adults
- question: Where would the pushchair go?
  listing_id: KW-3247
  answer: Prams can be left in the entrance hall
- question: How fast is the broadband?
  listing_id: KW-3247
  answer: up to 600 Mbit/s
- question: Stehen größere Arbeiten am Haus an?
  listing_id: KW-3258
  answer: Fassadensanierung ist für 2028 geplant
- question: Who lives there at the moment?
  listing_id: KW-3258
  answer: an eine Doktorandin vermietet
- question: Darf ich dort ein Café eröffnen?
  listing_id: KW-3271
  answer: gastronomische Nutzung ist ausgeschlossen
- question: Wo parken meine Patienten?
  listing_id: KW-3271
  answer: vier Kundenparkplätze bereit
- question: Do I pay to work out in the building?
  listing_id: KW-4305
  answer: gym at no extra charge
- question: Wie wird geheizt?
  listing_id: KW-4305
  answer: by electric panel radiators
- question: Would I own the land as well?
  listing_id: KW-4318
  answer: sold freehold with no onward chain
- question: Where do I leave the car?
  listing_id: KW-4318
  answer: on the street with a resident permit
- question: Can my cat get out by herself?
  listing_id: KW-4326
  answer: already has a cat flap
- question: Was kostet das Wasser ungefähr?
  listing_id: KW-4326
  answer: estimated at 38 pounds a month
- question: Is wifi part of the rent?
  listing_id: KW-4339
  answer: Broadband is included
- question: How many of us can live there?
  listing_id: KW-4339
  answer: licensed for five unrelated occupants
- question: Could I put it on Airbnb?
  listing_id: KW-4352
  answer: Kurzzeitvermietung an Feriengäste ist nicht gestattet
- question: Has the cladding been dealt with?
  listing_id: KW-4352
  answer: Fassadenverkleidung wurde 2023 ausgetauscht
- question: Can we store boxes in the attic?
  listing_id: KW-4367
  answer: keeps the loft locked for storage
- question: Ist der Wintergarten beheizt?
  listing_id: KW-4367
  answer: The conservatory is unheated
- question: Could a wheelchair user get up to the studio?
  listing_id: KW-4380
  answer: Access is by stairs only
- question: Do we get the kitchen to ourselves?
  listing_id: KW-4380
  answer: shared with an architecture practice
- question: Do you show places on a Sunday?
  answer: no viewings on Sundays
- question: Bis wann muss ich einen Termin absagen?
  answer: at least 12 hours before the appointment
- question: I live abroad, can I see a place remotely?
  answer: can have a live video tour
- question: I'm a freelancer, how do I prove my income?
  answer: send their latest tax assessment
- question: Wo muss mein Bürge wohnen?
  answer: must live in the EU or the UK
- question: Kann ich die Kaution bar bezahlen?
  answer: bank transfer only, never cash
- question: Will you dock my deposit for ordinary scuffs?
  answer: wear and tear is never deducted
- question: Was kostet ein Ersatzschlüssel?
  answer: replacement key costs 35 euros
- question: What's your fee for renting an office?
  answer: one-off fee of 1.5 monthly rents
- question: Sind Blindenhunde erlaubt?
  answer: assistance dogs are accepted in every property
- question: How do I report something broken?
  answer: mit einem Foto über das Mieterportal
- question: Wer zahlt die Wartung der Rauchmelder?
  answer: auf Kosten des Vermieters geprüft
- question: Do you sell my details to marketers?
  answer: verkaufen keine Daten an Werbetreibende
- question: Wer bekommt meine Bewerbung zu sehen?
  answer: erhält nur der jeweilige Vermieter
- question: Who can I go to in Cardiff if you don't resolve my complaint?
  answer: take the matter to The Property Ombudsman
- question: Wie groß ist der Balkon?
  listing_id: KW-2104
  answer: null
- question: When was the bathroom last renovated?
  listing_id: KW-2104
  answer: null
- question: Sind die Fenster dreifach verglast?
  listing_id: KW-2104
  answer: null
- question: Was kostet eine Ladung im Trockner?
  listing_id: KW-2117
  answer: null
- question: What time does the bakery open?
  listing_id: KW-2117
  answer: null
- question: Wie schnell ist das Internet?
  listing_id: KW-2117
  answer: null
- question: How far is the nearest secondary school?
  listing_id: KW-2133
  answer: null
- question: Are there solar panels on the roof?
  listing_id: KW-2133
  answer: null
- question: Wie hoch sind die Stromkosten der Wärmepumpe?
  listing_id: KW-2133
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: KW-2148
  answer: null
- question: How wide are the internal doors?
  listing_id: KW-2148
  answer: null
- question: How much does a courtyard parking space cost?
  listing_id: KW-2162
  answer: null
- question: Gibt es Duschen für Mitarbeiter?
  listing_id: KW-2162
  answer: null
- question: Darf man auf der Terrasse grillen?
  listing_id: KW-2175
  answer: null
- question: What brand is the dishwasher?
  listing_id: KW-2175
  answer: null
- question: Wie hoch sind die Heizkosten?
  listing_id: KW-2175
  answer: null
- question: Ist im Haus Asbest verbaut?
  listing_id: KW-2189
  answer: null
- question: How many litres does the oil tank hold?
  listing_id: KW-2189
  answer: null
- question: Wie groß ist die Dachterrasse?
  listing_id: KW-3206
  answer: null
- question: Is there a nursery nearby?
  listing_id: KW-3206
  answer: null
- question: How hot does it get in summer?
  listing_id: KW-3219
  answer: null
- question: Gehört ein Kellerabteil dazu?
  listing_id: KW-3219
  answer: null
- question: Wann wurde das Dach zuletzt erneuert?
  listing_id: KW-3234
  answer: null
- question: Why are the owners selling?
  listing_id: KW-3234
  answer: null
- question: Is smoking allowed on the balconies?
  listing_id: KW-3247
  answer: null
- question: Wie hoch sind die Decken?
  listing_id: KW-3247
  answer: null
- question: Which tram line stops there?
  listing_id: KW-3247
  answer: null
- question: Was wird die Fassadensanierung kosten?
  listing_id: KW-3258
  answer: null
- question: Which direction do the windows face?
  listing_id: KW-3258
  answer: null
- question: Sind die Räume klimatisiert?
  listing_id: KW-3271
  answer: null
- question: Warum ist die Physiotherapiepraxis ausgezogen?
  listing_id: KW-3271
  answer: null
- question: Is there a swimming pool for residents?
  listing_id: KW-4305
  answer: null
- question: Kann man am Stellplatz ein E-Auto laden?
  listing_id: KW-4305
  answer: null
- question: What does the resident permit cost?
  listing_id: KW-4318
  answer: null
- question: Is there any Japanese knotweed in the garden?
  listing_id: KW-4318
  answer: null
- question: Which council tax band is it?
  listing_id: KW-4326
  answer: null
- question: Wer wohnt in der Wohnung darüber?
  listing_id: KW-4326
  answer: null
- question: How much is a typical gas bill?
  listing_id: KW-4339
  answer: null
- question: Is there a tumble dryer?
  listing_id: KW-4339
  answer: null
- question: How much is the ground rent?
  listing_id: KW-4352
  answer: null
- question: Darf ich einen Whirlpool auf die Dachterrasse stellen?
  listing_id: KW-4352
  answer: null
- question: How steep is the ramp?
  listing_id: KW-4367
  answer: null
- question: Wie weit ist der nächste Hausarzt?
  listing_id: KW-4367
  answer: null
- question: How much are the business rates?
  listing_id: KW-4380
  answer: null
- question: Is there a burglar alarm?
  listing_id: KW-4380
  answer: null
- question: Can I bring my children to a viewing?
  answer: null
- question: Erstatten Sie die Fahrtkosten zur Besichtigung?
  answer: null
- question: What's the minimum salary a guarantor needs?
  answer: null
- question: Bieten Sie Baufinanzierungen an?
  answer: null
- question: What interest rate does my deposit earn?
  answer: null
- question: Wie hoch sind die Notarkosten beim Kauf?
  answer: null
- question: What percentage do sellers pay you in Cardiff?
  answer: null
- question: Do you sell pet insurance?
  answer: null
- question: Darf ich meine Wohnung untervermieten?
  answer: null
- question: Can you recommend a removals firm?
  answer: null
- question: In welchem Land stehen Ihre Server?
  answer: null
- question: How many complaints did you get last year?
  answer: null
- question: Do any of your staff speak Welsh?
  answer: null
- question: Darf ich die Wände farbig streichen?
  answer: null
- question: Which day of the month is rent due?
  answer: null
