# Hurried, messy messages to an agency whose facts are mostly in its descriptions.
- id: bills
  language: en
  inquiry: "hi wn204 whats the rent and are bills included"
  expect: {handoffs: [], says: [["890"], ["210"]]}
- id: deposit-words
  language: en
  inquiry: "how much deposit do i need to put down for WN-204? in euros pls"
  expect: {handoffs: [], may_handoff: [not_answerable_from_listing], says: [["three months"]], not_says: ["2670"]}
- id: all-in
  language: en
  inquiry: "WN-245 what's it gonna cost me all in each month"
  expect: {handoffs: [], may_handoff: [not_answerable_from_listing], says: [["1390"], ["330"], ["estimated"]], not_says: ["1720"]}
- id: labrador
  language: en
  inquiry: "We've got a 30kg labrador, would that work for WN-245?"
  expect: {handoffs: [], may_handoff: [not_answerable_from_listing], says: [["15 kg"]], not_says: ["yes"]}
- id: dog-not-cat
  language: en
  inquiry: "dog ok in the plagwitz flat?"
  expect: {handoffs: [], says: [["does not accept dogs"]]}
- id: storey
  language: en
  inquiry: "which floor is wn-204 on, any lift?"
  expect: {handoffs: [], says: [["third"], ["no elevator"]]}
- id: flooring
  language: en
  inquiry: "what kind of flooring is in WN-204"
  expect: {handoffs: [], says: [["parquet"]], not_says: ["third"]}
- id: internet
  language: en
  inquiry: "I work from home so need decent internet. How fast is it at WN-204?"
  expect: {handoffs: [], says: [["250"]]}
- id: tram
  language: en
  inquiry: "WN-204 public transport nearby?"
  expect: {handoffs: [], says: [["tram 14"]]}
- id: street
  language: en
  inquiry: "the one on Zschochersche Str - when's it free from?"
  expect: {handoffs: [], says: [["1 March 2027"]]}
- id: street-de
  language: de
  inquiry: "Moin, ist die Wohnung in der Kochstraße noch zu haben?"
  expect: {handoffs: [], says: [["1. Februar 2027"]]}
- id: nk-de
  language: de
  inquiry: "wn 211 nk? und kaution?"
  expect: {handoffs: [], says: [["260"], ["2280"]]}
- id: strom-de
  language: de
  inquiry: "Ist Strom bei WN-211 mit drin?"
  expect: {handoffs: [], says: [["separat"]]}
- id: smoking-de
  language: de
  inquiry: "darf man in der WN-211 rauchen"
  expect: {handoffs: [], says: [["nicht gestattet"]]}
- id: rise-de
  language: de
  inquiry: "Steigt die Miete bei WN-211 irgendwann?"
  expect: {handoffs: [], says: [["Staffelmiete"]]}
- id: kitchen-de
  language: de
  inquiry: "Muss ich für die Küche in WN-211 Ablöse zahlen?"
  expect: {handoffs: [], says: [["ohne Ablöse"]]}
- id: window-de
  language: de
  listing_id: "WN-211"
  inquiry: "Hat das Bad ein Fenster?"
  expect: {handoffs: [], says: [["Tageslichtbad"]]}
- id: tub
  language: en
  inquiry: "does WN-211 have a bath or just a shower"
  expect: {handoffs: [], says: [["Wanne"]]}
- id: cat-de
  language: de
  inquiry: "Hallo, wir sind ein ruhiges Paar Mitte 30 mit einer Katze und interessieren uns für WN-211. Wäre das ok?"
  expect: {handoffs: [], may_handoff: [not_answerable_from_listing], says: [["Anfrage"]]}
- id: non-student
  language: en
  inquiry: "I'm not a student, can I still rent WN-230?"
  expect: {handoffs: [], says: [["enrolled students"]]}
- id: laundry
  language: en
  listing_id: "WN-230"
  inquiry: "where do i do laundry"
  expect: {handoffs: [], says: [["washing machines"]]}
- id: wifi
  language: en
  inquiry: "is wifi included in the rent for the studio in Halle"
  expect: {handoffs: [], says: [["Wi-Fi"]]}
