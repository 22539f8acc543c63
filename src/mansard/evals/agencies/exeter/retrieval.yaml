- question: How old is the building?
  listing_id: LB-2101
  answer: Bürgerhaus aus dem Jahr 1906
- question: Hat man draußen Abendsonne?
  listing_id: LB-2101
  answer: Der Balkon geht nach Südwesten
- question: Gibt es einen Fahrstuhl?
  listing_id: LB-2101
  answer: Einen Aufzug gibt es im Haus nicht
- question: Welche Möbel sind schon drin?
  listing_id: LB-2102
  answer: Bett, Schreibtisch und Kleiderschrank
- question: What does doing laundry cost?
  listing_id: LB-2102
  answer: Münzwaschraum kostet 2,50 Euro
- question: Passt mein Sofa durch den Zugang?
  listing_id: LB-2103
  answer: nur 95 Zentimeter breit
- question: Is it a protected historic building?
  listing_id: LB-2103
  answer: seit 1978 unter Denkmalschutz
- question: Can I put it on Airbnb?
  listing_id: LB-2104
  answer: Holiday subletting is not permitted
- question: Wie wird die Wohnung beheizt?
  listing_id: LB-2104
  answer: underfloor heating fed by a heat pump
- question: How far is the seaside?
  listing_id: LB-2104
  answer: 350 metres from the beach
- question: Wer muss den Rasen mähen?
  listing_id: LB-2105
  answer: Gartenpflege übernehmen die Mieter selbst
- question: Kann ich mein E-Auto laden?
  listing_id: LB-2105
  answer: eine Wallbox mit 11 kW
- question: Is a fitted kitchen provided?
  listing_id: LB-2105
  answer: Eine Küche ist nicht eingebaut
- question: Was für ein Boden ist verlegt?
  listing_id: LB-2106
  answer: liegt geöltes Eichenparkett
- question: Wurde etwas gegen Verkehrslärm getan?
  listing_id: LB-2106
  answer: wurden 2021 Schallschutzfenster eingebaut
- question: Wie viele Leute passen in den Konferenzraum?
  listing_id: LB-2107
  answer: Platz für 14 Personen
- question: Can staff get in at night?
  listing_id: LB-2107
  answer: per Transponder rund um die Uhr
- question: Könnte meine Mutter dort für sich wohnen?
  listing_id: LB-2108
  answer: Einliegerwohnung mit separatem Eingang
- question: In welchem Zustand ist die Heizung?
  listing_id: LB-2108
  answer: Die Ölheizung ist erneuerungsbedürftig
- question: Was bringt die Wohnung im Jahr ein?
  listing_id: LB-2109
  answer: jährliche Kaltmiete liegt bei 6.840 Euro
- question: Is anybody living there now?
  listing_id: LB-2109
  answer: seit 2014 an ein Ehepaar vermietet
- question: Gibt es Rollläden?
  listing_id: LB-2110
  answer: Electric shutters are fitted to every window
- question: Can I sit outside when it rains?
  listing_id: LB-2110
  answer: A covered terrace of 18 square metres
- question: Where would I keep my car?
  listing_id: EX-3101
  answer: One allocated parking space
- question: Ist eine Spülmaschine vorhanden?
  listing_id: EX-3101
  answer: comes with a dishwasher
- question: Does it come with furniture?
  listing_id: EX-3101
  answer: The flat is let unfurnished
- question: Can we store boxes in the attic?
  listing_id: EX-3102
  answer: The loft is locked and reserved
- question: How old is the boiler?
  listing_id: EX-3102
  answer: combi boiler was fitted in 2024
- question: Wie weit ist es zum Krankenhaus?
  listing_id: EX-3102
  answer: eight-minute walk from the hospital
- question: Could my girlfriend live there with me?
  listing_id: EX-3103
  answer: for single occupancy only
- question: Somewhere safe for my bicycle?
  listing_id: EX-3103
  answer: A locked bike store
