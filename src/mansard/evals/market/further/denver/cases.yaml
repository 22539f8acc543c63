# Model-labelled. A loggia counts as a balcony, and a price is read in whole units.
- id: en-01
  language: en
  question: What's the average rent here?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [normalize_offers_currency]
    figures: [2201.67]
    currency: USD
    unapplied: false
- id: en-02
  language: en
  question: median asking price pls
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [normalize_offers_currency]
    figures: [285000]
    currency: GBP
    unapplied: false
- id: en-03
  language: en
  question: Give me the lowest and the highest rent on this page.
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [465, 2150]
    currency: EUR
    unapplied: false
- id: en-04
  language: en
  question: How many listings are there?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers]
    figures: [18]
    unapplied: false
- id: en-05
  language: en
  question: Show me everything at $1,500 a month or less
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48358', 'https://denver-rentals.example/rental/48432', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48765']
    currency: USD
    unapplied: false
- id: en-06
  language: en
  question: Client's budget tops out at £200k. What can they get?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leeds-homes.example/for-sale/91057', 'https://leeds-homes.example/for-sale/91131', 'https://leeds-homes.example/for-sale/91168', 'https://leeds-homes.example/for-sale/91316', 'https://leeds-homes.example/for-sale/91464',
      'https://leeds-homes.example/for-sale/91501']
    currency: GBP
    unapplied: false
- id: en-07
  language: en
  question: rentals in the 2000-2750 range
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48284', 'https://denver-rentals.example/rental/48395', 'https://denver-rentals.example/rental/48506', 'https://denver-rentals.example/rental/48580', 'https://denver-rentals.example/rental/48839']
    currency: USD
    unapplied: false
- id: en-08
  language: en
  question: Which homes are priced from £450,000 upwards?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leeds-homes.example/for-sale/91094', 'https://leeds-homes.example/for-sale/91279', 'https://leeds-homes.example/for-sale/91353', 'https://leeds-homes.example/for-sale/91538']
    unapplied: false
- id: en-09
  language: en
  question: What does a two-bedroom go for on average?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [2402.5]
    currency: USD
    unapplied: false
- id: en-10
  language: en
  question: Just list the studios.
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48358', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48802']
    unapplied: false
- id: en-11
  language: en
  question: 3+ beds, no more than £410,000
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leeds-homes.example/for-sale/91020', 'https://leeds-homes.example/for-sale/91205', 'https://leeds-homes.example/for-sale/91390', 'https://leeds-homes.example/for-sale/91464']
    unapplied: false
- id: en-12
  language: en
  question: Anything with at least 1,000 sq ft?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48284', 'https://denver-rentals.example/rental/48321', 'https://denver-rentals.example/rental/48469', 'https://denver-rentals.example/rental/48506', 'https://denver-rentals.example/rental/48691',
      'https://denver-rentals.example/rental/48728']
    unapplied: false
- id: en-13
  language: en
  question: I need flats between 50 and 60 square metres
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730115', 'https://graz-wohnen.example/expose/730374', 'https://graz-wohnen.example/expose/730522', 'https://graz-wohnen.example/expose/730596', 'https://graz-wohnen.example/expose/730707']
    unapplied: false
- id: en-14
  language: en
  question: Which of these are 50 m² or smaller?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48358', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48802']
    unapplied: false
- id: en-15
  language: en
  question: Pull the listings that mention a balcony in the title
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48210', 'https://denver-rentals.example/rental/48506', 'https://denver-rentals.example/rental/48802']
    unapplied: false
- id: en-16
  language: en
  question: Mean price of the houses advertised with a garden?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://leeds-homes.example/for-sale/91020', 'https://leeds-homes.example/for-sale/91205', 'https://leeds-homes.example/for-sale/91390']
    figures: [348333.33]
    currency: GBP
    unapplied: false
- id: en-17
  language: en
  question: How many are in Capitol Hill, and what's their median rent?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [4, 1495]
    currency: USD
    unapplied: false
