labels: {family: Kind of property, subtype: Type, property_type: Catalogue type, offer_type: Offer, price_rent: Rent,
  price_on_request: Price on request, advertised_amount: Advertised as, service_charge: Maintenance, total_rent: Rent with charges,
  area_m2: Area, plot_m2: Plot area, carpet_m2: Carpet area, built_up_m2: Built-up area, super_built_up_m2: Super built-up area,
  frontage_m: Frontage, height_m: Height, road_width_m: Road width, power_kw: Power (kW), lock_in_months: Lock-in (months),
  fit_out: Fit-out, pre_leased: Pre-leased, retail_location: Setting, tenure: Ownership, features: Key features, lacks: Without,
  parking: Parking spaces, facing: Entry facing, rera_number: RERA number, rera_website: RERA website, remarks: Description,
  rera_agent_number: RERA agent number, rera_exempt: RERA exempt, energy_value: Final energy value, heating: Main fuel,
  energy_exempt: No energy certificate, onboarding_type: Onboarding, is_custom_unit: Custom unit, change: What to change}
brief: {subtype: "{value}", family: "{value}", offer_type: "{value}", project: "{value}", tower: "{value}", locality: "{value}",
  city: "{value}", address: "{value}", area_m2: "{value}", furnishing: "{value}", fit_out: "{value}", tenure: "{value}",
  retail_location: "{value}", features: "{value}", bedrooms: "{value} bed", bathrooms: "{value} bath", rooms: "{value}-room",
  total_floors: "{value} floors", availability: "available {value}", lacks: "no {value}", remarks: "“{value}”"}
values: {is_so: "yes", is_not: "no", other: Other, removed: removed, default: "{value} (default)", sale: for sale, rent: for rent,
  retail: retail, industrial: industrial, row_house: row/town house, jodi: jodi apartment, coworking: co-working space,
  built_up: built-up, super_built_up: super built-up, living: living area, usable: usable area, cooperative_society: co-operative society,
  mall: in a mall, street: on the street, non_agricultural: non-agricultural, bedrooms_0: studio, floor_0: ground,
  month: "{count} month", months: "{count} months", weeks: "{count} weeks", no_deposit: No deposit}
features: {natural_light: good natural light, quiet_location: quiet location, near_transport: close to transport,
  vastu: Vastu compliant, renovated: recently renovated}
per: {day: "{amount}/day", week: "{amount}/week", month: "{amount}/month", quarter: "{amount}/quarter", year: "{amount}/year"}
range: {both: "{low} to {high}", low: "from {low}", high: "up to {high}"}
title: {property: property, rooms: "{count}-room {kind}", bedrooms: "{count}-bedroom {kind}", sized: "{area} {kind}", place: "in {place}"}

ask:
  any: "{label}?"
  change: What would you like to change?
  family: What kind of property is it?
  subtype: Which type of home?
  offer_type: For sale or for rent?
  locality_anywhere: Where is it? Project or locality, and city.
  locality: Which locality?
  city: Which city?
  currency: In which currency?
  project: Building or project, if it has a name?
  tower: Which tower?
  unit: Which unit number?
  unit_and_tower: Which tower and unit?
  bedrooms: How many bedrooms?
  rooms: How many rooms?
  bathrooms: How many bathrooms?
  washrooms: How many washrooms?
  price: What is the price?
  price_rent: What is the monthly rent?
  price_sale: What is the asking price?
  deposit: Deposit, as an amount or in months?
  area_m2: Area in m²?
  area_m2_sqft: Area in sq ft?
  area_m2_land: Plot area, with its unit?
  area_basis: Is that carpet, built-up or super built-up area?
  floor: Which floor?
  floor_of: Which floor, out of how many?
  total_floors: How many floors does the building have?
  retail_location: In a mall or on the street?
  availability: Available from when?
  features_least: Key features? Pick at least {least}.
  features_more: Key features? Pick {more} more to make {least}.
doubts:
  magnitude: "{label}: which amount do you mean by “{said}”?"
  regional_unit: “{said}” differs from region to region. Which size applies, or what is it in sq ft or m²?
  area_unit: In which unit is “{said}”?
  rate_period: Is “{said}” per month or per year?
  range: "{label}: “{said}” is a range. Which figure should the listing show?"
  meaning: What do you mean by “{said}”?
  project: Which project do you mean by “{said}”?
  unit: Several towers have that unit. Which one?

