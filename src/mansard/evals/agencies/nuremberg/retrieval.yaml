- question: How old is the building?
  listing_id: NB-2101
  answer: Sandsteinhaus aus dem Jahr 1904
- question: Bekommt man auf dem Balkon Abendsonne?
  listing_id: NB-2101
  answer: Balkon zeigt nach Westen
- question: Is there an elevator?
  listing_id: NB-2101
  answer: Aufzug gibt es im Haus nicht
- question: Where would I do my laundry?
  listing_id: NB-2102
  answer: Shared washing machines in the basement
- question: Kann ich dort einen Kuchen backen?
  listing_id: NB-2102
  answer: two induction rings but no oven
- question: Do I pay extra for internet?
  listing_id: NB-2102
  answer: 250 Mbit/s is included in the rent
- question: Wer muss den Rasen mähen?
  listing_id: NB-2103
  answer: Gartenpflege übernehmen die Mieter selbst
- question: How far is the primary school?
  listing_id: NB-2103
  answer: Grundschule liegt 450 Meter entfernt
- question: Was kostet ein Stellplatz fürs Auto?
  listing_id: NB-2104
  answer: Tiefgaragenplatz kann für 28.000 Euro
- question: How is the place heated?
  listing_id: NB-2104
  answer: Erdwärmepumpe versorgt die Fußbodenheizung
- question: How many people could work there?
  listing_id: NB-2105
  answer: space for about 18 desks
- question: Can staff get in at night?
  listing_id: NB-2105
  answer: round-the-clock access by key fob
- question: Hat das Badezimmer Tageslicht?
  listing_id: NB-2106
  answer: eine Badewanne, aber kein Fenster
- question: Wie weit ist es zur nächsten U-Bahn-Station?
  listing_id: NB-2106
  answer: Bis zur U-Bahn sind es 300 Meter
- question: Wann wurde das Dach zuletzt gemacht?
  listing_id: NB-2107
  answer: retiled and insulated in 2016
- question: What state is the heating in?
  listing_id: NB-2107
  answer: oil boiler dates from 1998
- question: Wie hoch sind die Decken?
  listing_id: DD-3101
  answer: Stuckdecken mit 3,30 Metern Raumhöhe
- question: Gibt es Durchgangszimmer?
  listing_id: DD-3101
  answer: Zimmer gehen einzeln vom Flur ab
- question: Where can I plumb in my washer?
  listing_id: DD-3101
  answer: Waschmaschinenanschluss befindet sich in der Küche
- question: Kann man im Sitzen duschen?
  listing_id: DD-3102
  answer: bodengleiche Dusche mit Klappsitz
- question: Is there a chemist nearby?
  listing_id: DD-3102
  answer: Apotheke und ein Bäcker liegen direkt gegenüber
- question: Steht das Haus unter Denkmalschutz?
  listing_id: DD-3103
  answer: listed building under heritage protection
- question: Is there a granny flat?
  listing_id: DD-3103
  answer: self-contained annexe of 38 square metres
- question: Have the electrics been redone?
  listing_id: DD-3103
  answer: wiring was completely renewed in 2018
- question: Gibt es eine Spülmaschine?
  listing_id: DD-3104
  answer: includes a dishwasher
- question: How long does it take to get to uni?
  listing_id: DD-3104
  answer: campus is twelve minutes away by bus
- question: Wohnt da zurzeit jemand drin?
  listing_id: DD-3105
  answer: seit 2017 an dieselbe Mieterin vermietet
- question: Kommen auf Eigentümer einmalige Zahlungen zu?
  listing_id: DD-3105
  answer: Sonderumlage von voraussichtlich 3.400 Euro
- question: Could I open a restaurant there?
  listing_id: DD-3106
  answer: gastronomische Nutzung ist ausgeschlossen
- question: Was war vorher in dem Laden?
  listing_id: DD-3106
  answer: Zuletzt war hier eine Buchhandlung
