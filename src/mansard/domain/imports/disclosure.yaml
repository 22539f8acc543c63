# A column that fills no field is public only if its heading names a subject below and has no word that is not known.
# Concepts are those of language/glossary, and kinds those of headings.yaml.
subjects:
  # Every concept in these files of the glossary, but for those under `never`.
  topics: [building, inside, outside, surroundings, commercial]
  concepts: [pet, dog, cat, small_animal, smoking, rent, base_rent, total_rent, deposit, holding_deposit, service_charge,
    maintenance_cost, bills, vat, tax, stamp_duty, purchase_costs, contract_term, fixed_term, notice_length, sublet, holiday_let,
    flat_share, max_occupants, business_use, housing_entitlement, house_rules, quiet_hours, virtual, online_viewing, photo, warranty,
    developer, tenanted, yield, tenure, freehold, leasehold, ground_rent, rera, occupancy_certificate, reserve_fund, council_tax,
    condition, size, height, distance, direction, material, colour, project, room, space, aspect, use]
  kinds: [area, living, usable, carpet, built, plot, rooms, bedrooms, bathrooms, floor, floors, furnishing, energy, pets, charge,
    deposit, price, rent, measure, city, locality, country, state, type, unit]
  words: [url, link, video, tour, floorplan, grundriss, latitude, longitude, lat, lng, lon, county, region, province, bundesland,
    landkreis, width, depth, length, frontage, breite, tiefe, länge, term, tenancy, laufzeit, reception, receptions, tower, wing, block]
# These may stand beside a subject.
companions:
  topics: [questions]
  concepts: [previous, rating, estimate, council, provider, contract, maintain, bill]
  kinds: [property, building, class, number, count, total, net, gross, full, frequency, currency, costs, certificate, allowed,
    available, from, date, place, money, period, year, scale, super, status, description]
  words: [previous, last, next, nearest, remaining, years, age, risk, supply, source, to, at, with, half, max, maximum, minimum,
    letzte, letzter, nächste, nächster, zum, zur, zu, mit, vorhanden, möglich]
# Concepts and words that are about people, their troubles or a way in, whatever stands beside them.
never: [alarm, strongbox, gate, caretaker, concierge, telephone, staff, customer, neighbour, care_home, crime, competition, household,
  who, person, officer, relative, absence, phone_number, bank_name, unauthorised, holiday, verbal, in_person, wait,
  problem, problems, probleme, issue, issues, trouble, troubles, ärger]
# Nor may a heading have a word or concept from each list of a pair.
never_together:
  # A limit, or a sum that was never advertised.
  - - [price, rent, base_rent, total_rent, cost]
    - [minimum, maximum, max, last, letzte, letzter, möglich, needed, estimate, planned, later, net, high, small, open,
      einkaufspreis]
  # A way in.
  - - [door, entrance, intercom, security, internet, access]
    - [number, nummer, where, place]
