# Model-labelled. Terse sales particulars under headings.
- listing: UK-1
  text: |
    Extended semi-detached house, a short walk from the railway station and offered with no onward chain.
    Sitting Room
    16' x 12' (4.88m x 3.66m) Bay window, wood burning stove, oak flooring.
    Kitchen
    Rear aspect, shaker style cupboards with granite work surfaces over, butler sink with mixer tap, five ring 'Smeg' gas hob with hood over, built in double oven, integrated fridge freezer, plumbing for washing machine, wall mounted combination boiler, quarry tiled floor, stable door to side.
    Landing
    Hatch to boarded loft, airing cupboard.
    Bedroom One
    13' x 11' (3.96m x 3.35m) Fitted wardrobes, radiator.
    Bathroom
    Roll top bath, separate shower, heated towel rail.
    Rear Garden
    About 80 ft long, mainly lawn, patio, timber shed, outside tap.
    Garage
    Power and light, driveway for two cars.
    Ground Rent
    £150 a year.
    Lease
    125 years from March 2004.
  answered:
    onward chain: Is there a chain?|Ist der Bahnhof in der Nähe?
    Bay window: How big is the lounge?|Gibt es einen Kamin?
    Smeg: What make is the hob?|What are the worktops made of?
    washing machine: Kann ich eine Waschmaschine anschließen?
    combination boiler: Where is the boiler?
    loft: Is there an attic?
    wardrobes: What size is the master bedroom?|Are there built-in wardrobes?
    Roll top: Does the bathroom have a shower?
    shed: How long is the garden?|Gibt es ein Gartenhaus?
    driveway: Is there off-street parking?|Does the garage have electricity?
    £150: How much is the ground rent?
    125 years: How long is left on the lease?
  unanswered: >-
    How old is the boiler?|How big is the kitchen?|Is there a dishwasher?|Is the loft insulated?|Does the master bedroom have an en suite?|
    When was the bathroom refitted?|Is there a pond in the garden?|Wie groß ist die Garage?|What is the service charge?|
    How long is the train to London?|Is there a conservatory?|When was the extension built?|Are the windows double glazed?|
    Is the garden south facing?|Has it been rewired?|Is there an alarm?|Why are the owners selling?|What colour is the bathroom?|Can I charge an electric car?
- listing: UK-2
  text: >-
    A furnished fourth-floor apartment with views over the river. Residents have use of a gym and a 24-hour concierge.
    The block has step-free access and two lifts. Water is included in the rent, but electricity is not. Sorry, no pets.
    We know of no flooding. Completion of the new roof terrace is expected in June 2027. A supermarket is 200 metres away.
  answered:
    views: Does it come with furniture?|Wie ist die Aussicht?
    gym: Can I work out in the building?|Is there a porter?
    step-free: My mother uses a wheelchair, is it accessible?|Wie viele Aufzüge gibt es?
    Water: Are water and electricity included?|Ist Strom inklusive?
    no pets: Can I bring my cat?
    flooding: Any risk of flooding?
    Completion: When will the roof terrace be finished?
    supermarket: Where can I buy groceries?
  unanswered: >-
    What are the gym's opening hours?|Is there a pool?|How much is electricity per month?|Is internet included in the rent?|
    How big is the roof terrace?|Is there a pharmacy nearby?|Wann wurde der Aufzug gewartet?|Is there air conditioning?|
    Does the concierge take parcels?|Is the river safe for swimming?|Is there a garden?|Does it have smoke alarms?
- policy: Lettings
  text: |
    ## Opening hours
    The office is open Monday to Friday from 9 am to 6 pm.
    ## Holding deposit
    A holding deposit of one week's rent reserves a home for fifteen days. It is refunded if the landlord withdraws.
    ## Guarantors
    Students and applicants earning less than thirty times the rent need a guarantor.
    ## Looking after your home
    Tenants mow the garden and test the smoke alarms monthly. Painting walls needs written consent.
    ## Ending a tenancy
    Give two months' notice in writing. Subletting is not allowed.
    ## Your data
    We delete the documents of unsuccessful applicants after six months.
  answered:
    Monday: When are you open?|Wie sind Ihre Öffnungszeiten?
    fifteen days: How much is the holding deposit?|Can I reserve a flat?
    thirty times: I'm a student. Do I need a guarantor?|Brauche ich einen Bürgen?
    Painting: Darf ich die Wände streichen?|Who has to mow the lawn?
    Subletting: What is the notice period?|Kann ich untervermieten?
    unsuccessful: How long do you keep my data?|Wann werden meine Unterlagen gelöscht?
  unanswered: >-
    Where is your office?|Can I pay the holding deposit by card?|Can my guarantor live abroad?|Do you arrange mortgages?|
    Can I drill into the walls?|Do you share my data with third parties?|What if I lose my keys?|Wann ist die Miete fällig?|
    Do you offer contents insurance?|Tell me a joke|Is there a fee for ending the tenancy?
