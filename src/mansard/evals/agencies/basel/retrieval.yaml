- question: Which way does the loggia face?
  listing_id: TM-4101
  answer: zeigt nach Westen in den Hof
- question: Was wurde am Fußboden gemacht?
  listing_id: TM-4101
  answer: Pitchpine-Dielen wurden 2023 abgeschliffen
- question: Kann man dort baden oder nur duschen?
  listing_id: TM-4101
  answer: Das Bad hat eine Badewanne
- question: What was the building used for originally?
  listing_id: TM-4102
  answer: a converted coffee warehouse
- question: Gibt es Glasfaser?
  listing_id: TM-4102
  answer: Fibre broadband is connected
- question: Where can I leave my car?
  listing_id: TM-4102
  answer: underground parking space can be rented
- question: Wo wasche ich meine Klamotten?
  listing_id: TM-4103
  answer: Münzwaschmaschinen stehen im Keller
- question: Can I smoke indoors?
  listing_id: TM-4103
  answer: ist das Rauchen untersagt
- question: Wie alt ist die Heizanlage?
  listing_id: TM-4104
  answer: Gasheizung stammt aus dem Jahr 2006
- question: Is there a granny flat?
  listing_id: TM-4104
  answer: Einliegerwohnung mit eigenem Eingang
- question: Ist das Gebäude denkmalgeschützt?
  listing_id: TM-4104
  answer: Straßenfassade steht unter Denkmalschutz
- question: Kommen wir auch nachts ins Büro?
  listing_id: TM-4105
  answer: rund um die Uhr per Chipkarte
- question: Is the server room cooled?
  listing_id: TM-4105
  answer: Serverraum ist separat klimatisiert
- question: Could the dog get out of the garden?
  listing_id: TM-4106
  answer: The garden is fully fenced
- question: Wer muss den Rasen mähen?
  listing_id: TM-4106
  answer: Tenants are responsible for mowing
- question: When did the house go up?
  listing_id: TM-4106
  answer: was built in 2014
- question: Wohnt da zurzeit jemand drin?
  listing_id: TM-4107
  answer: seit 2019 unbefristet vermietet
- question: Wie viele Wohnungen hat das Gebäude?
  listing_id: TM-4107
  answer: Das Haus hat acht Parteien
- question: Wo kann ich mein Fahrrad abstellen?
  listing_id: TM-5201
  answer: Velos stehen in einem abschliessbaren Unterstand
- question: What kind of hob is there?
  listing_id: TM-5201
  answer: Induktionsherd und Steamer
- question: Do I need to bring sheets and plates?
  listing_id: TM-5202
  answer: comes with linen and crockery
- question: Was kostet die Endreinigung?
  listing_id: TM-5202
  answer: final cleaning costs 320 francs
- question: Which days can I do my washing?
  listing_id: TM-5202
  answer: on Tuesdays and Fridays
- question: Kostet die Garage extra?
  listing_id: TM-5203
  answer: Doppelgarage ist im Kaufpreis inbegriffen
- question: Wann wurde renoviert?
  listing_id: TM-5203
  answer: wurde 2020 umfassend saniert
- question: How late may I play my cello?
  listing_id: TM-5204
  answer: Music practice is allowed until 8 pm
- question: Wie viele Bäder gibt es?
  listing_id: TM-5204
  answer: There are two bathrooms
- question: Darf ich im Atelier auch leben?
  listing_id: TM-5205
  answer: Wohnen ist in den Räumen nicht gestattet
- question: Hat man die Dusche für sich allein?
  listing_id: TM-5205
  answer: mit zwei Nachbarateliers geteilt
- question: Wie weit ist es zum Zolli?
  listing_id: TM-5206
  answer: Zoo ist in sieben Minuten
- question: How much goes into the renewal fund?
  listing_id: TM-5206
  answer: jährlich 1800 Franken
- question: Does it come with furniture?
  listing_id: TM-6301
  answer: let unfurnished apart from white goods