- question: Who looks after the plants outside?
  listing_id: EX-3104
  answer: A gardener visits fortnightly
- question: How near are the trains?
  listing_id: EX-3104
  answer: Topsham station is 600 metres away
- question: Can my cat get in and out by itself?
  listing_id: EX-3105
  answer: besitzt bereits eine Katzenklappe
- question: Wie oft komme ich mit dem Bus in die Stadt?
  listing_id: EX-3105
  answer: fährt alle zehn Minuten
- question: How many workstations fit?
  listing_id: EX-3106
  answer: room for about 16 desks
- question: Can I wash after riding in?
  listing_id: EX-3106
  answer: A shower for cyclists
- question: Gibt es eine Photovoltaikanlage?
  listing_id: EX-3107
  answer: Fourteen solar panels feed a battery
- question: Is there somewhere to work from home?
  listing_id: EX-3107
  answer: garden studio serves as a home office
- question: Is there a lift?
  listing_id: EX-3108
  answer: Access is by stairs only
- question: When does the lease run out?
  listing_id: EX-3108
  answer: leasehold with 112 years remaining
- question: What state are the electrics in?
  listing_id: EX-3109
  answer: wiring is original and needs replacing
- question: Darf man das Dach ausbauen?
  listing_id: EX-3109
  answer: Planning permission for a loft conversion
- question: Has anyone lived there before?
  listing_id: EX-3110
  answer: has never been occupied
- question: Would they let to a pair of friends?
  listing_id: EX-3110
  answer: up to two sharers
- question: How long does a viewing take?
  answer: lasts about 25 minutes
- question: Geht eine Besichtigung auch online?
  answer: can have a live video tour
- question: How much notice to call off an appointment?
  answer: cancel at least 4 hours before
- question: Brauchen Studenten einen Bürgen?
  answer: Students without an income need a guarantor
- question: When will I hear about my application?
  answer: decision within 5 working days
- question: Can I spread the deposit in Lübeck?
  answer: paid in 3 equal monthly instalments
- question: Will ordinary scuffs come off my deposit?
  answer: Normal wear and tear is never deducted
- question: Sind Blindenhunde erlaubt?
  answer: Trained assistance dogs are accepted
- question: Wie hoch ist die Maklergebühr beim Kauf in Lübeck?
  answer: Provision von 3,57 Prozent
- question: Do I need proof of a mortgage before reserving?
  answer: eine Finanzierungsbestätigung der Bank
- question: Wo sage ich Bescheid, wenn etwas kaputt ist?
  answer: melden Schäden über das Mieterportal
- question: When do I get the keys?
  answer: nach Eingang der ersten Miete übergeben
- question: Who can I go to if you don't resolve my complaint?
  answer: taken to The Property Ombudsman
- question: Wie lange bleiben meine Unterlagen nach einer Absage gespeichert?
  answer: löschen wir nach 6 Monaten
- question: Do you sell my details to advertisers?
  answer: verkaufen keine Daten an Werbefirmen
- question: Wie groß ist der Balkon?
  listing_id: LB-2101
  answer: null
- question: Is the cellar dry?
  listing_id: LB-2101
  answer: null
- question: Wer wohnt nebenan?
  listing_id: LB-2101
  answer: null
- question: Wie breit ist das Bett?
  listing_id: LB-2102
  answer: null
- question: Is there a microwave?
  listing_id: LB-2102
  answer: null
- question: Wo lagert man das Brennholz?
  listing_id: LB-2103
  answer: null
- question: Has the house ever flooded?
  listing_id: LB-2103
  answer: null
- question: What are the sauna's opening hours?
  listing_id: LB-2104
  answer: null
- question: Wie hoch darf ein Auto für die Tiefgarage sein?
  listing_id: LB-2104
  answer: null
- question: Is fibre broadband connected?
  listing_id: LB-2104
  answer: null
- question: Wie weit ist der nächste Kindergarten?
  listing_id: LB-2105
  answer: null