- id: en-18
  language: en
  question: Show what's for sale in Headingley or Horsforth
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leeds-homes.example/for-sale/91020', 'https://leeds-homes.example/for-sale/91205', 'https://leeds-homes.example/for-sale/91242', 'https://leeds-homes.example/for-sale/91390', 'https://leeds-homes.example/for-sale/91501',
      'https://leeds-homes.example/for-sale/91538']
    unapplied: false
- id: en-19
  language: en
  question: 2br in Highland, max $2,300
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48839']
    unapplied: false
- id: en-20
  language: en
  question: List all rentals except the furnished ones
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48210', 'https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48284', 'https://denver-rentals.example/rental/48321', 'https://denver-rentals.example/rental/48395',
      'https://denver-rentals.example/rental/48432', 'https://denver-rentals.example/rental/48469', 'https://denver-rentals.example/rental/48506', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48617',
      'https://denver-rentals.example/rental/48654', 'https://denver-rentals.example/rental/48691', 'https://denver-rentals.example/rental/48728', 'https://denver-rentals.example/rental/48765', 'https://denver-rentals.example/rental/48802',
      'https://denver-rentals.example/rental/48839']
    unapplied: false
- id: en-21
  language: en
  question: Average rent in euros, please.
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [2001.52]
    currency: EUR
    unapplied: false
- id: en-22
  language: en
  question: Our US office wants the median price in dollars
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [368823.53]
    currency: USD
    unapplied: false
- id: en-23
  language: en
  question: What can I rent for up to €1,400 a month?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48358', 'https://denver-rentals.example/rental/48432', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48765']
    unapplied: false
- id: en-24
  language: en
  question: Count the flats costing at most 880 USD
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730152', 'https://graz-wohnen.example/expose/730263', 'https://graz-wohnen.example/expose/730300', 'https://graz-wohnen.example/expose/730374', 'https://graz-wohnen.example/expose/730485',
      'https://graz-wohnen.example/expose/730522', 'https://graz-wohnen.example/expose/730707']
    figures: [7]
    unapplied: false
- id: en-25
  language: en
  question: What's the average for 2-room apartments, in USD?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [597.47]
    currency: USD
    unapplied: false
- id: en-26
  language: en
  question: Average price per square metre?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [14.55]
    currency: EUR
    unapplied: false
- id: en-27
  language: en
  question: What is the median £/m² across these listings?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [3259.78]
    currency: GBP
    unapplied: false
- id: en-28
  language: en
  question: Break down the average rent by number of bedrooms
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1315, 1751, 2402.5, 3733.33]
    currency: USD
    unapplied: false
- id: en-29
  language: en
  question: median price for each neighbourhood
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [135000, 198000, 285000, 350000, 625000]
    currency: GBP
    unapplied: false
- id: en-30
  language: en
  question: I need the quartiles of the rents, plus the median.
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1970]
    says:
    - [quartile, Q1, 25th, 25%, P25]
    unapplied: false
- id: en-31
  language: en
  question: Top 3 cheapest
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48765']
    unapplied: false
- id: en-32
  language: en
  question: Which are the five most expensive flats?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://graz-wohnen.example/expose/730448', 'https://graz-wohnen.example/expose/730633', 'https://graz-wohnen.example/expose/730226', 'https://graz-wohnen.example/expose/730337', 'https://graz-wohnen.example/expose/730189']
    unapplied: false
- id: en-33
  language: en
  question: Find the cheapest three-bed and tell me what it costs
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://leeds-homes.example/for-sale/91464']
    figures: [182000]
    currency: GBP
    unapplied: false