notes:
  understood: "Got it: {what}."
  noted: "Noted: {what}."
  changed: "{label} changed from {old} to {new}."
  removed: "{label} removed."
  from_master: "From the master data: {what}."
  several: I found {count} listings and made a draft of each. Here is the first.
  too_many: I keep {count} drafts in a chat at most, so send the rest afterwards.
  another: That is another property, so I started a new draft. The earlier one is kept for afterwards.
  custom_project: "{name} is not in the master data, so I will list it as a custom project."
  custom_place: "{name} is not in the master data, so I will list it as a custom location."
  custom_unit: Unit {name} is not in the master data, so I took it as typed and need its details.
  differs: "The master data has {master} for this unit. I kept your {own}."
  usual_price: "{price} is in line with {place}, where the middle half ask {range} (comparable listings: {listings}, collected offers: {offers})."
  unusual_price: "{price} is unusual for {place}, where the middle half ask {range} (comparable listings: {listings}, collected offers: {offers}). I will keep it unless you correct it."
  page_read: I started a draft from the page. Please check what I took from it.
  page_several: That page shows several properties. Send me the address of the one listing.
  page_unread: I could not read a listing on that page. Tell me about the property instead.
  plan_attached: The floor plan is attached.
  plan_differs: "The plan gives {plan}. I kept your {own}."
  out_of_range: "{price} is outside the usual range of {project} ({range}). I will keep it unless you correct it."
  implausible: "{label} “{said}” does not look right, so I left it out."
  above_the_top: Floor {floor} is above the {total} floors of the building.
  not_for_this: "{label} does not apply to this listing, so I left it out."
  not_understood: I did not understand “{said}”.
  left_out: I left out “{said}”, which I could not place. Start a line with “Description:” to add your own words.
  unchanged: I already have that.
  requirement: That reads like a client's requirement, not a property to list, so I have not made a draft of it.
  preference: An advertisement may not say “{said}” ({standard}), so I left it out.
  duplicate: This looks like {id}, “{title}” ({status}). Carry on if it is a different property.
  skipped: "Skipped: {what}."
  cannot_skip: A listing cannot do without {what}.
  nothing_to_skip: There is no open question to skip.
  undone: Undone.
  nothing_to_undo: There is nothing to undo.
  cancelled: Draft discarded. Say “undo” to get it back.
  nothing_to_cancel: There is no open draft.
  editing: Editing {id}, “{title}”.
  already_withdrawn: "{id} is already withdrawn."
  next: On to the next draft.
  editing_last: I take that as a change to {id}.
  heard: "I heard {what}. Correct me if that is wrong."
status: {pending: waiting for moderation, published: published, rejected: rejected, withdrawn: withdrawn, sold: sold, let: let}
advertising:
  needs: "Needed before publishing: {fields} ({standard})."
  needs_or_rera_exempt: "Needed before publishing: {fields}, or “RERA exempt” ({standard})."
  needs_or_energy_exempt: "Needed before publishing: {fields}, or “no energy certificate” ({standard})."
  preference: An advertisement may not say “{said}” ({standard}).

# The advertisement's description: one sentence for each of these fields that has a value.
describe:
  area_m2: It measures {value}.
  plot_m2: The plot measures {value}.
  bathrooms: "Bathrooms: {value}."
  washrooms: "Washrooms: {value}."
  balconies: "Balconies: {value}."
  parking: "Parking spaces: {value}."
  lifts: "Lifts in the building: {value}."
  floor: "Floor: {value}."
  total_floors: The building has {value} floors.
  furnishing: It comes {value}.
  fit_out: "Fit-out: {value}."
  seats: It has {value} seats.
  cabins: "Cabins: {value}."
  pantry: It has a pantry.
  retail_location: It is {value}.
  frontage_m: The frontage is {value}.
  height_m: The ceiling height is {value}.
  corner: It is a corner property.
  suitable_trades: It suits {value}.
  land_use: The land use is {value}.
  dimensions: Its dimensions are {value}.
  road_width_m: The road is {value} wide.
  open_sides: "Open sides: {value}."
  boundary_wall: It has a boundary wall.
  power_kw: The power supply is {value} kW.
  docks: "Loading docks: {value}."
  facing: The entrance faces {value}.
  flooring: "Flooring: {value}."
  view: "View: {value}."
  lock_in_months: The lock-in period is {value} months.
  pre_leased: It is sold with a tenant in place.
  features: Key features are {value}.
  amenities: The project offers {value}.
  lacks: It has no {value}.
  energy_certificate: The energy certificate is based on {value}.
  energy_value: The final energy value is {value} kWh/(m²·a).
  rera_number: The RERA number is {value}.
  rera_website: The RERA authority's website is {value}.
  rera_agent_number: The agent's RERA number is {value}.
  rera_exempt: It is exempt from RERA registration.
  remarks: "{value}."