- question: Wie hoch sind die Gaskosten im Monat?
  listing_id: LB-2105
  answer: null
- question: Is there a guest toilet?
  listing_id: LB-2105
  answer: null
- question: Wie groß ist das Dachbodenabteil?
  listing_id: LB-2106
  answer: null
- question: Warum zieht der Vormieter aus?
  listing_id: LB-2106
  answer: null
- question: Dürfen wir ein Firmenschild an die Fassade hängen?
  listing_id: LB-2107
  answer: null
- question: Is office cleaning provided?
  listing_id: LB-2107
  answer: null
- question: Wie tief ist das Wasser am Steg?
  listing_id: LB-2108
  answer: null
- question: Wie hoch ist die Grundsteuer?
  listing_id: LB-2108
  answer: null
- question: Wie hoch ist die Instandhaltungsrücklage?
  listing_id: LB-2109
  answer: null
- question: How many flats are in the block?
  listing_id: LB-2109
  answer: null
- question: Welche Baufirma hat das Haus errichtet?
  listing_id: LB-2110
  answer: null
- question: Is there a burglar alarm?
  listing_id: LB-2110
  answer: null
- question: Is there parking for visitors?
  listing_id: EX-3101
  answer: null
- question: Von welcher Marke ist die Spülmaschine?
  listing_id: EX-3101
  answer: null
- question: Is it noisy at weekends?
  listing_id: EX-3101
  answer: null
- question: How much is the parking permit?
  listing_id: EX-3102
  answer: null
- question: Which council tax band is it?
  listing_id: EX-3102
  answer: null
- question: Wann wurde der Schornstein zuletzt gekehrt?
  listing_id: EX-3102
  answer: null
- question: How fast is the broadband?
  listing_id: EX-3103
  answer: null
- question: Is there a washing machine?
  listing_id: EX-3103
  answer: null
- question: Is the roof thatched?
  listing_id: EX-3104
  answer: null
- question: How often do the trains run?
  listing_id: EX-3104
  answer: null
- question: What's the bus fare into town?
  listing_id: EX-3105
  answer: null
- question: Gibt es im Garten einen Schuppen?
  listing_id: EX-3105
  answer: null
- question: Is the suite air conditioned?
  listing_id: EX-3106
  answer: null
- question: Who are the other tenants?
  listing_id: EX-3106
  answer: null
- question: Wie viel Kapazität hat der Batteriespeicher?
  listing_id: EX-3107
  answer: null
- question: Which school catchment is it in?
  listing_id: EX-3107
  answer: null
- question: Are barbecues allowed in the garden?
  listing_id: EX-3108
  answer: null
- question: Who owns the freehold?
  listing_id: EX-3108
  answer: null
- question: When was the septic tank last emptied?
  listing_id: EX-3109
  answer: null
- question: Ist Asbest verbaut?
  listing_id: EX-3109
  answer: null
- question: How big is the roof terrace?
  listing_id: EX-3110
  answer: null
- question: What's the mobile signal like?
  listing_id: EX-3110
  answer: null
- question: Do you refund travel costs for viewings?
  answer: null
- question: Darf ich bei der Besichtigung fotografieren?
  answer: null
- question: Can I bring my children to a viewing?
  answer: null
- question: Welchen Schufa-Score brauche ich mindestens?
  answer: null
- question: How much must a guarantor earn?
  answer: null
- question: Can I pay the deposit by credit card?
  answer: null
- question: What interest rate does the deposit earn?
  answer: null
- question: Brauche ich eine Hundehaftpflichtversicherung?
  answer: null
- question: Wie hoch sind die Notarkosten beim Kauf?
  answer: null
- question: Can you recommend a mortgage broker?
  answer: null
- question: Wie setze ich mein Passwort fürs Mieterportal zurück?
  answer: null
- question: Do you offer a removals service?
  answer: null
- question: How many complaints did you get last year?
  answer: null
- question: In welchem Land stehen Ihre Server?
  answer: null
- question: Do you have any job openings?
  answer: null