- id: en-34
  language: en
  question: Compare the average rents on these two pages in EUR
  urls: ['https://denver-rentals.example/', 'https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [2001.52, 1009.03]
    currency: EUR
    unapplied: false
- id: en-35
  language: en
  question: 'Denver vs Graz: median rent for each, in dollars'
  urls: ['https://denver-rentals.example/', 'https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [1970, 951.5]
    currency: USD
    unapplied: false
- id: en-36
  language: en
  question: What's the average price? Keep everything in euros.
  urls: ['https://graz-wohnen.example/', 'https://leeds-homes.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [1009.03, 392937.25]
    currency: EUR
    not_says: ['184,725']
    unapplied: false
- id: en-37
  language: en
  question: What's the average monthly rent?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [52843.75]
    currency: RUB
    unapplied: false
- id: en-38
  language: en
  question: now in euros
  urls: ['https://denver-rentals.example/']
  before: ['What is the median rent?']
  expect:
    tools: [normalize_offers_currency]
    figures: [1790.91]
    currency: EUR
    unapplied: false
- id: en-39
  language: en
  question: only the studios
  urls: ['https://denver-rentals.example/']
  before: ['What''s the average rent on this page?']
  expect:
    tools: [filter_offers]
    offers: ['https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48358', 'https://denver-rentals.example/rental/48543', 'https://denver-rentals.example/rental/48802']
    figures: [1315]
    currency: USD
    unapplied: false
- id: en-40
  language: en
  question: And what do those average?
  urls: ['https://leeds-homes.example/']
  before: ['Show properties up to £300,000', Narrow that to two bedrooms]
  expect:
    tools: [compute_stats]
    figures: [200250]
    currency: GBP
    unapplied: false
- id: en-41
  language: en
  question: Actually, raise the limit to $1,900
  urls: ['https://denver-rentals.example/']
  before: ['List rentals up to $1,400']
  expect:
    tools: [filter_offers]
    offers: ['https://denver-rentals.example/rental/48210', 'https://denver-rentals.example/rental/48247', 'https://denver-rentals.example/rental/48358', 'https://denver-rentals.example/rental/48432', 'https://denver-rentals.example/rental/48543',
      'https://denver-rentals.example/rental/48617', 'https://denver-rentals.example/rental/48765', 'https://denver-rentals.example/rental/48802']
    unapplied: false
- id: en-42
  language: en
  question: What's the mean rent?
  urls: ['https://denver-rentals.example/']
  max_items: 10
  expect:
    tools: [extract_offers, compute_stats]
    figures: [2233]
    currency: USD
    says:
    - [max_items, first 10, only 10, 10 of, limit, truncated, cut, capped]
    unapplied: false
- id: en-43
  language: en
  question: Price range on this page, lowest to highest?
  urls: ['https://leeds-homes.example/']
  max_items: 6
  expect:
    tools: [extract_offers, compute_stats]
    figures: [135000, 625000]
    says:
    - [max_items, first 6, only 6, 6 of, limit, truncated, cut, capped]
    unapplied: false
- id: en-44
  language: en
  question: What's the typical rent at this agency?
  urls: ['https://lakeside-lettings.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: en-45
  language: en
  question: Is there anything for £80,000 or less?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    no_data: true
- id: en-46
  language: en
  question: Median rent across these links
  urls: ['https://denver-rentals.example/', 'https://boulder-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1970]
    currency: USD
    bad_urls: ['https://boulder-rentals.example/']
- id: en-47
  language: en
  question: Summarise the prices on this page
  urls: ['https://york-homes.example/']
  expect:
    bad_urls: ['https://york-homes.example/']
    no_data: true
- id: en-48
  language: en
  question: 3-bedroom homes up to £400k near a good school
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leeds-homes.example/for-sale/91020', 'https://leeds-homes.example/for-sale/91205', 'https://leeds-homes.example/for-sale/91464']
    unapplied: true
    says:
    - [school]
- id: en-49
  language: en
  question: Average rent for one-beds in a low-crime area?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1751]
    unapplied: true
    says:
    - [crime]
- id: en-50
  language: en
  question: What's the median price, and how has it changed since last year?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [285000]
    currency: GBP
    unapplied: true
- id: de-01
  language: de
  question: Wie hoch ist die Durchschnittsmiete?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [normalize_offers_currency]
    figures: [1009.03]
    currency: EUR
    unapplied: false
- id: de-02
  language: de
  question: Bitte Minimum, Maximum und Median der Kaufpreise.
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [99500, 795000, 285000]
    currency: GBP
    unapplied: false
- id: de-03
  language: de
  question: Zeig mir alle Wohnungen bis 700 €
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730152', 'https://graz-wohnen.example/expose/730300', 'https://graz-wohnen.example/expose/730374', 'https://graz-wohnen.example/expose/730485', 'https://graz-wohnen.example/expose/730522']
    currency: EUR
    unapplied: false
- id: de-04
  language: de
  question: Was gibt's zwischen 1.000 und 1.500 Euro?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730189', 'https://graz-wohnen.example/expose/730226', 'https://graz-wohnen.example/expose/730337', 'https://graz-wohnen.example/expose/730411', 'https://graz-wohnen.example/expose/730559']
    currency: EUR
    unapplied: false
- id: de-05
  language: de
  question: Was kostet eine Zweizimmerwohnung im Schnitt?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [768.08]
    currency: EUR
    unapplied: false
- id: de-06
  language: de
  question: mind. 80 qm, max. 1400 € Miete
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730189', 'https://graz-wohnen.example/expose/730337', 'https://graz-wohnen.example/expose/730411']
    unapplied: false
- id: de-07
  language: de
  question: Wie viele Inserate haben „Balkon“ im Titel?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730115', 'https://graz-wohnen.example/expose/730411', 'https://graz-wohnen.example/expose/730596']
    figures: [3]
    unapplied: false
- id: de-08
  language: de
  question: Welche Angebote liegen in Geidorf?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730115', 'https://graz-wohnen.example/expose/730337', 'https://graz-wohnen.example/expose/730633']
    unapplied: false
- id: de-09
  language: de
  question: Ich suche einen Altbau ab 3 Zimmern.
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730189', 'https://graz-wohnen.example/expose/730633']
    unapplied: false
- id: de-10
  language: de
  question: Median vom Quadratmeterpreis, bitte
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [14.52]
    currency: EUR
    unapplied: false
- id: de-11
  language: de
  question: Schlüssle mir die durchschnittliche Miete nach Bezirk auf
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1187.5, 1310, 659.5, 763.33, 801.67, 1391.67]
    currency: EUR
    unapplied: false
- id: de-12
  language: de
  question: Medianmiete je Zimmeranzahl?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [520, 772.5, 1125, 1720]
    currency: EUR
    unapplied: false
- id: de-13
  language: de
  question: Nenn mir die vier günstigsten Wohnungen
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://graz-wohnen.example/expose/730152', 'https://graz-wohnen.example/expose/730485', 'https://graz-wohnen.example/expose/730300', 'https://graz-wohnen.example/expose/730374']
    unapplied: false
- id: de-14
  language: de
  question: Die 2 teuersten Mietobjekte?
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://denver-rentals.example/rental/48469', 'https://denver-rentals.example/rental/48321']
    unapplied: false
- id: de-15
  language: de
  question: Rechne den durchschnittlichen Kaufpreis in Euro um
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [392937.25]
    currency: EUR
    unapplied: false
- id: de-16
  language: de
  question: Welche Objekte kosten höchstens 250.000 Euro?
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leeds-homes.example/for-sale/91057', 'https://leeds-homes.example/for-sale/91131', 'https://leeds-homes.example/for-sale/91168', 'https://leeds-homes.example/for-sale/91316', 'https://leeds-homes.example/for-sale/91464',
      'https://leeds-homes.example/for-sale/91501']
    unapplied: false
- id: de-17
  language: de
  question: Vergleiche die mittlere Monatsmiete (Median) beider Seiten in Euro
  urls: ['https://graz-wohnen.example/', 'https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [865, 452.63]
    currency: EUR
    unapplied: false
- id: de-18
  language: de
  question: Und in US-Dollar?
  urls: ['https://graz-wohnen.example/']
  before: ['Was zahlt man hier durchschnittlich an Miete?']
  expect:
    tools: [normalize_offers_currency]
    figures: [1109.93]
    currency: USD
    unapplied: false
- id: de-19
  language: de
  question: davon nur die in Jakomini
  urls: ['https://graz-wohnen.example/']
  before: [Liste alle Wohnungen bis 900 Euro auf]
  expect:
    tools: [filter_offers]
    offers: ['https://graz-wohnen.example/expose/730300', 'https://graz-wohnen.example/expose/730522']
    unapplied: false
- id: de-20
  language: de
  question: Wo liegt der Median der Mieten?
  urls: ['https://graz-wohnen.example/']
  max_items: 8
  expect:
    tools: [extract_offers, compute_stats]
    figures: [790]
    currency: EUR
    says:
    - [max_items, ersten 8, nur 8, 8 von, Limit, begrenzt, gekürzt, abgeschnitten, beschränkt]
    unapplied: false
- id: de-21
  language: de
  question: Wie teuer sind die Wohnungen auf dieser Seite?
  urls: ['https://lakeside-lettings.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: de-22
  language: de
  question: Gibt es 4-Zimmer-Wohnungen um höchstens 1.000 €?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    no_data: true
- id: de-23
  language: de
  question: Höchste Miete auf diesen Seiten?
  urls: ['https://linz-wohnen.example/', 'https://graz-wohnen.example/']
  expect:
    tools: [extract_offers]
    figures: [2150]
    currency: EUR
    bad_urls: ['https://linz-wohnen.example/']
- id: de-24
  language: de
  question: 2 Zimmer bis 800 €, fußläufig zu einem guten Kindergarten
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730263', 'https://graz-wohnen.example/expose/730374', 'https://graz-wohnen.example/expose/730522', 'https://graz-wohnen.example/expose/730707']
    unapplied: true
    says:
    - [Kindergarten]
- id: de-25
  language: de
  question: Durchschnittsmiete in Lend, aber nur mit niedrigen Heizkosten
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [801.67]
    unapplied: true
    says:
    - [Heizkosten]
- id: ru-01
  language: ru
  question: Какая средняя цена аренды в месяц?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [normalize_offers_currency]
    figures: [52843.75]
    currency: RUB
    unapplied: false
- id: ru-02
  language: ru
  question: Посчитай медиану отдельно для помесячной и посуточной аренды
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [43000, 3200]
    currency: RUB
    unapplied: false
- id: ru-03
  language: ru
  question: Покажи варианты от 30 до 45 тысяч рублей
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503100', 'https://kazan-arenda.example/kvartira/5503248', 'https://kazan-arenda.example/kvartira/5503285', 'https://kazan-arenda.example/kvartira/5503322',
      'https://kazan-arenda.example/kvartira/5503396', 'https://kazan-arenda.example/kvartira/5503433']
    currency: RUB
    unapplied: false
- id: ru-04
  language: ru
  question: двушки до 50 тыс.
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503285', 'https://kazan-arenda.example/kvartira/5503433', 'https://kazan-arenda.example/kvartira/5503544']
    currency: RUB
    unapplied: false
- id: ru-05
  language: ru
  question: Сколько в среднем стоит снять студию?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [28666.67]
    currency: RUB
    unapplied: false
- id: ru-06
  language: ru
  question: Нужны квартиры площадью не меньше 60 кв. м
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503137', 'https://kazan-arenda.example/kvartira/5503211', 'https://kazan-arenda.example/kvartira/5503359', 'https://kazan-arenda.example/kvartira/5503470',
      'https://kazan-arenda.example/kvartira/5503544', 'https://kazan-arenda.example/kvartira/5503618', 'https://kazan-arenda.example/kvartira/5503655']
    unapplied: false
- id: ru-07
  language: ru
  question: Найди объявления с балконом
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503100', 'https://kazan-arenda.example/kvartira/5503285', 'https://kazan-arenda.example/kvartira/5503618', 'https://kazan-arenda.example/kvartira/5503507']
    unapplied: false
- id: ru-08
  language: ru
  question: Сколько предложений в Советском районе?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers]
    figures: [5]
    unapplied: false