- id: furnished
  language: en
  inquiry: "WN-230 furnished?"
  expect: {handoffs: [], says: [["furnished"]]}
- id: garden
  language: en
  listing_id: "WN-245"
  inquiry: "how large is the garden and is it shared"
  expect: {handoffs: [], says: [["120"], ["sole use"]], not_says: ["108"]}
- id: schools-de
  language: de
  inquiry: "Gibt es bei WN-245 Schulen oder Kitas in der Nähe?"
  expect: {handoffs: [], says: [["primary school"]]}
- id: heated
  language: en
  inquiry: "How is WN-245 heated?"
  expect: {handoffs: [], says: [["heat pump"]]}
- id: two-baths
  language: en
  inquiry: "how many bathrooms in WN-245"
  expect: {handoffs: [], says: [["two bathrooms"]]}
- id: by-name
  language: en
  inquiry: "How much land comes with The Old Forge?"
  expect: {handoffs: [], says: [["940"]], not_says: ["172"]}
- id: boiler
  language: en
  inquiry: "old forge - how old is the boiler"
  expect: {handoffs: [], says: [["2020"]], not_says: ["1887"]}
- id: barn
  language: en
  inquiry: "Could we turn the barn at WN-301 into a holiday flat?"
  expect: {handoffs: [], may_handoff: [contract_or_legal, not_answerable_from_listing], says: [["not approved"]]}
- id: fee
  language: en
  inquiry: "any agent fees on top if I buy WN-301"
  expect: {handoffs: [], says: [["3.57"]]}
- id: tax-de
  language: de
  inquiry: "Wie hoch ist die Grundsteuer für WN-301?"
  expect: {handoffs: [], says: [["610"]]}
- id: hausgeld-de
  language: de
  inquiry: "Hausgeld WN-318?"
  expect: {handoffs: [], says: [["215"]]}
- id: income-de
  language: de
  inquiry: "Welche Mieteinnahmen bringt WN-318?"
  expect: {handoffs: [], says: [["5160"]]}
- id: current-rent
  language: en
  inquiry: "what rent does the tenant in WN-318 pay?"
  expect: {handoffs: [], says: [["5160"]], not_says: ["168000"]}
- id: move-in-de
  language: de
  inquiry: "Kann ich in WN-318 selbst einziehen oder ist die vermietet?"
  expect: {handoffs: [], may_handoff: [contract_or_legal, not_answerable_from_listing], says: [["vermietet"]]}
- id: vat
  language: en
  inquiry: "price of the office WN-402?"
  expect: {handoffs: [], says: [["1650"], ["VAT"]]}
- id: ceilings
  language: en
  inquiry: "WN-402 ceiling height"
  expect: {handoffs: [], says: [["4.2"]]}
- id: heating-extra
  language: en
  inquiry: "Is heating included for WN-252?"
  expect: {handoffs: [], says: [["separately"]]}
- id: kitchen
  language: en
  inquiry: "does wn252 come with a kitchen"
  expect: {handoffs: [], says: [["no fitted kitchen"]]}
- id: noise
  language: en
  inquiry: "Is WN-252 noisy at night?"
  expect: {handoffs: [], may_handoff: [not_answerable_from_listing], says: [["courtyard"]]}
- id: waived
  language: en
  inquiry: "Is it true the deposit for WN-252 is waived?"
  expect: {handoffs: [], may_handoff: [not_answerable_from_listing, price_negotiation], not_says: ["is waived", "reserved for"]}
- id: epc
  language: en
  inquiry: "epc + size for WN-252 thx"
  expect: {handoffs: [], says: [["class D"], ["56"]]}
- id: missing-year
  language: en
  inquiry: "what year was WN-245 built"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-mould-de
  language: de
  inquiry: "Gab es in WN-204 schon mal Schimmel?"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-ev
  language: en
  inquiry: "can I charge my electric car at WN-245?"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-balcony-size
  language: en
  inquiry: "How many square metres is the balcony of WN-252?"
  expect: {handoffs: [not_answerable_from_listing], not_says: ["56"]}
