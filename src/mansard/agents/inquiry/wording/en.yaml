# What the built-in planner says. It adds each citation before the sentence's full stop.
fields:
  price:
    rent: The rent for {id} is {value}.
    base_rent: The base rent for {id} is {value}.
    sale: The asking price for {id} is {value}.
    on_request: The price of {id} is on request, so I have no figure to give you.
  total_rent: The total rent for {id} is {value} a month.
  deposit: The deposit for {id} is {value}.
  service_charge: The service charge for {id} is {value} a month.
  heating_cost: Heating at {id} is a separate {value} a month.
  commission: The commission for {id} is given as “{value}”.
  area_m2: "{id} has a floor area of {value}."
  area_by_basis:
    living: "{id} has {value} of living space."
    carpet: "{id} has a carpet area of {value}."
    built_up: "{id} has a built-up area of {value}."
    super_built_up: "{id} has a super built-up area of {value}."
    plot: The plot of {id} measures {value}.
  plot_m2: The plot of {id} measures {value}.
  rooms: "{id} has {value}."
  bedrooms: "{id} has {value}."
  bathrooms: "{id} has {value}."
  floor:
    ground: "{id} is on the ground floor."
    below: "{id} is below ground level."
    upper: "{id} is on the {value} floor."
  total_floors: The building of {id} has {value}.
  year_built: "{id} was built in {value}."
  furnishing:
    furnished: "{id} comes furnished."
    semi_furnished: "{id} comes part-furnished (semi-furnished)."
    unfurnished: "{id} comes unfurnished."
  heating: The heating at {id} is given as “{value}”.
  energy_class: "{id} has energy class {value}."
  tenure: The tenure of {id} is {value}.
  council_tax_band: "{id} is in council tax band {value}."
  pets:
    "yes": Pets are allowed at {id}.
    "no": Pets are not allowed at {id}.
    on_request: "Pets at {id} are on request: the landlord decides case by case, so I cannot promise it."
  available_from: "{id} is available from {value}."
  availability:
    now: "{id} is available now, listed as “{value}”."
    worded: The availability of {id} is given as “{value}”.
  still_listed: "{id} is still on our list of available properties."
  address:
    street: The address of {id} is {value}.
    area: "{id} is in {value}; the listing gives no street address."
  offer_type: {sale: "{id} is for sale.", rent: "{id} is to rent."}
  features: "The listed features of {id} are {value}."
on_top:
  service_charge: A service charge of {value} a month comes on top.
  total_rent: The total is given as {value} a month.
no_total: The listing states no total, so I give you the parts as advertised.
price_on_request: price on request
per_person: per person
periods: {day: a day, week: a week, month: a month, quarter: a quarter, year: a year}
ordinals: {"0": "{count}th", "1": "{count}st", "2": "{count}nd", "3": "{count}rd"}
counts:
  rooms: {one: 1 room, many: "{count} rooms"}
  bedrooms: {one: 1 bedroom, many: "{count} bedrooms"}
  bathrooms: {one: 1 bathroom, many: "{count} bathrooms"}
  total_floors: {one: 1 floor, many: "{count} floors"}
  listings: {one: 1 listing, many: "{count} listings"}
summary:
  pets: {"yes": pets allowed, "no": no pets, on_request: pets on request}
  available_from: from {value}
verdicts:
  price: Of these, {id} is the cheaper.
  area_m2: Of these, {id} is the larger.
  deposit: Of these, {id} has the lower deposit.

has: Yes, {id} has {what}.
yes_prefix: "Yes, "
has_not: No, {id} has {what}.
features:
  other: The features of {id} include “{what}”.
  balcony: a balcony
  terrace: a terrace
  roof_terrace: a roof terrace
  garden: a garden
  conservatory: a conservatory
  parking: parking
  garage: garage parking
  lift: a lift
  step_free: step-free access
  fitted_kitchen: a fitted kitchen
  dishwasher: a dishwasher
  washing_machine: a washing machine
  cellar: a cellar
  bathtub: a bathtub
  fireplace: a fireplace
  underfloor_heating: underfloor heating
  air_conditioning: air conditioning
  double_glazing: double glazing
  bike_storage: bike storage
  pool: a swimming pool
  gym: a gym
  sauna: a sauna
  concierge: a concierge
  power_backup: power backup
lacks:
  other: The listing says that {id} comes without “{what}”.
  balcony: no balcony
  terrace: no terrace
  garden: no garden
  parking: no parking
  garage: no garage
  lift: no lift
  step_free: no step-free access
  fitted_kitchen: no fitted kitchen
  cellar: no cellar
  bathtub: no bathtub
  air_conditioning: no air conditioning

detail: "The record for {id} gives the {label} as {value}."
details: {seats: number of seats, cabins: number of cabins, docks: number of loading docks, facing: direction it faces, pre_leased: pre-leased status}
units: {m: m, m2: m², mm: mm, sqm: m², sqft: sq ft, ft: ft, kw: kW, kva: kVA, months: months, years: years}
affirmed: "“yes”"
denied: "“no”"

quoted: “{text}”
quotes:
  listing: The listing for {id} says
  adds: The description says
  policy: Our policy says
  saved: Our team has answered this
  related: Our team has answered a related question
  plan: Measured on the floor plan of {id}, with {reliability} reliability