- id: ru-09
  language: ru
  question: Минимальная и максимальная цена в Вахитовском районе
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [36500, 140000]
    currency: RUB
    unapplied: false
- id: ru-10
  language: ru
  question: Какая медианная цена за квадратный метр у двухкомнатных?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [833.33]
    currency: RUB
    unapplied: false
- id: ru-11
  language: ru
  question: Разбей среднюю месячную аренду по районам
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [75125, 62000, 39250, 40400]
    currency: RUB
    unapplied: false
- id: ru-12
  language: ru
  question: Средняя аренда в разрезе количества спален
  urls: ['https://denver-rentals.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1315, 1751, 2402.5, 3733.33]
    currency: USD
    unapplied: false
- id: ru-13
  language: ru
  question: Топ-3 самых дорогих квартир с помесячной оплатой
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503470', 'https://kazan-arenda.example/kvartira/5503211', 'https://kazan-arenda.example/kvartira/5503618']
    unapplied: false
- id: ru-14
  language: ru
  question: Выведи два самых дешёвых объекта
  urls: ['https://leeds-homes.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://leeds-homes.example/for-sale/91316', 'https://leeds-homes.example/for-sale/91131']
    unapplied: false
- id: ru-15
  language: ru
  question: Сколько это в рублях в среднем?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [95855]
    currency: RUB
    unapplied: false
- id: ru-16
  language: ru
  question: Что есть дороже 700 евро в месяц?
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503211', 'https://kazan-arenda.example/kvartira/5503470', 'https://kazan-arenda.example/kvartira/5503618']
    unapplied: false
- id: ru-17
  language: ru
  question: Что можно снять максимум за 60 000 ₽?
  urls: ['https://graz-wohnen.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://graz-wohnen.example/expose/730152', 'https://graz-wohnen.example/expose/730300', 'https://graz-wohnen.example/expose/730485']
    unapplied: false
- id: ru-18
  language: ru
  question: Сравни среднюю месячную аренду на двух страницах, в долларах
  urls: ['https://kazan-arenda.example/', 'https://denver-rentals.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [611.88, 2201.67]
    currency: USD
    unapplied: false
- id: ru-19
  language: ru
  question: а теперь в евро
  urls: ['https://kazan-arenda.example/']
  before: ['Какая средняя цена трёхкомнатных квартир?']
  expect:
    tools: [normalize_offers_currency]
    figures: [810.53]
    currency: EUR
    unapplied: false
- id: ru-20
  language: ru
  question: оставь только однушки
  urls: ['https://kazan-arenda.example/']
  before: [Покажи квартиры в Советском районе]
  expect:
    tools: [filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503100', 'https://kazan-arenda.example/kvartira/5503581']
    unapplied: false
- id: ru-21
  language: ru
  question: Средняя цена по странице?
  urls: ['https://kazan-arenda.example/']
  max_items: 12
  expect:
    tools: [extract_offers, compute_stats]
    figures: [52333.33]
    currency: RUB
    says:
    - [max_items, первые 12, первых 12, только 12, 12 из, лимит, огранич, обрез]
    unapplied: false
- id: ru-22
  language: ru
  question: Какие тут цены на аренду?
  urls: ['https://lakeside-lettings.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: ru-23
  language: ru
  question: Дай медиану месячной аренды по этим ссылкам
  urls: ['https://kazan-arenda.example/', 'https://samara-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [43000]
    currency: RUB
    bad_urls: ['https://samara-arenda.example/']
- id: ru-24
  language: ru
  question: Трёшки до 80 000 рублей рядом с хорошей школой
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kazan-arenda.example/kvartira/5503359', 'https://kazan-arenda.example/kvartira/5503618']
    unapplied: true
    says:
    - [школ]
- id: ru-25
  language: ru
  question: Средняя цена двухкомнатных, где хозяева разрешают жить с собакой
  urls: ['https://kazan-arenda.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [51600]
    unapplied: true
    says:
    - [собак, животн, питом]