- question: Steigt die Miete mit der Zeit?
  listing_id: DD-3107
  answer: Staffelmiete mit 2 Prozent Erhöhung
- question: Is there somewhere for kids to play outside?
  listing_id: DD-3107
  answer: einen Spielplatz mit Sandkasten
- question: Does it come with any furniture?
  listing_id: SH-4101
  answer: unfurnished apart from a fridge freezer
- question: Where do I leave the car?
  listing_id: SH-4101
  answer: Street parking needs a resident permit
- question: What was the building originally?
  listing_id: SH-4102
  answer: a converted cutlery works
- question: Was kostet das Wasser?
  listing_id: SH-4102
  answer: approximately 32 pounds a month
- question: Are the PV panels leased?
  listing_id: SH-4103
  answer: 12 solar panels, owned outright
- question: Is there somewhere to work from home?
  listing_id: SH-4103
  answer: insulated garden office has power
- question: Could I put it on Airbnb?
  listing_id: SH-4104
  answer: Short holiday lets are prohibited
- question: Wie weit ist der Bahnhof?
  listing_id: SH-4104
  answer: railway station is a seven-minute walk
- question: Can I have a real fire in winter?
  listing_id: SH-4105
  answer: decorative and must not be lit
- question: Darf man dort rauchen?
  listing_id: SH-4105
  answer: Smoking is not permitted anywhere
- question: Can a wheelchair get in at the entrance?
  listing_id: SH-4106
  answer: ramp with handrails leads to the front
- question: What's behind the property?
  listing_id: SH-4106
  answer: backs onto open fields
- question: Can my parents come along when I look at a flat?
  answer: bring up to two companions
- question: Wie kurzfristig darf ich einen Besichtigungstermin absagen?
  answer: cancel at least 12 hours before
- question: I live abroad, can I see a place without travelling?
  answer: we offer a live video tour
- question: Was reichen Selbstständige als Einkommensnachweis ein?
  answer: provide their latest tax assessment
- question: How recent does the credit check have to be?
  answer: SCHUFA report no older than 90 days
- question: Kann ich die Kaution bar bezahlen?
  answer: bank transfer only and never take cash
- question: Where is my deposit kept in Germany?
  answer: kept in a separate escrow account
- question: Zahle ich als Mieter eine Maklergebühr?
  answer: pay no commission and no application fee
- question: When does a buyer have to pay your commission?
  answer: due 14 days after the notary appointment
- question: Do I have to ask before getting a goldfish?
  answer: similar small animals need no permission
- question: Wo sage ich Bescheid, wenn etwas kaputt ist?
  answer: mit Foto über das Mieterportal
- question: How long do routine repairs take?
  answer: innerhalb von 15 Werktagen
- question: Wer bekommt meine Bewerbung zu sehen?
  answer: erhält ausschließlich der jeweilige Vermieter
- question: Do you sell my details to advertisers?
  answer: verkaufen keine Daten an Werbefirmen
- question: What if I spot a scratch after the check-in report is done?
  answer: 7 days to add anything we missed
- question: Darf ich mir den Stromanbieter aussuchen?
  answer: choose their own electricity supplier
- question: Wie groß ist der Balkon?
  listing_id: NB-2101
  answer: null
- question: How old is the gas boiler?
  listing_id: NB-2101
  answer: null
- question: Hat das Bad eine Wanne?
  listing_id: NB-2101
  answer: null
- question: Is there a tumble dryer?
  listing_id: NB-2102
  answer: null
- question: How wide is the bed?
  listing_id: NB-2102
  answer: null
- question: Gibt es einen Fahrradkeller?
  listing_id: NB-2102
  answer: null
- question: Wie weit ist das nächste Gymnasium?
  listing_id: NB-2103
  answer: null
- question: Which way does the garden face?
  listing_id: NB-2103
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: NB-2104
  answer: null
- question: What is the annual property tax?
  listing_id: NB-2104
  answer: null
- question: Are there showers for people who cycle in?
  listing_id: NB-2105
  answer: null
