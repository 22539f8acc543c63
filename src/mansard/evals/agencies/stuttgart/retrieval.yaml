- question: Do I have to take the stairs?
  listing_id: NC-2101
  answer: Einen Aufzug gibt es im Haus nicht
- question: Wer putzt das Treppenhaus?
  listing_id: NC-2101
  answer: Die Kehrwoche übernehmen die Mietparteien
- question: Was für ein Boden ist verlegt?
  listing_id: NC-2101
  answer: abgeschliffenes Fischgrätparkett aus Eiche
- question: Where can I wash my clothes?
  listing_id: NC-2102
  answer: share a laundry room in the basement
- question: Darf man in der Wohnung rauchen?
  listing_id: NC-2102
  answer: Smoking is not permitted anywhere
- question: Can I charge an electric car?
  listing_id: NC-2103
  answer: eine Wallbox mit 11 kW
- question: Wie weit haben es die Kinder zur Schule?
  listing_id: NC-2103
  answer: Die Grundschule ist 350 Meter entfernt
- question: What does a parking spot cost?
  listing_id: NC-2104
  answer: bought for 35,000 euros each
- question: Wie hoch ist das Hausgeld?
  listing_id: NC-2104
  answer: service charge is currently 615 euros
- question: Wie viele Mitarbeiter bekommen wir dort unter?
  listing_id: NC-2105
  answer: Platz für etwa 18 Arbeitsplätze
- question: Can a wheelchair user get in?
  listing_id: NC-2105
  answer: vom Gehweg bis ins Büro stufenlos
- question: Was bringt die Wohnung an Mieteinnahmen?
  listing_id: NC-2106
  answer: jährliche Kaltmiete liegt bei 9.360 Euro
- question: Does the bathroom get daylight?
  listing_id: NC-2106
  answer: eine Wanne, aber kein Fenster
- question: Does the landlord live on site?
  listing_id: NC-2107
  answer: The owners live upstairs
- question: Which way does the patio face?
  listing_id: NC-2107
  answer: paved terrace faces east
- question: Wie hoch sind die Räume?
  listing_id: NC-3201
  answer: Decken sind 3,20 Meter hoch
- question: Where does the washing machine go?
  listing_id: NC-3201
  answer: Der Waschmaschinenanschluss befindet sich im Bad
- question: Ist die Wohnung WG-geeignet?
  listing_id: NC-3202
  answer: Student flat shares are expressly welcome
- question: Is there somewhere safe for my bike?
  listing_id: NC-3202
  answer: a lockable shed in the courtyard
- question: Is it a listed building?
  listing_id: NC-3203
  answer: steht unter Denkmalschutz
- question: Wie alt sind die Stromleitungen?
  listing_id: NC-3203
  answer: Elektrik wurde 2015 vollständig erneuert
- question: Muss ich selbst Schnee räumen?
  listing_id: NC-3204
  answer: Den Winterdienst erledigt ein Hausmeister
- question: Gibt es einen Arzt in der Nähe?
  listing_id: NC-3204
  answer: eine Hausarztpraxis befinden sich im Nachbargebäude
- question: Can we get in at night?
  listing_id: NC-3205
  answer: round-the-clock access with a key fob
- question: Could I run a café there?
  listing_id: NC-3205
  answer: Retail and catering uses are not permitted
- question: Ist das Haus unterkellert?
  listing_id: NC-3206
  answer: The house has no basement
- question: How much land comes with it?
  listing_id: NC-3206
  answer: a plot of 540 square metres
- question: Does it come with furniture?
  listing_id: NC-4301
  answer: let unfurnished apart from the white goods
- question: How old is the boiler?
  listing_id: NC-4301
  answer: combi boiler was installed in 2024
- question: Who pays for cleaning the close?
  listing_id: NC-4302
  answer: every fortnight at the landlord's expense
- question: Gibt es eine Badewanne?
  listing_id: NC-4302
  answer: an electric shower over the bath
