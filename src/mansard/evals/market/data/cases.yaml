# Model-labelled. Expected offers and figures are worked out from the data behind the pages, not by the agent.
- id: en-01
  language: en
  question: Find apartments cheaper than 2000 dollars and show price statistics
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1004',
      'https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1009',
      'https://kiezmiete.example/expose/1010', 'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1014',
      'https://kiezmiete.example/expose/1015', 'https://kiezmiete.example/expose/1016']
    currency: USD
    figures: [800.0, 1925.0, 1328.41, 1312.5]
    unapplied: false
- id: en-02
  language: en
  question: in eur under 2k, stats pls
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    currency: EUR
    figures: [975.0, 1875.0, 1366.96, 1375.0]
    unapplied: false
- id: en-03
  language: en
  question: average rent between £1,000 and £1,500?
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    currency: GBP
    figures: [1100.0, 1500.0, 1262.5, 1225.0]
    unapplied: false
- id: en-04
  language: en
  question: anything over 1.5k?
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1005',
      'https://harbourlets.example/property/1009']
    unapplied: false
- id: en-05
  language: en
  question: nothing above 1200 quid please
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-06
  language: en
  question: flats for £1,100 or less
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007']
    unapplied: false
- id: en-07
  language: en
  question: 1000-1300 pcm
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-08
  language: en
  question: My client can't spend more than 1,250 a month
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-09
  language: en
  question: 2-bed flats under 1600
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-10
  language: en
  question: at least two bedrooms
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1005',
      'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1009', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-11
  language: en
  question: 1 or 2 bedrooms, not in Clifton
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-12
  language: en
  question: studios and 1-beds
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007']
    unapplied: false
- id: en-13
  language: en
  question: median price excluding studios
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004',
      'https://harbourlets.example/property/1005', 'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1009', 'https://harbourlets.example/property/1010']
    currency: GBP
    figures: [975.0, 2100.0, 1434.38, 1375.0]
    unapplied: false
- id: en-14
  language: en
  question: bigger than 60 sqm with a balcony
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1008']
    unapplied: false
- id: en-15
  language: en
  question: between 40 and 70 m2
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004',
      'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-16
  language: en
  question: apartmnets undr 1300 in Bedminstr
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1008']
    unapplied: false
- id: en-17
  language: en
  question: listings that mention "garden"
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1006']
    unapplied: false
- id: en-18
  language: en
  question: Clifton or Easton, max £1600
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-19
  language: en
  question: furnished ones only
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1007']
    unapplied: false
- id: en-20
  language: en
  question: under £21 per m²
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1009']
    unapplied: false
- id: en-21
  language: en
  question: under fifteen hundred pounds
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-22
  language: en
  question: What do apartments in Moscow cost?
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [filter_offers]
    currency: RUB
    figures: [42000.0, 190000.0, 92800.0, 75000.0]
    unapplied: false
- id: en-23
  language: en
  question: flats in Khamovniki in dollars, average
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://kvartirnik.example/flat/1004', 'https://kvartirnik.example/flat/1005']
    currency: USD
    figures: [1562.5, 2375.0, 1968.75, 1968.75]
    unapplied: false
- id: en-24
  language: en
  question: flats with a balcony up to €1,500
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1010']
    unapplied: false
- id: en-25
  language: en
  question: price statistics without outliers
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, compute_stats]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1003',
      'https://kiezmiete.example/expose/1004', 'https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1007',
      'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1009', 'https://kiezmiete.example/expose/1010',
      'https://kiezmiete.example/expose/1011', 'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1013',
      'https://kiezmiete.example/expose/1014', 'https://kiezmiete.example/expose/1015', 'https://kiezmiete.example/expose/1016']
    currency: EUR
    figures: [640.0, 2100.0, 1245.71, 1175.0]
    unapplied: false
