# Evidence is added up. Each section scores one decision.

# Which of a card's amounts is the price.
price:
  rate: -20
  struck: -20
  change: -8
  other_before: -9
  other_beside: -4.5
  other_after: -4
  second_before: -1.5
  second_beside: -1.5
  second_after: -1.5
  price_before: 1.5
  price_beside: 1
  price_after: 0.5
  named: 0.5
  hidden: -3
  prose: -4
  amid_words: -1
  in_a_slogan: -2.5
  no_currency: -1.5
  usual_place: 1.5
  periodic_among_sales: -2.5
  tiny: -4
  on_request: -2
  dwarfed: -3
  beside_monthly: -2
  each_earlier_amount: -0.6
  # Thresholds: at or below these an amount is never the price, or is no reason to look for a card.
  implausible: -7.9
  starts_a_card: -4.9

# Which of a card's links is the listing's.
link:
  has_id: 3
  other_page: -7
  other_site: -1.5
  anchor: 2
  heading: 2.5
  picture: 1
  several_lines: 2
  long_text: 1
  has_figure: 0.75
  empty: 1.5
  says_details: 2.5
  repeated: 1.5
  in_another_card: -1.5
  usual_shape: 3
  usual_place: 3

# Whether a card is a listing.
card:
  has_id: 1
  other_page: -2
  picture: 0.75
  several_lines: 0.75
  describes_property: 1.25
  # Thresholds: the least a list's cards average, what a card outside the main list needs, and how far one inside may lag.
  listing: 1.7
  certain: 3
  leeway: 1
  # The score that the link of a lone card needs.
  featured_link: 6.5

# Which amount on a single listing's page is its price.
single:
  stated_in_data: 5
  announced: 3
  largest_nearby: 1.5
  dwarfed: -3
  each_doubling_of_distance: -0.8
  clear_price: -2