- question: Is there double glazing?
  listing_id: TM-6301
  answer: sash windows are single glazed
- question: Somewhere to work from home?
  listing_id: TM-6301
  answer: set up as a study
- question: Who takes in deliveries while I'm out?
  listing_id: TM-6302
  answer: A concierge accepts parcels
- question: Wie lange braucht man zum Flughafen?
  listing_id: TM-6302
  answer: airport takes about 55 minutes
- question: How recent are the electrics?
  listing_id: TM-6303
  answer: was rewired in 2020
- question: Are the sellers leaving the oven?
  listing_id: TM-6303
  answer: range cooker is included in the sale
- question: Will my SUV fit in the garage?
  listing_id: TM-6304
  answer: too narrow for most modern cars
- question: Can we keep boxes in the attic?
  listing_id: TM-6304
  answer: The loft is locked
- question: Can a wheelchair user get in?
  listing_id: TM-6305
  answer: There is no step-free access
- question: How long is the term?
  listing_id: TM-6305
  answer: The lease runs five years
- question: Could we build on at the back?
  listing_id: TM-6306
  answer: Planning permission for a rear extension
- question: In welchem Zustand ist die Küche?
  listing_id: TM-6306
  answer: in need of modernisation
- question: Does it get crowded when Hearts play?
  listing_id: TM-6307
  answer: busy on football match days
- question: Do I need to take anything along to a viewing?
  answer: Please bring photo identification
- question: Kann man sonntags besichtigen?
  answer: no viewings on Sundays
- question: I live overseas, how can I see a flat?
  answer: can have a live video tour
- question: Brauche ich eine Schufa-Auskunft?
  answer: we also need a SCHUFA report
- question: How soon will I know if I got the flat?
  answer: within 4 working days
- question: Kann ich die Kaution bar bezahlen?
  answer: bank transfer only, never in cash
- question: When is my deposit paid back?
  answer: within 28 days of the final inspection
- question: Who pays the agent when buying in Basel?
  answer: the seller pays our commission
- question: Muss ich für einen Hamster um Erlaubnis fragen?
  answer: Hamster und Zierfische sind ohne Zustimmung erlaubt
- question: How do I report something broken?
  answer: melden Schäden über das Mieterportal
- question: Wer zahlt die Wartung der Rauchmelder?
  answer: auf Kosten des Vermieters geprüft
- question: Where is my information kept?
  answer: stored on servers in Frankfurt
- question: Verkaufen Sie meine Daten weiter?
  answer: never sell personal data
- question: Darf ich die Wohnung auf Airbnb anbieten?
  answer: Kurzzeitvermietung an Feriengäste ist ausgeschlossen
- question: Are meter readings recorded at move-in?
  answer: Zählerstände halten wir im Übergabeprotokoll fest
- question: Wie groß ist die Loggia?
  listing_id: TM-4101
  answer: null
- question: Is there a dishwasher?
  listing_id: TM-4101
  answer: null
- question: An welchen Tagen ist der Findorffmarkt?
  listing_id: TM-4101
  answer: null
- question: What's the maximum vehicle height in the underground car park?
  listing_id: TM-4102
  answer: null
- question: Wie alt ist die Wärmepumpe?
  listing_id: TM-4102
  answer: null
- question: Which company provides the broadband?
  listing_id: TM-4102
  answer: null
- question: Was kostet ein Waschgang?
  listing_id: TM-4103
  answer: null
- question: How wide is the bed?
  listing_id: TM-4103
  answer: null
- question: Ist der Keller trocken?
  listing_id: TM-4104
  answer: null
- question: Wie hoch ist die Grundsteuer?
  listing_id: TM-4104
  answer: null
- question: Why are the owners selling?
  listing_id: TM-4104
  answer: null
- question: Hat der Konferenzraum einen Beamer?
  listing_id: TM-4105
  answer: null