- id: en-26
  language: en
  question: under 1300 and close to a good school
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    unapplied: true
- id: en-27
  language: en
  question: under 1300, built after 2010
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    unapplied: true
- id: en-28
  language: en
  question: average price in bitcoin
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    unapplied: true
- id: en-29
  language: en
  question: anything under £100?
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: []
    no_data: true
    unapplied: false
- id: en-30
  language: en
  question: flats with a sauna
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: []
    no_data: true
    unapplied: false
- id: en-31
  language: en
  question: what is the cheapest flat?
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [780]
    unapplied: false
- id: en-32
  language: en
  question: top 3 most expensive
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [2100, 1700, 1650]
    unapplied: false
- id: en-33
  language: en
  question: average of the three cheapest
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [868.33]
    unapplied: false
- id: en-34
  language: en
  question: average price by number of bedrooms
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [815, 1037.5, 1400, 1900]
    unapplied: false
- id: en-35
  language: en
  question: which area is cheapest?
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [975, 1650]
    unapplied: false
- id: en-36
  language: en
  question: how many have 3 bedrooms?
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://harbourlets.example/property/1005', 'https://harbourlets.example/property/1009']
    figures: [2]
    unapplied: false
- id: en-37
  language: en
  question: read only the first 4 offers and give the average
  urls: ['https://harbourlets.example/']
  expect:
    tools: [extract_offers, compute_stats]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1004']
    currency: GBP
    figures: [850.0, 1650.0, 1275.0, 1300.0]
    unapplied: false
    says:
    - [4 of 10]
- id: en-38
  language: en
  question: compare the two pages in euros
  urls: ['https://kiezmiete.example/', 'https://harbourlets.example/']
  expect:
    tools: [extract_offers]
    figures: [1200, 1531.25]
    unapplied: false
- id: en-39
  language: en
  question: price stats please
  urls: ['https://harbourlets.example/', 'https://gone.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [filter_offers]
    currency: GBP
    figures: [780.0, 2100.0, 1310.5, 1225.0]
    unapplied: false
    bad_urls: ['https://gone.example/']
- id: en-40
  language: en
  question: price statistics
  urls: ['https://empty.example/']
  expect:
    tools: [extract_offers]
    no_data: true
    unapplied: false
- id: en-41
  language: en
  question: average rent?
  urls: ['https://gone.example/']
  expect:
    tools: [extract_offers]
    no_data: true
    unapplied: false
    bad_urls: ['https://gone.example/']
- id: en-42
  language: en
  question: now in euros
  before:
  - question: under 1300
    urls: ['https://harbourlets.example/']
  expect:
    tools: [normalize_offers_currency, compute_stats]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    currency: EUR
    figures: [975.0, 1562.5, 1282.29, 1296.88]
    unapplied: false
- id: en-43
  language: en
  question: only the studios
  before:
  - question: price stats
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers, compute_stats]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1007']
    currency: GBP
    figures: [780.0, 850.0, 815.0, 815.0]
    unapplied: false
- id: en-44
  language: en
  question: make it 1500
  before:
  - question: under 1000
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-45
  language: en
  question: what about over 1500 instead?
  before:
  - question: under 1000
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1005',
      'https://harbourlets.example/property/1009']
    unapplied: false
- id: en-46
  language: en
  question: drop the price limit
  before:
  - question: 2 bedrooms under 1300
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-47
  language: en
  question: show all offers again
  before:
  - question: studios under 800
    urls: ['https://harbourlets.example/']
  expect:
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1005', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1009',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-48
  language: en
  question: and in Easton?
  before:
  - question: flats in Clifton
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1009', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: de-49
  language: de
  question: Wohnungen zwischen 800 und 1.200 Euro, mit Statistik
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, compute_stats]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1008',
      'https://kiezmiete.example/expose/1010', 'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1015']
    currency: EUR
    figures: [800.0, 1200.0, 1011.67, 1015.0]
    unapplied: false