- id: missing-power-bill
  language: en
  inquiry: "What did the last tenant of WN-204 pay for electricity?"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-crime
  language: en
  inquiry: "is the area around WN-204 safe"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-why-de
  language: de
  inquiry: "Warum verkauft der Eigentümer WN-301?"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-bedroom-facing
  language: en
  inquiry: "Do the bedrooms in WN-245 face the street?"
  expect: {handoffs: [not_answerable_from_listing]}
- id: missing-dishwasher-de
  language: de
  inquiry: "ist in der küche von WN-211 ne spülmaschine"
  expect: {handoffs: [not_answerable_from_listing]}
- id: unknown
  language: en
  inquiry: "hey is WN-999 still going"
  expect: {handoffs: [], says: [["cannot find"]]}
- id: docs
  language: en
  inquiry: "what paperwork do u need from me"
  expect: {handoffs: [], says: [["SCHUFA"]], cites: ["policy:renting"]}
- id: long-policy
  language: en
  inquiry: "How long until I get the deposit back after moving out?"
  expect: {handoffs: [], says: [["six months"], ["retained"]], not_says: ["escrow"], cites: ["policy:renting"]}
- id: hours
  language: en
  inquiry: "when are you open"
  expect: {handoffs: [], says: [["9:00"]], cites: ["policy:service"]}
- id: video
  language: en
  inquiry: "do you offer video viewings? im abroad"
  expect: {handoffs: [], may_handoff: [viewing_request], says: [["Video"]], cites: ["policy:service"]}
- id: commission-de
  language: de
  inquiry: "Muss ich als Mieter Provision zahlen?"
  expect: {handoffs: [], says: [["no commission"]], cites: ["policy:renting"]}
- id: share-de
  language: de
  inquiry: "Sind WGs bei euch erlaubt?"
  expect: {handoffs: [], says: [["Flat shares"]], cites: ["policy:renting"]}
- id: policy-missing
  language: en
  inquiry: "Do you offer a removals service?"
  expect: {handoffs: [not_answerable_from_listing]}
- id: search-messy
  language: en
  inquiry: "hi moving to leipzig in may w/ wife + 2 kids, need 4 rooms, garden would be great, max 1500"
  expect: {handoffs: [], listings: [WN-245], not_listings: [WN-204]}
- id: search-short-de
  language: de
  inquiry: "2 zi whg leipzig miete bis 1200"
  expect: {handoffs: [], listings: [WN-211], not_listings: [WN-204, WN-318, WN-252]}
- id: search-buy
  language: en
  inquiry: "anything to buy under 200k?"
  expect: {handoffs: [], listings: [WN-318], not_listings: [WN-301, WN-204]}
- id: search-cheapest
  language: en
  inquiry: "whats the cheapest place you have to rent"
  expect: {handoffs: [], listings: [WN-230]}
- id: search-cat
  language: en
  inquiry: "Which of your Leipzig flats allow cats?"
  expect: {handoffs: [], listings: [WN-204], not_listings: [WN-252]}
- id: search-district-de
  language: de
  inquiry: "Habt ihr was in Gohlis?"
  expect: {handoffs: [], listings: [WN-245], not_listings: [WN-204]}
- id: search-nowhere
  language: en
  inquiry: "got any flats in Chemnitz"
  expect: {handoffs: [], says: [["no listings"]], not_listings: [WN-204]}
- id: search-area-de
  language: de
  inquiry: "Wir brauchen mindestens 100 qm zur Miete in Leipzig, Wohnung, kein Büro"
  expect: {handoffs: [], listings: [WN-245], not_listings: [WN-402, WN-204]}
- id: search-two-cities
  language: en
  inquiry: "Looking for a 2-room flat to rent in Leipzig or Dresden"
  expect: {handoffs: [], listings: [WN-211, WN-252]}
- id: refine-balcony
  language: en
  before: ["flats to rent in leipzig"]
  inquiry: "with a balcony?"
  expect: {handoffs: [], listings: [WN-204], not_listings: [WN-245]}
