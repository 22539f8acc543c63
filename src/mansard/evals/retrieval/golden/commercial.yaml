# Model-labelled. Indian homes and commercial space.
- listing: IN-1
  text: >-
    East-facing 3 BHK in a gated society with CCTV. Full power backup is provided by a generator. The modular kitchen has piped gas.
    Two covered parking slots are allotted. Maintenance charges are ₹6,000 per month. The clubhouse has a swimming pool and a play area.
    The metro is 800 m away. Families and bachelors are welcome. The lock-in is eleven months. All bedrooms have split ACs.
  answered:
    CCTV: What security is there?|Which direction does the flat face?
    generator: What happens during a power cut?
    piped gas: Is there a gas connection?
    slots: How many parking spaces?|Ist der Stellplatz überdacht?
    6,000: How much is the maintenance?|Wie hoch sind die Nebenkosten?
    clubhouse: Is there a playground for kids?|Kann man dort schwimmen?
    metro: how far is teh metro station
    bachelors: Are bachelors allowed?
    lock-in: How long is the lock-in?
    ACs: Gibt es eine Klimaanlage?
  unanswered: >-
    Is the pool heated?|What brand are the ACs?|Is there a servant room?|Is there visitor parking?|Is water supply 24 hours?|
    How far is the hospital?|Does the kitchen have a fridge?|Is it vastu compliant?|Wie groß sind die Schlafzimmer?|
    How many cameras are there?|What does the clubhouse cost?|Is there a lift?|Who is the builder?
- listing: GW-2
  text: >-
    Die Lagerhalle hat eine lichte Höhe von 8 m. Die Anlieferung erfolgt über drei Laderampen. Starkstrom und eine Sprinkleranlage sind vorhanden.
    Die Büros haben einen Besprechungsraum und eine Teeküche. Die Autobahn ist 2 km entfernt. Alle Preise verstehen sich zzgl. MwSt.
    Die Fläche ist ab 400 m² teilbar. Die Jahresnettokaltmiete beträgt 96.000 €. Ein Anbau ist noch nicht genehmigt.
  answered:
    lichte: What is the clear height?
    Laderampen: How many loading docks are there?|Können LKW anliefern?
    Starkstrom: Is there three-phase power?|What fire protection is there?
    Teeküche: Is there a meeting room?|Do the offices have a kitchen?
    Autobahn: How close is the motorway?
    MwSt: Is VAT included?
    teilbar: Can the space be subdivided?
    Jahresnetto: Wie hoch sind die Mieteinnahmen?
    Anbau: Has the extension been approved?
  unanswered: >-
    What is the floor load?|Ist die Halle beheizt?|Is there a crane?|How big is the meeting room?|Can we store chemicals?|
    Wie breit sind die Laderampen?|How far is the port?|Are the offices air conditioned?|Was kostet der Strom?|
    When was the warehouse built?|Can we put up signage?|Wann wurde die Sprinkleranlage geprüft?
- policy: Fees
  text: |
    ## Brokerage
    Our commission is one month's rent, paid by the tenant on signing.
    ## Paying rent
    Rent is due on the 5th of each month by bank transfer. Late payment costs 2% a month.
    ## Repairs
    The landlord pays for repairs to the lift, roof and wiring. Tenants pay for minor repairs up to ₹1,000.
    ## Complaints
    Send complaints by email. We reply within five working days.
  answered:
    commission: Who pays the brokerage?|Wie hoch ist die Provision?
    bank transfer: When is rent due?|Can I pay rent in cash?|What if I pay late?
    minor: Wer zahlt Kleinreparaturen?|Who pays for repairs?
    five working: How do I make a complaint?|How quickly do you respond to complaints?
  unanswered: >-
    Is the commission refundable?|Does the rent increase every year?|How long do repairs take?|Is there an ombudsman?|
    Do you speak German?|Can foreigners rent?|Wie hoch ist die Grunderwerbsteuer?|What's the weather like?