- id: de-50
  language: de
  question: 2-Zimmer-Wohnungen bis 1.200 € in Neukölln
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1012']
    unapplied: false
- id: de-51
  language: de
  question: Zweizimmerwohnungen, nicht teurer als 1000
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1012']
    unapplied: false
- id: de-52
  language: de
  question: ab 3 Zimmern und mindestens 80 qm
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1003', 'https://kiezmiete.example/expose/1005', 'https://kiezmiete.example/expose/1009',
      'https://kiezmiete.example/expose/1011', 'https://kiezmiete.example/expose/1013']
    unapplied: false
- id: de-53
  language: de
  question: Wie hoch ist die Durchschnittsmiete in Berlin?
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, compute_stats]
    not_tools: [filter_offers]
    currency: EUR
    figures: [640.0, 4900.0, 1489.33, 1200.0]
    unapplied: false
- id: de-54
  language: de
  question: alles außer Mitte und Wedding
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1003', 'https://kiezmiete.example/expose/1004',
      'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1009', 'https://kiezmiete.example/expose/1010',
      'https://kiezmiete.example/expose/1011', 'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1014',
      'https://kiezmiete.example/expose/1015', 'https://kiezmiete.example/expose/1016']
    unapplied: false
- id: de-55
  language: de
  question: Wohnungen mit Balkon oder Garten
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1003', 'https://kiezmiete.example/expose/1007',
      'https://kiezmiete.example/expose/1010', 'https://kiezmiete.example/expose/1016']
    unapplied: false
- id: de-56
  language: de
  question: Die drei günstigsten Wohnungen
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [640, 720, 800]
    unapplied: false
- id: de-57
  language: de
  question: Durchschnitt nach Stadtteil
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [805, 845, 1470]
    unapplied: false
- id: de-58
  language: de
  question: unter 1000 € in ruhiger Lage
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1008',
      'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1014']
    unapplied: true
- id: de-59
  language: de
  question: jetzt in Dollar
  before:
  - question: Statistik bis 1500
    urls: ['https://kiezmiete.example/']
  expect:
    tools: [normalize_offers_currency, compute_stats]
    not_tools: [extract_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1004',
      'https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1010',
      'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1014', 'https://kiezmiete.example/expose/1015',
      'https://kiezmiete.example/expose/1016']
    currency: USD
    figures: [800.0, 1750.0, 1268.75, 1268.75]
    unapplied: false
- id: de-60
  language: de
  question: Preis egal
  before:
  - question: 3 Zimmer bis 1500
    urls: ['https://kiezmiete.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://kiezmiete.example/expose/1007', 'https://kiezmiete.example/expose/1009', 'https://kiezmiete.example/expose/1010',
      'https://kiezmiete.example/expose/1011', 'https://kiezmiete.example/expose/1013', 'https://kiezmiete.example/expose/1015']
    unapplied: false
- id: de-61
  language: de
  question: Filter zurücksetzen
  before:
  - question: mit Balkon
    urls: ['https://kiezmiete.example/']
  expect:
    not_tools: [extract_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1003',
      'https://kiezmiete.example/expose/1004', 'https://kiezmiete.example/expose/1005', 'https://kiezmiete.example/expose/1006',
      'https://kiezmiete.example/expose/1007', 'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1009',
      'https://kiezmiete.example/expose/1010', 'https://kiezmiete.example/expose/1011', 'https://kiezmiete.example/expose/1012',
      'https://kiezmiete.example/expose/1013', 'https://kiezmiete.example/expose/1014', 'https://kiezmiete.example/expose/1015',
      'https://kiezmiete.example/expose/1016']
    unapplied: false
- id: ru-62
  language: ru
  question: Квартиры до 80 тыс, покажи статистику
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1003',
      'https://kvartirnik.example/flat/1006', 'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1009']
    currency: RUB
    figures: [42000.0, 80000.0, 59166.67, 59000.0]
    unapplied: false