- question: Who are the other firms in the building?
  listing_id: TM-4105
  answer: null
- question: Does the primary school have places free?
  listing_id: TM-4106
  answer: null
- question: Wie groß ist der Garten?
  listing_id: TM-4106
  answer: null
- question: Has the street ever flooded?
  listing_id: TM-4106
  answer: null
- question: Wie viel Miete zahlt der jetzige Mieter?
  listing_id: TM-4107
  answer: null
- question: Ist eine Sonderumlage geplant?
  listing_id: TM-4107
  answer: null
- question: Darf man auf dem Balkon grillieren?
  listing_id: TM-5201
  answer: null
- question: What brand is the washing machine?
  listing_id: TM-5201
  answer: null
- question: How fast is the wifi?
  listing_id: TM-5202
  answer: null
- question: Gibt es einen Fernseher?
  listing_id: TM-5202
  answer: null
- question: How often does the tram run?
  listing_id: TM-5202
  answer: null
- question: Wie tief ist die Erdsonde?
  listing_id: TM-5203
  answer: null
- question: Has radon been measured?
  listing_id: TM-5203
  answer: null
- question: Is firewood supplied?
  listing_id: TM-5204
  answer: null
- question: Hat die Dachterrasse eine Markise?
  listing_id: TM-5204
  answer: null
- question: Welche Masse hat die Tür des Warenlifts?
  listing_id: TM-5205
  answer: null
- question: Wie hoch ist der Raum?
  listing_id: TM-5205
  answer: null
- question: Wie viel Geld liegt insgesamt im Erneuerungsfonds?
  listing_id: TM-5206
  answer: null
- question: Can an electric car be charged in the parking space?
  listing_id: TM-5206
  answer: null
- question: How much is a resident parking permit?
  listing_id: TM-6301
  answer: null
- question: Are the neighbours students?
  listing_id: TM-6301
  answer: null
- question: Wie hoch ist die monatliche Gasrechnung?
  listing_id: TM-6301
  answer: null
- question: What council tax band is it?
  listing_id: TM-6302
  answer: null
- question: Gibt es ein Fitnessstudio im Haus?
  listing_id: TM-6302
  answer: null
- question: Has a closing date been set?
  listing_id: TM-6303
  answer: null
- question: How old is the boiler?
  listing_id: TM-6303
  answer: null
- question: Does the outdoor shower have hot water?
  listing_id: TM-6304
  answer: null
- question: Which school catchment is it in?
  listing_id: TM-6304
  answer: null
- question: Can we put a sign on the facade?
  listing_id: TM-6305
  answer: null
- question: Is there air conditioning?
  listing_id: TM-6305
  answer: null
- question: What would the extension cost to build?
  listing_id: TM-6306
  answer: null
- question: Wann wurde das Dach zuletzt erneuert?
  listing_id: TM-6306
  answer: null
- question: Is there mould in the shower room?
  listing_id: TM-6307
  answer: null
- question: Can I bring my children to a viewing?
  answer: null
- question: Erstatten Sie die Fahrtkosten zur Besichtigung?
  answer: null
- question: How much must a guarantor earn?
  answer: null
- question: Gibt es eine Warteliste für Wohnungen?
  answer: null
- question: What interest rate does the deposit earn?
  answer: null
- question: Bei welcher Bank liegt das Kautionskonto?
  answer: null
- question: How much are notary fees when buying?
  answer: null
- question: Do you arrange mortgages?
  answer: null
- question: Wie hoch ist die Hundesteuer?
  answer: null
- question: Do I get a hotel paid for during repairs?
  answer: null
- question: Wie heißt Ihr Datenschutzbeauftragter?
  answer: null
- question: Does your website use cookies?
  answer: null
- question: Können Sie eine Umzugsfirma empfehlen?
  answer: null
- question: On which day of the month is rent due?
  answer: null
- question: Is there a reward for referring a friend?
  answer: null