- question: Any moisture problems?
  listing_id: NC-4303
  answer: Some damp has been noted
- question: What did the surveyor say it's worth?
  listing_id: NC-4303
  answer: values the property at 760,000 pounds
- question: Could I put it on Airbnb?
  listing_id: NC-4304
  answer: Short-term holiday lets are prohibited
- question: Gibt es einen Fitnessraum?
  listing_id: NC-4304
  answer: free use of a gym
- question: Can we store things in the attic?
  listing_id: NC-4305
  answer: The loft is kept locked
- question: Is there somewhere to work from home?
  listing_id: NC-4305
  answer: garden cabin serves as a home office
- question: Can we get out of the lease early?
  listing_id: NC-4306
  answer: a break option after year two
- question: Do we get our own loo?
  listing_id: NC-4306
  answer: Toilets and a tea point are shared
- question: Do I have to pay to park?
  listing_id: NC-4307
  answer: Parken an der Straße ist kostenlos
- question: Welche Möbel sind schon drin?
  listing_id: NC-4307
  answer: Sofa, Esstisch und zwei Betten
- question: How long does it take to be shown round?
  answer: A viewing takes about 25 minutes
- question: Kann man sonntags besichtigen?
  answer: no viewings on Sundays or public holidays
- question: How much notice to call off an appointment?
  answer: cancel at least 12 hours before
- question: Wie aktuell muss die Schufa sein?
  answer: darf höchstens 90 Tage alt sein
- question: I'm a freelancer in Stuttgart, how do I prove income?
  answer: die letzten zwei Steuerbescheide
- question: Wann höre ich nach meiner Bewerbung von Ihnen?
  answer: innerhalb von 5 Werktagen eine Rückmeldung
- question: Can my guarantor for Glasgow be based overseas?
  answer: a guarantor who lives in the UK
- question: What if the inventory has mistakes in it?
  answer: have 7 days to send corrections
- question: Kann ich die Kaution bar bezahlen?
  answer: by bank transfer only, never in cash
- question: When do I get my deposit back?
  answer: within 21 days of the final inspection
- question: Wann muss ich als Käufer die Courtage überweisen?
  answer: 14 Tage nach dem Notartermin fällig
- question: What's your commission on office lets?
  answer: zwei Monatsmieten zuzüglich Mehrwertsteuer
- question: Do I need to ask before getting a goldfish?
  answer: small caged animals need no permission
- question: Brauche ich für meinen Hund eine Haftpflicht?
  answer: must show proof of liability insurance
- question: Who do I ring if a pipe bursts at 3am?
  answer: emergency line printed on your handover sheet
- question: Was kostet ein Ersatzschlüssel?
  answer: A replacement key costs 45 euros
- question: How do I report a dripping tap?
  answer: reported through the tenant portal
- question: Do you sell my details to advertisers?
  answer: verkaufen sie nie an Werbetreibende
- question: Wie lange heben Sie meine Unterlagen nach einer Absage auf?
  answer: löschen wir nach 4 Monaten
- question: Wie groß ist der Balkon?
  listing_id: NC-2101
  answer: null
- question: Which brand is the dishwasher?
  listing_id: NC-2101
  answer: null
- question: Wann wurden die Fenster zuletzt getauscht?
  listing_id: NC-2101
  answer: null
- question: How wide is the bed?
  listing_id: NC-2102
  answer: null
- question: Gibt es eine Klimaanlage?
  listing_id: NC-2102
  answer: null
- question: Wie weit ist es zum nächsten Gymnasium?
  listing_id: NC-2103
  answer: null
- question: What are the annual heating costs?
  listing_id: NC-2103
  answer: null
- question: How high are the ceilings?
  listing_id: NC-2104
  answer: null
- question: Ist auf der Dachterrasse Grillen erlaubt?
  listing_id: NC-2104
  answer: null
- question: Wie schnell ist die Internetanbindung?
  listing_id: NC-2105
  answer: null