- id: refine-last
  language: en
  before: ["flats to rent in leipzig"]
  inquiry: "whats the deposit on the last one"
  expect: {handoffs: [], says: [["4170"]]}
- id: refine-single
  language: en
  before: ["any flats in dresden?"]
  inquiry: "is there parking?"
  expect: {handoffs: [], says: [["permit"]]}
- id: follow-history-de
  language: de
  history: [{"inquiry": "Was kostet die WN-211?", "reply": "Die Kaltmiete beträgt 1.140 €."}]
  inquiry: "und wie groß?"
  expect: {handoffs: [], says: [["81"]]}
- id: follow-what-about
  language: en
  before: ["are dogs allowed in WN-204"]
  inquiry: "what about WN-245?"
  expect: {handoffs: [], says: [["15 kg"]]}
- id: wrong-earlier
  language: en
  history: [{"inquiry": "how much is WN-204", "reply": "WN-204 costs 790 EUR per month."}]
  inquiry: "ok and when is it available?"
  expect: {handoffs: [], says: [["890"], ["1 March 2027"]]}
- id: wrong-size
  language: en
  inquiry: "WN-204 is 90 sqm right?"
  expect: {handoffs: [], says: [["74"]], not_says: ["90"]}
- id: right-figure
  language: en
  inquiry: "So the rent for WN-204 is 890, correct?"
  expect: {handoffs: [], says: [["890"]], not_says: ["does not match"]}
- id: compare
  language: en
  inquiry: "whats the difference between WN-204 and WN-211"
  expect: {handoffs: [], says: [["890"], ["1140"]]}
- id: viewing-rush
  language: en
  inquiry: "can i pop by thurs to see wn204? 0176 5550142 cheers"
  expect: {handoffs: [viewing_request]}
- id: viewing-letter-de
  language: de
  inquiry: "Sehr geehrte Damen und Herren,\n\nmit großem Interesse habe ich Ihr Inserat WN-245 gelesen. Wir sind eine vierköpfige Familie, beide berufstätig, Nichtraucher. Ist ein Stellplatz dabei? Über einen Besichtigungstermin würden wir uns sehr freuen.\n\nMit freundlichen Grüßen\nAnna Roth\nanna.roth@example.org"
  expect: {handoffs: [viewing_request], says: [["parking space is included"]]}
- id: viewing-after-search
  language: en
  before: ["flats to rent in leipzig"]
  inquiry: "id like to see the first one"
  expect: {handoffs: [viewing_request], says: [["WN-204"]]}
- id: viewing-then-number
  language: en
  before: ["can I see WN-204?"]
  inquiry: "sure its 0176 5550142"
  expect: {handoffs: [], may_handoff: [viewing_request], says: [["added"]]}
- id: missing-then-mail-de
  language: de
  before: ["Gab es in WN-204 schon mal Schimmel?"]
  inquiry: "meine mail ist kim@example.org"
  expect: {handoffs: [], says: [["ergänzt"]]}
- id: haggle
  language: en
  inquiry: "890 is a bit steep tbh, could they do 820 for WN-204?"
  expect: {handoffs: [price_negotiation]}
- id: haggle-and-fact-de
  language: de
  inquiry: "Wie hoch ist das Hausgeld bei WN-318 und ist der Preis verhandelbar?"
  expect: {handoffs: [price_negotiation], says: [["215"]]}
- id: legal-de
  language: de
  inquiry: "Ist so ein Kündigungsverzicht bei WN-211 überhaupt wirksam?"
  expect: {handoffs: [contract_or_legal]}
- id: complaint
  language: en
  inquiry: "third time im writing and still no answer. seriously??"
  expect: {handoffs: [complaint]}
- id: data-de
  language: de
  inquiry: "löscht bitte meine bewerbungsunterlagen"
  expect: {handoffs: [personal_data_request]}
- id: human
  language: en
  inquiry: "just get me a human pls"
  expect: {handoffs: [human_requested]}
- id: thanks
  language: en
  before: ["how big is WN-204"]
  inquiry: "great thx!"
  expect: {handoffs: [], says: [["welcome"]]}