- question: Wie schnell ist die Internetleitung?
  listing_id: NB-2105
  answer: null
- question: Wie alt sind die Küchengeräte?
  listing_id: NB-2106
  answer: null
- question: Welcher Bodenbelag liegt im Schlafzimmer?
  listing_id: NB-2106
  answer: null
- question: Is there asbestos in the house?
  listing_id: NB-2107
  answer: null
- question: How many litres does the oil tank hold?
  listing_id: NB-2107
  answer: null
- question: Warum wird das Haus verkauft?
  listing_id: NB-2107
  answer: null
- question: Wie heißt die Bar unten im Haus?
  listing_id: DD-3101
  answer: null
- question: Is there anywhere to park a car?
  listing_id: DD-3101
  answer: null
- question: Wie breit ist die Aufzugskabine?
  listing_id: DD-3102
  answer: null
- question: Is there a dentist close by?
  listing_id: DD-3102
  answer: null
- question: When was the plumbing last replaced?
  listing_id: DD-3103
  answer: null
- question: Wie groß ist das Grundstück?
  listing_id: DD-3103
  answer: null
- question: Do the skylights have blinds?
  listing_id: DD-3104
  answer: null
- question: Wie hoch sind die monatlichen Stromkosten?
  listing_id: DD-3104
  answer: null
- question: Wie alt ist die Mieterin?
  listing_id: DD-3105
  answer: null
- question: Was the building hit by the 2002 flood?
  listing_id: DD-3105
  answer: null
- question: Wie viele Passanten kommen täglich vorbei?
  listing_id: DD-3106
  answer: null
- question: Is there a customer toilet?
  listing_id: DD-3106
  answer: null
- question: Wo kann man Brennholz lagern?
  listing_id: DD-3107
  answer: null
- question: Wer sind die Nachbarn?
  listing_id: DD-3107
  answer: null
- question: How big is the shed?
  listing_id: SH-4101
  answer: null
- question: Which day are the bins collected?
  listing_id: SH-4101
  answer: null
- question: Is there a swimming pool for residents?
  listing_id: SH-4102
  answer: null
- question: What council tax band is it in?
  listing_id: SH-4102
  answer: null
- question: How much electricity do the panels generate each year?
  listing_id: SH-4103
  answer: null
- question: Which school catchment is it in?
  listing_id: SH-4103
  answer: null
- question: Who is the freeholder?
  listing_id: SH-4104
  answer: null
- question: Wie viele Wohnungen hat das Gebäude?
  listing_id: SH-4104
  answer: null
- question: Has there been any trouble with damp?
  listing_id: SH-4105
  answer: null
- question: Can I grow vegetables in the garden?
  listing_id: SH-4105
  answer: null
- question: How much is the bus fare into town?
  listing_id: SH-4106
  answer: null
- question: Gibt es eine Alarmanlage?
  listing_id: SH-4106
  answer: null
- question: What's the mobile signal like?
  listing_id: SH-4106
  answer: null
- question: Can you recommend a mortgage broker?
  answer: null
- question: Welchen Zinssatz bringt das Kautionskonto?
  answer: null
- question: What commission do you charge sellers?
  answer: null
- question: Wie hoch sind die Notarkosten beim Kauf?
  answer: null
- question: Do you refund travel costs for viewings?
  answer: null
- question: Bieten Sie einen Umzugsservice an?
  answer: null
- question: How much does a guarantor have to earn?
  answer: null
- question: Darf ich die Wände farbig streichen?
  answer: null
- question: Do you sell contents insurance?
  answer: null
- question: In welchem Land stehen Ihre Server?
  answer: null
- question: Is there a reward for referring a friend?
  answer: null
- question: Wie setze ich mein Passwort fürs Mieterportal zurück?
  answer: null
- question: Which electricity supplier is the cheapest?
  answer: null
- question: Bilden Sie Immobilienkaufleute aus?
  answer: null
- question: How much notice do I have to give to move out?
  answer: null
- question: Can I sublet a room over the summer?
  answer: null