- question: Is there a canteen nearby?
  listing_id: NC-2105
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: NC-2106
  answer: null
- question: How old is the tenant?
  listing_id: NC-2106
  answer: null
- question: How many square metres is the terrace?
  listing_id: NC-2107
  answer: null
- question: Gibt es einen Kellerraum?
  listing_id: NC-2107
  answer: null
- question: Wie hoch sind die Nebenkosten?
  listing_id: NC-3201
  answer: null
- question: Is there a lift?
  listing_id: NC-3201
  answer: null
- question: How hot does it get in summer?
  listing_id: NC-3202
  answer: null
- question: Hat das Bad eine Wanne?
  listing_id: NC-3202
  answer: null
- question: Wann wurde das Dach zuletzt saniert?
  listing_id: NC-3203
  answer: null
- question: Has there ever been woodworm?
  listing_id: NC-3203
  answer: null
- question: In welche Himmelsrichtung zeigt die Loggia?
  listing_id: NC-3204
  answer: null
- question: Where is the nearest supermarket?
  listing_id: NC-3204
  answer: null
- question: How many desks are left by the previous tenant?
  listing_id: NC-3205
  answer: null
- question: Gibt es eine Alarmanlage?
  listing_id: NC-3205
  answer: null
- question: How many litres does the cistern hold?
  listing_id: NC-3206
  answer: null
- question: Wurde im Haus Asbest verbaut?
  listing_id: NC-3206
  answer: null
- question: How much is the parking permit per year?
  listing_id: NC-4301
  answer: null
- question: Which school catchment is it in?
  listing_id: NC-4301
  answer: null
- question: What council tax band is it?
  listing_id: NC-4302
  answer: null
- question: Gibt es einen Fahrradraum?
  listing_id: NC-4302
  answer: null
- question: When was the house last rewired?
  listing_id: NC-4303
  answer: null
- question: Warum verkaufen die Eigentümer?
  listing_id: NC-4303
  answer: null
- question: Does the cladding have an EWS1 certificate?
  listing_id: NC-4304
  answer: null
- question: Is there a swimming pool for residents?
  listing_id: NC-4304
  answer: null
- question: When was the chimney last swept?
  listing_id: NC-4305
  answer: null
- question: Wie groß ist der Garten in Quadratmetern?
  listing_id: NC-4305
  answer: null
- question: How much are the business rates?
  listing_id: NC-4306
  answer: null
- question: Who is the other tenant on the floor?
  listing_id: NC-4306
  answer: null
- question: Wie alt ist die Heizung?
  listing_id: NC-4307
  answer: null
- question: Is there a dishwasher?
  listing_id: NC-4307
  answer: null
- question: Do you offer a removals service?
  answer: null
- question: Vermitteln Sie auch Baufinanzierungen?
  answer: null
- question: Can I take photos during a viewing?
  answer: null
- question: Wie hoch ist die Grunderwerbsteuer?
  answer: null
- question: What interest rate does the deposit account pay?
  answer: null
- question: Akzeptieren Sie einen Wohnberechtigungsschein?
  answer: null
- question: What minimum salary do I need to rent in Glasgow?
  answer: null
- question: Was kostet der Notar?
  answer: null
- question: Which dog breeds are banned?
  answer: null
- question: Do you pay a reward for referring a friend?
  answer: null
- question: Wie heißt Ihr Datenschutzbeauftragter?
  answer: null
- question: Is there a penalty for paying rent late?
  answer: null
- question: Darf ich eine Satellitenschüssel anbringen?
  answer: null
- question: What do you charge landlords for property management?
  answer: null
- question: Is there customer parking at your Stuttgart branch?
  answer: null
- question: Bieten Sie Praktikumsplätze an?
  answer: null
- question: Can you recommend a contents insurer?
  answer: null
- question: Wie oft wird die Miete erhöht?
  answer: null
- question: Do any of your agents speak Polish?
  answer: null