- id: ru-63
  language: ru
  question: двушки не дороже 100к
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kvartirnik.example/flat/1003', 'https://kvartirnik.example/flat/1007']
    unapplied: false
- id: ru-64
  language: ru
  question: от 50 до 80 тысяч рублей
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1003', 'https://kvartirnik.example/flat/1007',
      'https://kvartirnik.example/flat/1009']
    unapplied: false
- id: ru-65
  language: ru
  question: 1-комнатные или студии
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1006',
      'https://kvartirnik.example/flat/1009']
    unapplied: false
- id: ru-66
  language: ru
  question: средняя цена в Хамовниках
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://kvartirnik.example/flat/1004', 'https://kvartirnik.example/flat/1005']
    currency: RUB
    figures: [125000.0, 190000.0, 157500.0, 157500.0]
    unapplied: false
- id: ru-67
  language: ru
  question: дешевле 1000 долларов, статистика
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1003',
      'https://kvartirnik.example/flat/1006', 'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1009']
    currency: USD
    figures: [525.0, 1000.0, 739.58, 737.5]
    unapplied: false
- id: ru-68
  language: ru
  question: без студий, площадь от 50 кв. м
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kvartirnik.example/flat/1003', 'https://kvartirnik.example/flat/1004', 'https://kvartirnik.example/flat/1005',
      'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1008', 'https://kvartirnik.example/flat/1010']
    unapplied: false
- id: ru-69
  language: ru
  question: 3-х комнатные с балконом
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kvartirnik.example/flat/1010']
    unapplied: false
- id: ru-70
  language: ru
  question: Сколько стоят квартиры в Берлине в рублях?
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    not_tools: [filter_offers]
    currency: RUB
    figures: [64000.0, 490000.0, 148933.33, 120000.0]
    unapplied: false
- id: ru-71
  language: ru
  question: квартиры в Кройцберге
  urls: ['https://kiezmiete.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kiezmiete.example/expose/1004', 'https://kiezmiete.example/expose/1009', 'https://kiezmiete.example/expose/1011']
    unapplied: false
- id: ru-72
  language: ru
  question: до 70 тыс не на первом этаже
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1006',
      'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1009']
    unapplied: true
- id: ru-73
  language: ru
  question: самая дорогая квартира
  urls: ['https://kvartirnik.example/']
  expect:
    tools: [extract_offers]
    not_tools: [filter_offers]
    figures: [190000]
    unapplied: false
- id: ru-74
  language: ru
  question: а теперь в евро
  before:
  - question: статистика до 100 тыс
    urls: ['https://kvartirnik.example/']
  expect:
    tools: [normalize_offers_currency, compute_stats]
    not_tools: [extract_offers]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1003',
      'https://kvartirnik.example/flat/1006', 'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1009',
      'https://kvartirnik.example/flat/1010']
    currency: EUR
    figures: [420.0, 980.0, 647.14, 600.0]
    unapplied: false
- id: ru-75
  language: ru
  question: убери ограничение по цене
  before:
  - question: двушки до 70 тыс
    urls: ['https://kvartirnik.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://kvartirnik.example/flat/1003', 'https://kvartirnik.example/flat/1004', 'https://kvartirnik.example/flat/1007']
    unapplied: false
- id: en-76
  language: en
  question: remove the lower bound
  before:
  - question: between 1000 and 1500
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-77
  language: en
  question: drop the upper limit
  before:
  - question: between 1000 and 1500
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004',
      'https://harbourlets.example/property/1005', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1009',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-78
  language: en
  question: no price limit
  before:
  - question: 2 beds under 1300
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1003', 'https://harbourlets.example/property/1004', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-79
  language: en
  question: what about 3?
  before:
  - question: 2 beds
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1005', 'https://harbourlets.example/property/1009']
    unapplied: false