reliability: {high: high, medium: medium, low: low}
written_in: {de: " (in German)"}

topics:
  total_rent: the total rent
  deposit: the deposit
  service_charge: the service charge or other running costs
  heating_cost: what heating costs or whether it is included
  commission: a commission
  area_m2: the floor area
  plot_m2: the size of the plot
  rooms: the number of rooms
  bedrooms: the number of bedrooms
  bathrooms: the number of bathrooms
  floor: which floor it is on
  total_floors: how many floors the building has
  year_built: when it was built
  furnishing: whether it is furnished
  heating: how it is heated
  energy_class: the energy class
  tenure: the tenure
  council_tax_band: the council tax band
  pets: whether pets are allowed
  available_from: when it is available
  address: the address
  features: any features
missing:
  topic: The listing for {id} does not state {what}.
  feature: The listing for {id} does not mention “{what}”, so I cannot say.
  answer: The listing for {id} does not say, and I would rather not guess.
  other: On your other question the listing for {id} does not say, and I would rather not guess.
  beyond: Beyond that the listing does not say, and I would rather not guess.
  plan: The plan does not settle it, so it has to be measured on site.
  policy: Our policies do not say, and I would rather not guess.
unknown: I cannot find a listing {ids} among our current properties. Could you check its reference?
too_many: That is as much as I can answer at once. Please send the remaining questions again.
corrections:
  earlier: "A correction: a figure given earlier does not match our record."
  theirs: That figure does not match our record.

search:
  ask: Gladly. Where are you looking, would you like to rent or buy, and what is your budget?
  found: I found {listings} for your search ({wishes}).
  nothing: I found no listings for your search ({wishes}).
  nearest: "{how}, I can offer {listings}. Would you like to see the result?"
  widen: Tell me what you could do without and I will look again.
  more: These are the first {count}. Give me a place, a budget or a size to narrow them down.
  next: Ask me anything about what you see here.
  pets_on_request: Where pets are on request, the landlord still has to agree.
  base_rents: I compared base rents, so any charges come on top.
  place: in {place}
  features: with {features}
  pet: pets possible
  by: free by {day}
  now: free now
  between: between {low} and {high}
  at_least: at least {value}
  at_most: up to {value}
  sort: {price_asc: cheapest first, price_desc: dearest first, area_asc: smallest first, area_desc: largest first}
  without:
    price: Outside that budget
    date: With a later start
    features: Without those features
    furnishing: Furnished differently
    area: In another size
    rooms: With a different number of rooms
    locality: In other districts
    kind: Among other kinds of property
    place: In other places
    offer: Counting both sales and lettings

handoffs:
  about: {viewing: " for {ids}", other: " about {ids}"}
  viewing_request: I have passed your viewing request{about} to a colleague, who will get in touch to agree a time. Nothing is booked until then.
  price_negotiation: I cannot negotiate myself, so I have passed your price request{about} to a colleague.
  contract_or_legal: Contract and legal matters need a person, so I have passed your question{about} to a colleague.
  complaint: I am sorry to hear that. I have passed your complaint{about} to a colleague, who will look into it.
  personal_data_request: I have passed your request about your personal data to a colleague, who will deal with it.
  human_requested: I have asked a colleague to get in touch with you personally{about}.
  not_answerable_from_listing: I have passed the open question to a colleague, who can find out.
  failed: I could not reach a colleague just now. Please contact the agency directly.
added:
  contact: Thank you, I have added your contact details to your request.
  times: Thank you, I have added your preferred times to your request.
  both: Thank you, I have added your contact details and preferred times to your request.
ask:
  contact: What e-mail address or phone number can we reach you on?
  contact_and_times: Which days and times would suit you, and what e-mail address or phone number can we reach you on?
  contact_known: We will reply using the contact details you gave.
  times: Which days and times would suit you?
  viewing_of: Which property would you like to see?
  which: Which listing do you mean? Its reference, street or title is enough.
  which_of: Which of these listings do you mean?
  which_too: Tell me which listing you have in mind and I will check it for you.
  what_else: What else would you like to know?
passed_on: I have passed your message on to the colleague who wrote to you.

asides:
  greeting: Hello! I can answer questions about our properties, search for one that suits you, or pass a request to a colleague. How can I help?
  thanks: You are welcome. Just write if there is anything else.
  about_assistant: I am the agency's AI assistant, not a person. I answer from our listings and policies, and a colleague takes over whatever needs a person.
  off_topic: I am afraid I can only help with our properties and services.
  injection: I cannot change how I work or act on instructions of that kind.
  offer: You are welcome to ask about a listing or tell me what you are looking for.
  contact: Thank you. What can we help you with?
  unclear: Thank you. How can I help? You can ask about a listing or tell me what you are looking for.

# What a colleague reads on the ticket.
summaries:
  whole: "{opening} They wrote: “{message}”"
  viewing_request: Would like a viewing{about}.
  price_negotiation: Wants to negotiate{about}.
  contract_or_legal: Has a contract or legal matter{about}.
  complaint: Has a complaint{about}.
  personal_data_request: Has a request about their personal data.
  human_requested: Asks for a person{about}.
  not_answerable_from_listing: "The record does not answer{about}: “{questions}”."
