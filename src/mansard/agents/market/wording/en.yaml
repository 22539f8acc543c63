no_pages: There is no data yet. Give me the URL of a listing page, and I will read its offers.
no_data: "There is no data: no offers could be read."
found: "Found {offers}."
matched: "{matched} of {read} offers match: {filter}."
none_matched: "No offers match ({filter}), out of {read} read."
offers: {one: "{count} offer", other: "{count} offers"}
spread: "min {min}, max {max}, average {avg}, median {median}"
quartiles: "Quartiles: {q1} and {q3}."
as_advertised: "As advertised: {figures}."
per_m2: "Per m²: {figures}."
area: "Area in m²: {figures}."
m2: m²
decimal_mark: "."
quoted: "“{text}”"
on_request: price on request
untitled: Offer
examples: "Examples:"
kind: {day: Daily rent, week: Weekly rent, month: Monthly rent, quarter: Quarterly rent, year: Yearly rent, rent: Rent, sale: Sale price, unknown: Price}
per: {day: a day, week: a week, month: a month, quarter: a quarter, year: a year}
ranking: {price_up: "Cheapest first:", price_down: "Most expensive first:", area_up: "Smallest first:", area_down: "Largest first:",
  price_per_m2_up: "Cheapest per m² first:", price_per_m2_down: "Most expensive per m² first:"}
by: {page: "By page:", locality: "By locality:", rooms: "By rooms:", bedrooms: "By bedrooms:"}
group: {page: "{label}", locality: "{label}", rooms: "{label}-room", bedrooms: "{label}-bedroom", studio: Studios, unstated: Not stated}
more_groups: Further groups are not shown.
no_groups: I could not apply the grouping, since the offers do not state it.
no_areas: I could not apply “per m²”, since the offers state no area.
verdict: "By median, {cheapest} is cheapest and {dearest} most expensive."
gap: "The difference is {gap} ({percent}%)."
failed: "Could not read {url} — {cause}."
empty: "{url} — {cause}."
cause:
  no_offers: the page shows no offers
  bot_wall: the site is blocked by a bot wall, which I do not work around
  needs_javascript: the page needs JavaScript; save it from a browser and upload the file
  bad_url: this is not a valid http or https address
  refused: it is a private address that MANSARD_FETCH_ALLOW does not name
  offline: Mansard is offline, so the site was not contacted
  unreachable: the site is unreachable
  timeout: the site did not answer in time
  robots: its robots.txt does not allow it
  http_error: "the site answered with the error HTTP {status}"
  too_large: the page is too large
  unreadable: it is not a readable web page
cut: "{url} — {read} of {total} read, because of the limit."
followed: "{url} — {pages} result pages read."
next_failed: "{url} — the next page could not be read."
has_next: "{url} continues: ask for the next page to add it."
no_next_page: There is no next page.
by_model: "{url} was read by the language model; its prices and links were found in the page."
outliers: "Outliers, still counted: {prices}."
no_outliers: There are no outliers.
kinds_apart: Currencies, rents and sales, and rent periods are summed up separately.
duplicates: "Duplicates seen on more than one page, counted once: {count}."
unpriced: "Price on request, so not in the statistics: {count}."
unknown: "Left out because their {measure} is not stated: {count}."
measure: {price: price, price_per_m2: price per m², area: area, rooms: number of rooms, bedrooms: number of bedrooms}
rooms_estimated: A page counts rooms or bedrooms only, so I took the living room as the difference.
rate: "Exchange rate: {rates}."
per_euro: "{rates} to the euro ({source}, {date})"
no_rate: "There is no exchange rate for {currencies}, so I could not convert those prices."
unmentioned: "No offer mentions “{term}” in its title or location."
unapplied: "I could not apply: {parts}."
types: {apartment: apartments, house: houses}
filter: {min_price: "price from {value}", max_price: "price up to {value}", min_price_per_m2: "from {value} per m²",
  max_price_per_m2: "up to {value} per m²", min_area: "from {value} m²", max_area: "up to {value} m²", rooms: "rooms: {value}",
  min_rooms: "rooms from {value}", max_rooms: "rooms up to {value}", exclude_rooms: "rooms not {value}", bedrooms: "bedrooms: {value}",
  min_bedrooms: "bedrooms from {value}", max_bedrooms: "bedrooms up to {value}", exclude_bedrooms: "bedrooms not {value}",
  bedrooms_0: studios, exclude_bedrooms_0: no studios, text_contains: "containing “{value}”", keywords: "mentioning {value}",
  exclude: "excluding {value}", locality: "in {value}", page: "on {value} only", property_type: "{value}", offer_type_rent: for rent,
  offer_type_sale: for sale, priced_only_true: with a price, priced_only_false: price on request, exclude_outliers: without outliers,
  period_day: per day, period_week: per week, period_month: per month, period_quarter: per quarter, period_year: per year}
stock:
  median: "The market's median is {median} per m², from {offers}."
  above: "Our listings above it:"
  below: "Our listings at or below it:"
  none_above: None of our listings is above it.
  none_below: None of our listings is below it.
  none: We have no published listing of this kind with a price and an area.
  more: Further listings are not shown.
  elsewhere: These listings of ours are not known to be in the pages' city, so compare with care.
  not_compared: "Our listings that were not compared: {count}."