- id: en-80
  language: en
  question: forget the balcony
  before:
  - question: with a balcony under 1200
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-81
  language: en
  question: any location
  before:
  - question: in Clifton under 1600
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1003',
      'https://harbourlets.example/property/1006', 'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008',
      'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-82
  language: en
  question: remove the studio filter
  before:
  - question: studios under 1200
    urls: ['https://harbourlets.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1010']
    unapplied: false
- id: en-83
  language: en
  question: actually under 2000 dollars
  before:
  - question: under 1000
    urls: ['https://harbourlets.example/']
  expect:
    tools: [normalize_offers_currency, compute_stats]
    not_tools: [extract_offers]
    offers: ['https://harbourlets.example/property/1001', 'https://harbourlets.example/property/1002', 'https://harbourlets.example/property/1006',
      'https://harbourlets.example/property/1007', 'https://harbourlets.example/property/1008', 'https://harbourlets.example/property/1010']
    currency: USD
    figures: [1218.75, 1953.12, 1602.86, 1621.09]
    unapplied: false
- id: de-84
  language: de
  question: ohne Preislimit
  before:
  - question: bis 1000 in Wedding
    urls: ['https://kiezmiete.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1006']
    unapplied: false
- id: de-85
  language: de
  question: doch lieber bis 1500
  before:
  - question: bis 1000
    urls: ['https://kiezmiete.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1004',
      'https://kiezmiete.example/expose/1006', 'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1010',
      'https://kiezmiete.example/expose/1012', 'https://kiezmiete.example/expose/1014', 'https://kiezmiete.example/expose/1015',
      'https://kiezmiete.example/expose/1016']
    unapplied: false
- id: de-86
  language: de
  question: wieder alle anzeigen
  before:
  - question: Studios
    urls: ['https://kiezmiete.example/']
  expect:
    not_tools: [extract_offers]
    offers: ['https://kiezmiete.example/expose/1001', 'https://kiezmiete.example/expose/1002', 'https://kiezmiete.example/expose/1003',
      'https://kiezmiete.example/expose/1004', 'https://kiezmiete.example/expose/1005', 'https://kiezmiete.example/expose/1006',
      'https://kiezmiete.example/expose/1007', 'https://kiezmiete.example/expose/1008', 'https://kiezmiete.example/expose/1009',
      'https://kiezmiete.example/expose/1010', 'https://kiezmiete.example/expose/1011', 'https://kiezmiete.example/expose/1012',
      'https://kiezmiete.example/expose/1013', 'https://kiezmiete.example/expose/1014', 'https://kiezmiete.example/expose/1015',
      'https://kiezmiete.example/expose/1016']
    unapplied: false
- id: ru-87
  language: ru
  question: подними до 100 тыс
  before:
  - question: до 60 тыс
    urls: ['https://kvartirnik.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1003',
      'https://kvartirnik.example/flat/1006', 'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1009',
      'https://kvartirnik.example/flat/1010']
    unapplied: false
- id: ru-88
  language: ru
  question: сбрось фильтры
  before:
  - question: до 60 тыс
    urls: ['https://kvartirnik.example/']
  expect:
    not_tools: [extract_offers]
    offers: ['https://kvartirnik.example/flat/1001', 'https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1003',
      'https://kvartirnik.example/flat/1004', 'https://kvartirnik.example/flat/1005', 'https://kvartirnik.example/flat/1006',
      'https://kvartirnik.example/flat/1007', 'https://kvartirnik.example/flat/1008', 'https://kvartirnik.example/flat/1009',
      'https://kvartirnik.example/flat/1010']
    unapplied: false
- id: ru-89
  language: ru
  question: только с балконом
  before:
  - question: до 100 тыс
    urls: ['https://kvartirnik.example/']
  expect:
    tools: [filter_offers]
    not_tools: [extract_offers]
    offers: ['https://kvartirnik.example/flat/1002', 'https://kvartirnik.example/flat/1010']
    unapplied: false
