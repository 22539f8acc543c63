# Model-labelled.
- id: en-01
  language: en
  question: What's the median asking price on this page?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [412500]
    currency: USD
    unapplied: false
    not_tools: [normalize_offers_currency]
- id: en-02
  language: en
  question: Give me the low, the high and the mean for Tucson list prices.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [199000, 1245000, 483572.22]
    currency: USD
- id: en-03
  language: en
  question: Pull everything listed at $400k or less.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22638', 'https://tucson-homes.example/home/22749', 'https://tucson-homes.example/home/22823', 'https://tucson-homes.example/home/22860', 'https://tucson-homes.example/home/22934',
      'https://tucson-homes.example/home/23045', 'https://tucson-homes.example/home/23119', 'https://tucson-homes.example/home/23156', 'https://tucson-homes.example/home/23193']
    currency: USD
    unapplied: false
- id: en-04
  language: en
  question: avg price, 3 beds only
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://tucson-homes.example/home/22601', 'https://tucson-homes.example/home/22823', 'https://tucson-homes.example/home/22934', 'https://tucson-homes.example/home/22971', 'https://tucson-homes.example/home/23193',
      'https://tucson-homes.example/home/23230']
    figures: [443966.67]
    currency: USD
- id: en-05
  language: en
  question: My buyer's range is $300,000 to $450,000 and she needs at least three bedrooms. What fits?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22675', 'https://tucson-homes.example/home/22823', 'https://tucson-homes.example/home/22971', 'https://tucson-homes.example/home/23119', 'https://tucson-homes.example/home/23193']
    currency: USD
    unapplied: false
- id: en-06
  language: en
  question: How many of these mention a pool in the title, and what do they average?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://tucson-homes.example/home/22675', 'https://tucson-homes.example/home/22712', 'https://tucson-homes.example/home/23008', 'https://tucson-homes.example/home/23230']
    figures: [4, 806000]
    currency: USD
- id: en-07
  language: en
  question: Break the median price down by neighborhood.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [447500, 649500, 289900, 387450, 622000]
    currency: USD
- id: en-08
  language: en
  question: Which homes have 2,000 sq ft or more?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22675', 'https://tucson-homes.example/home/22712', 'https://tucson-homes.example/home/22897', 'https://tucson-homes.example/home/23008', 'https://tucson-homes.example/home/23082']
    unapplied: false
- id: en-09
  language: en
  question: Show me the three priciest properties.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://tucson-homes.example/home/22712', 'https://tucson-homes.example/home/23008', 'https://tucson-homes.example/home/22897']
    currency: USD
- id: en-10
  language: en
  question: What does a home in Sam Hughes go for on average, in euros?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://tucson-homes.example/home/22601', 'https://tucson-homes.example/home/22897', 'https://tucson-homes.example/home/23045', 'https://tucson-homes.example/home/23230']
    figures: [474226.8]
    currency: EUR
- id: en-11
  language: en
  question: A client from London can spend up to £250,000. Which of these are within reach?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22638', 'https://tucson-homes.example/home/22749', 'https://tucson-homes.example/home/22860', 'https://tucson-homes.example/home/22934', 'https://tucson-homes.example/home/23045',
      'https://tucson-homes.example/home/23119', 'https://tucson-homes.example/home/23193']
- id: en-12
  language: en
  question: I need the median price per square metre for a European report; keep it in dollars.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [3009.32]
    currency: USD
- id: en-13
  language: en
  question: 4-bedroom homes in a good school district, please
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22675', 'https://tucson-homes.example/home/22897', 'https://tucson-homes.example/home/23008', 'https://tucson-homes.example/home/23119']
    unapplied: true
- id: en-14
  language: en
  question: Anything in Catalina Foothills below $250,000?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: en-15
  language: en
  question: What's the average list price here?
  urls: ['https://tucson-homes.example/']
  max_items: 10
  expect:
    tools: [extract_offers, compute_stats]
    figures: [497930]
    currency: USD
    says:
    - [max_items, limit, only the first, truncated, capped, cut off]
- id: en-16
  language: en
  question: List the condos.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22638', 'https://tucson-homes.example/home/22860', 'https://tucson-homes.example/home/23045']
- id: en-17
  language: en
  question: What's the median monthly rent in Edinburgh? Leave out the weekly lets.
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1387.5]
    currency: GBP
- id: en-18
  language: en
  question: What is the average rent on this page?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [1558.21, 577.5]
    currency: GBP
    says:
    - [week, pw]
    - [month, pcm]
- id: en-19
  language: en
  question: Find me places at no more than £1,200 pcm.
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93092', 'https://edinburgh-lets.example/to-rent/93166', 'https://edinburgh-lets.example/to-rent/93240', 'https://edinburgh-lets.example/to-rent/93314',
      'https://edinburgh-lets.example/to-rent/93388', 'https://edinburgh-lets.example/to-rent/93499']
    currency: GBP
- id: en-20
  language: en
  question: 'Leith: how many lets are there and what''s the mean rent?'
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://edinburgh-lets.example/to-rent/93055', 'https://edinburgh-lets.example/to-rent/93314', 'https://edinburgh-lets.example/to-rent/93536']
    figures: [3, 1400]
    currency: GBP
    unapplied: false
- id: en-21
  language: en
  question: any studios going?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93092', 'https://edinburgh-lets.example/to-rent/93388']
- id: en-22
  language: en
  question: Which lets advertise parking in the headline?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93055', 'https://edinburgh-lets.example/to-rent/93351', 'https://edinburgh-lets.example/to-rent/93536']
    unapplied: false
- id: en-23
  language: en
  question: Average rent for a three-bed, converted to US dollars
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://edinburgh-lets.example/to-rent/93129', 'https://edinburgh-lets.example/to-rent/93462', 'https://edinburgh-lets.example/to-rent/93536']
    figures: [2950.23]
    currency: USD
- id: en-24
  language: en
  question: Flats between 50 and 70 m², both ends included
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93055', 'https://edinburgh-lets.example/to-rent/93203', 'https://edinburgh-lets.example/to-rent/93314', 'https://edinburgh-lets.example/to-rent/93499',
      'https://edinburgh-lets.example/to-rent/93573']
- id: en-25
  language: en
  question: Show the Marchmont flats whose landlords accept dogs.
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93018', 'https://edinburgh-lets.example/to-rent/93277', 'https://edinburgh-lets.example/to-rent/93462']
    unapplied: true
- id: en-26
  language: en
  question: What are the two cheapest places across Stockbridge and New Town?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93388', 'https://edinburgh-lets.example/to-rent/93166']
    currency: GBP
- id: en-27
  language: en
  question: Do they have any five-bedroom lets?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: en-28
  language: en
  question: Relocation allowance is €1,300 a month max. Which Edinburgh lets qualify?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93092', 'https://edinburgh-lets.example/to-rent/93240', 'https://edinburgh-lets.example/to-rent/93314', 'https://edinburgh-lets.example/to-rent/93388']
- id: en-29
  language: en
  question: The page is in German, sorry. What's the average rent per square metre?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [11.98]
    currency: EUR
    unapplied: false
- id: en-30
  language: en
  question: Median rent of the 2-room flats in pounds sterling?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://leipzig-mieten.example/expose/710044', 'https://leipzig-mieten.example/expose/710192', 'https://leipzig-mieten.example/expose/710266', 'https://leipzig-mieten.example/expose/710488',
      'https://leipzig-mieten.example/expose/710636']
    figures: [568.54]
    currency: GBP
- id: en-31
  language: en
  question: Gohlis only, 80 sqm and up.
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710155', 'https://leipzig-mieten.example/expose/710303', 'https://leipzig-mieten.example/expose/710414']
- id: en-32
  language: en
  question: Give me the rent quartiles for Leipzig, plus the minimum and maximum.
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [365, 1620]
    currency: EUR
    says:
    - [quartile, Q1, 25%, 25th, p25]
- id: en-33
  language: en
  question: What's the median rent here, and how has it moved since 2023?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [800]
    currency: EUR
    unapplied: true
- id: en-34
  language: en
  question: Could you tell me the median flat price in Yekaterinburg in USD?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [88191.47]
    currency: USD
- id: en-35
  language: en
  question: Flats from 5 to 7 million roubles inclusive
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480261', 'https://ekb-kvartiry.example/prodazha/480298', 'https://ekb-kvartiry.example/prodazha/480372', 'https://ekb-kvartiry.example/prodazha/480520',
      'https://ekb-kvartiry.example/prodazha/480557', 'https://ekb-kvartiry.example/prodazha/480594', 'https://ekb-kvartiry.example/prodazha/480779']
    currency: RUB
- id: en-36
  language: en
  question: Bottom five by price, please.
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480631', 'https://ekb-kvartiry.example/prodazha/480150', 'https://ekb-kvartiry.example/prodazha/480187', 'https://ekb-kvartiry.example/prodazha/480409',
      'https://ekb-kvartiry.example/prodazha/480298']
    currency: RUB
- id: en-37
  language: en
  question: Which 3-room apartments could I get for at most $120,000?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480446', 'https://ekb-kvartiry.example/prodazha/480557', 'https://ekb-kvartiry.example/prodazha/480742']
- id: en-38
  language: en
  question: Compare median monthly rents in Leipzig and Edinburgh, all in euros.
  urls: ['https://leipzig-mieten.example/', 'https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [800, 1598.5]
    currency: EUR
- id: en-39
  language: en
  question: 'Tucson vs Yekaterinburg: average asking price for each, in dollars.'
  urls: ['https://tucson-homes.example/', 'https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [483572.22, 112159.17]
    currency: USD
- id: en-40
  language: en
  question: What's the average price over these two pages?
  urls: ['https://tucson-homes.example/', 'https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [483572.22, 865]
    says:
    - [USD, $]
    - [EUR, €]
- id: en-41
  language: en
  question: Median price from these sources, please.
  urls: ['https://desert-realty.example/', 'https://tucson-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [412500]
    currency: USD
    bad_urls: ['https://desert-realty.example/']
- id: en-42
  language: en
  question: What do homes cost on this site?
  urls: ['https://neighbour-journal.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: en-43
  language: en
  question: Get me the average price from this link.
  urls: ['https://desert-realty.example/']
  expect:
    no_data: true
    bad_urls: ['https://desert-realty.example/']
- id: en-44
  language: en
  question: Now in euros.
  before:
  - question: What's the median home price in Tucson?
    urls: ['https://tucson-homes.example/']
  expect:
    tools: [normalize_offers_currency]
    figures: [354381.44]
    currency: EUR
    not_tools: [extract_offers]
- id: en-45
  language: en
  question: Only the studios.
  before:
  - question: What's the average price of these flats?
    urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480150', 'https://ekb-kvartiry.example/prodazha/480409', 'https://ekb-kvartiry.example/prodazha/480631']
    figures: [3786666.67]
    currency: RUB
    not_tools: [extract_offers]
- id: en-46
  language: en
  question: Of those, which are $350k or under?
  before:
  - question: Show me what's for sale in Rita Ranch.
    urls: ['https://tucson-homes.example/']
  expect:
    tools: [filter_offers]
    offers: ['https://tucson-homes.example/home/22823', 'https://tucson-homes.example/home/23193']
    currency: USD
- id: en-47
  language: en
  question: and in dollars?
  before:
  - question: Average rent in Leipzig?
    urls: ['https://leipzig-mieten.example/']
  - {question: Same for just the 3-room flats.}
  expect:
    tools: [normalize_offers_currency]
    figures: [1111.62]
    currency: USD
- id: en-48
  language: en
  question: What about Gorgie instead?
  before:
  - question: What's the median rent in Marchmont?
    urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93092', 'https://edinburgh-lets.example/to-rent/93240', 'https://edinburgh-lets.example/to-rent/93499']
    figures: [895]
    currency: GBP
- id: en-49
  language: en
  question: Just give me the two cheapest of them.
  before:
  - question: List homes with 4+ bedrooms.
    urls: ['https://tucson-homes.example/']
  expect:
    offers: ['https://tucson-homes.example/home/23119', 'https://tucson-homes.example/home/22675']
    currency: USD
- id: en-50
  language: en
  question: Mean asking price by bedroom count
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [218750, 369250, 443966.67, 603250, 856500]
    currency: USD
    unapplied: false
- id: de-01
  language: de
  question: Wie hoch ist die durchschnittliche Kaltmiete auf der Seite?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [865]
    currency: EUR
    unapplied: false
    not_tools: [normalize_offers_currency]
- id: de-02
  language: de
  question: Zeig mir alles bis einschließlich 800 € kalt.
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710044', 'https://leipzig-mieten.example/expose/710118', 'https://leipzig-mieten.example/expose/710192', 'https://leipzig-mieten.example/expose/710266',
      'https://leipzig-mieten.example/expose/710340', 'https://leipzig-mieten.example/expose/710377', 'https://leipzig-mieten.example/expose/710488', 'https://leipzig-mieten.example/expose/710562', 'https://leipzig-mieten.example/expose/710636']
    currency: EUR
    unapplied: false
- id: de-03
  language: de
  question: Wie viele Dreizimmerwohnungen gibt es und wo liegt deren Medianmiete?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://leipzig-mieten.example/expose/710081', 'https://leipzig-mieten.example/expose/710229', 'https://leipzig-mieten.example/expose/710303', 'https://leipzig-mieten.example/expose/710377',
      'https://leipzig-mieten.example/expose/710451']
    figures: [5, 915]
    currency: EUR
- id: de-04
  language: de
  question: Bei welchen Inseraten steht Balkon im Titel?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710044', 'https://leipzig-mieten.example/expose/710155', 'https://leipzig-mieten.example/expose/710266', 'https://leipzig-mieten.example/expose/710525']
- id: de-05
  language: de
  question: Durchschnittsmiete je Stadtteil bitte
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [866.67, 1011.25, 1188.33, 518.33, 735]
    currency: EUR
- id: de-06
  language: de
  question: 'Gesucht: 60 bis 100 qm, höchstens 1.100 Euro.'
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710044', 'https://leipzig-mieten.example/expose/710229', 'https://leipzig-mieten.example/expose/710266', 'https://leipzig-mieten.example/expose/710303',
      'https://leipzig-mieten.example/expose/710377', 'https://leipzig-mieten.example/expose/710451']
    currency: EUR
- id: de-07
  language: de
  question: Was zahlt man in der Südvorstadt im Schnitt pro Quadratmeter?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://leipzig-mieten.example/expose/710044', 'https://leipzig-mieten.example/expose/710229', 'https://leipzig-mieten.example/expose/710340', 'https://leipzig-mieten.example/expose/710636']
    figures: [12.76]
    currency: EUR
- id: de-08
  language: de
  question: Nenn mir die vier günstigsten Wohnungen.
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://leipzig-mieten.example/expose/710118', 'https://leipzig-mieten.example/expose/710562', 'https://leipzig-mieten.example/expose/710340', 'https://leipzig-mieten.example/expose/710488']
    currency: EUR
- id: de-09
  language: de
  question: Welche Wohnungen in Connewitz haben eine Kita in Laufnähe?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710192', 'https://leipzig-mieten.example/expose/710451', 'https://leipzig-mieten.example/expose/710599']
    unapplied: true
- id: de-10
  language: de
  question: Gibt's in Plagwitz was unter 600 Euro?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: de-11
  language: de
  question: Wo liegt der Median der Mieten?
  urls: ['https://leipzig-mieten.example/']
  max_items: 7
  expect:
    tools: [extract_offers, compute_stats]
    figures: [800]
    currency: EUR
    says:
    - [max_items, Limit, begrenzt, nur die ersten, gekürzt, Obergrenze, abgeschnitten]
- id: de-12
  language: de
  question: Ein Kollege aus den USA will maximal 700 Dollar im Monat ausgeben. Was kommt infrage?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710118', 'https://leipzig-mieten.example/expose/710192', 'https://leipzig-mieten.example/expose/710340', 'https://leipzig-mieten.example/expose/710488',
      'https://leipzig-mieten.example/expose/710562']
- id: de-13
  language: de
  question: Was kostet eine Immobilie in Tucson im Mittel, umgerechnet in Euro?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [415440.05]
    currency: EUR
- id: de-14
  language: de
  question: Objekte mit mindestens 4 Schlafzimmern bis 500.000 $
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://tucson-homes.example/home/22675', 'https://tucson-homes.example/home/23082', 'https://tucson-homes.example/home/23119']
    currency: USD
- id: de-15
  language: de
  question: Niedrigste und höchste Miete in New Town, bitte in Euro.
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency]
    figures: [1094.47, 3053]
    currency: EUR
- id: de-16
  language: de
  question: Welche Angebote haben mindestens 100 m² Wohnfläche?
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://edinburgh-lets.example/to-rent/93129', 'https://edinburgh-lets.example/to-rent/93277', 'https://edinburgh-lets.example/to-rent/93462']
- id: de-17
  language: de
  question: Medianpreis der 2-Zimmer-Wohnungen in Jekaterinburg?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://ekb-kvartiry.example/prodazha/480113', 'https://ekb-kvartiry.example/prodazha/480261', 'https://ekb-kvartiry.example/prodazha/480372', 'https://ekb-kvartiry.example/prodazha/480520',
      'https://ekb-kvartiry.example/prodazha/480705']
    figures: [7000000]
    currency: RUB
- id: de-18
  language: de
  question: Welche drei Wohnungen sind am teuersten?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480335', 'https://ekb-kvartiry.example/prodazha/480668', 'https://ekb-kvartiry.example/prodazha/480224']
    currency: RUB
- id: de-19
  language: de
  question: Vergleiche bitte die durchschnittliche Monatsmiete beider Städte in Pfund.
  urls: ['https://leipzig-mieten.example/', 'https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [750.82, 1558.21]
    currency: GBP
- id: de-20
  language: de
  question: Wie hoch ist der Medianpreis auf diesen beiden Seiten, in Euro?
  urls: ['https://leipzig-mieten.example/', 'https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [800, 75765.86]
    currency: EUR
- id: de-21
  language: de
  question: Wie ist die Mietspanne, von der billigsten bis zur teuersten?
  urls: ['https://leipzig-mieten.example/', 'https://sachsen-wohnen.example/']
  expect:
    tools: [extract_offers]
    figures: [365, 1620]
    currency: EUR
    bad_urls: ['https://sachsen-wohnen.example/']
- id: de-22
  language: de
  question: Werte bitte die Mietangebote auf dieser Seite aus.
  urls: ['https://neighbour-journal.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: de-23
  language: de
  question: Und jetzt in Pfund?
  before:
  - question: Wie hoch ist die Medianmiete in Leipzig?
    urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [normalize_offers_currency]
    figures: [694.4]
    currency: GBP
    not_tools: [extract_offers]
- id: de-24
  language: de
  question: Davon bitte nur die mit mindestens 3 Zimmern.
  before:
  - question: Was ist in Gohlis im Angebot?
    urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710155', 'https://leipzig-mieten.example/expose/710303', 'https://leipzig-mieten.example/expose/710414']
- id: de-25
  language: de
  question: Was kosten die im Schnitt?
  before:
  - question: Liste die 2-Raum-Wohnungen auf.
    urls: ['https://leipzig-mieten.example/']
  - {question: Nur bis 700 €.}
  expect:
    tools: [compute_stats]
    figures: [571.67]
    currency: EUR
- id: ru-01
  language: ru
  question: Какая медианная цена квартир на этой странице?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [6925000]
    currency: RUB
    unapplied: false
    not_tools: [normalize_offers_currency]
- id: ru-02
  language: ru
  question: Покажи всё до 5 млн рублей включительно
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480150', 'https://ekb-kvartiry.example/prodazha/480187', 'https://ekb-kvartiry.example/prodazha/480298', 'https://ekb-kvartiry.example/prodazha/480409',
      'https://ekb-kvartiry.example/prodazha/480631']
    currency: RUB
    unapplied: false
- id: ru-03
  language: ru
  question: Сколько тут двушек и почём они в среднем?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://ekb-kvartiry.example/prodazha/480113', 'https://ekb-kvartiry.example/prodazha/480261', 'https://ekb-kvartiry.example/prodazha/480372', 'https://ekb-kvartiry.example/prodazha/480520',
      'https://ekb-kvartiry.example/prodazha/480705']
    figures: [5, 7976000]
    currency: RUB
- id: ru-04
  language: ru
  question: Посчитай среднюю цену квадратного метра.
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [143828.22]
    currency: RUB
- id: ru-05
  language: ru
  question: Нужна медиана цены в разбивке по районам.
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [6000000, 8025000, 7255000, 4895000, 15250000]
    currency: RUB
- id: ru-06
  language: ru
  question: Что продаётся на Уралмаше?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480187', 'https://ekb-kvartiry.example/prodazha/480372', 'https://ekb-kvartiry.example/prodazha/480557', 'https://ekb-kvartiry.example/prodazha/480631']
    unapplied: false
- id: ru-07
  language: ru
  question: Подбери варианты от 40 до 60 кв. м не дороже 7,5 млн ₽
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480261', 'https://ekb-kvartiry.example/prodazha/480372', 'https://ekb-kvartiry.example/prodazha/480520', 'https://ekb-kvartiry.example/prodazha/480594']
    currency: RUB
- id: ru-08
  language: ru
  question: Найди объявления, где в заголовке написано «с лоджией».
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480261', 'https://ekb-kvartiry.example/prodazha/480594', 'https://ekb-kvartiry.example/prodazha/480742']
- id: ru-09
  language: ru
  question: две самые дешёвые трёшки
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480557', 'https://ekb-kvartiry.example/prodazha/480742']
    currency: RUB
- id: ru-10
  language: ru
  question: У клиента бюджет до 55 тысяч евро. Какие квартиры подходят?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480150', 'https://ekb-kvartiry.example/prodazha/480187', 'https://ekb-kvartiry.example/prodazha/480298', 'https://ekb-kvartiry.example/prodazha/480409',
      'https://ekb-kvartiry.example/prodazha/480631']
- id: ru-11
  language: ru
  question: Нужны квартиры в Академическом, только с тихими соседями и без обременений.
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480150', 'https://ekb-kvartiry.example/prodazha/480298', 'https://ekb-kvartiry.example/prodazha/480520', 'https://ekb-kvartiry.example/prodazha/480742']
    unapplied: true
- id: ru-12
  language: ru
  question: Есть четырёхкомнатные дешевле 10 миллионов?
  urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: ru-13
  language: ru
  question: Какая здесь средняя цена?
  urls: ['https://ekb-kvartiry.example/']
  max_items: 12
  expect:
    tools: [extract_offers, compute_stats]
    figures: [8942500]
    currency: RUB
    says:
    - [max_items, лимит, огранич, только первые, обрезан]
- id: ru-14
  language: ru
  question: Сколько в среднем стоит аренда в Лейпциге в пересчёте на рубли?
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [79061]
    currency: RUB
- id: ru-15
  language: ru
  question: Отбери квартиры с арендой от 500 до 750 евро в месяц.
  urls: ['https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, filter_offers]
    offers: ['https://leipzig-mieten.example/expose/710044', 'https://leipzig-mieten.example/expose/710192', 'https://leipzig-mieten.example/expose/710377', 'https://leipzig-mieten.example/expose/710488',
      'https://leipzig-mieten.example/expose/710636']
    currency: EUR
- id: ru-16
  language: ru
  question: Минимальная и максимальная цена жилья с двумя спальнями?
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers]
    figures: [265000, 512000]
    currency: USD
- id: ru-17
  language: ru
  question: Выведи топ-4 самых дорогих объекта в Тусоне.
  urls: ['https://tucson-homes.example/']
  expect:
    tools: [extract_offers]
    offers: ['https://tucson-homes.example/home/22712', 'https://tucson-homes.example/home/23008', 'https://tucson-homes.example/home/22897', 'https://tucson-homes.example/home/23230']
    currency: USD
- id: ru-18
  language: ru
  question: Какая средняя аренда в районе Marchmont? Ответ нужен в евро.
  urls: ['https://edinburgh-lets.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    offers: ['https://edinburgh-lets.example/to-rent/93018', 'https://edinburgh-lets.example/to-rent/93277', 'https://edinburgh-lets.example/to-rent/93462']
    figures: [2496.16]
    currency: EUR
- id: ru-19
  language: ru
  question: Сравни медианные цены продажи в Екатеринбурге и Тусоне в рублях.
  urls: ['https://ekb-kvartiry.example/', 'https://tucson-homes.example/']
  expect:
    tools: [extract_offers, normalize_offers_currency, compute_stats]
    figures: [6925000, 32390463.92]
    currency: RUB
- id: ru-20
  language: ru
  question: Дай среднюю цену по этим двум страницам.
  urls: ['https://ekb-kvartiry.example/', 'https://leipzig-mieten.example/']
  expect:
    tools: [extract_offers, compute_stats]
    figures: [8807000, 865]
    says:
    - [RUB, ₽, руб]
    - [EUR, €, евро]
- id: ru-21
  language: ru
  question: Собери студии по обеим ссылкам и посчитай медиану цены.
  urls: ['https://ural-dom.example/', 'https://ekb-kvartiry.example/']
  expect:
    tools: [extract_offers, filter_offers, compute_stats]
    offers: ['https://ekb-kvartiry.example/prodazha/480150', 'https://ekb-kvartiry.example/prodazha/480409', 'https://ekb-kvartiry.example/prodazha/480631']
    figures: [3650000]
    currency: RUB
    bad_urls: ['https://ural-dom.example/']
- id: ru-22
  language: ru
  question: Почём квартиры на этом сайте?
  urls: ['https://neighbour-journal.example/']
  expect:
    tools: [extract_offers]
    no_data: true
- id: ru-23
  language: ru
  question: А в долларах?
  before:
  - question: Посчитай среднюю цену квартиры.
    urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [normalize_offers_currency]
    figures: [112159.17]
    currency: USD
    not_tools: [extract_offers]
- id: ru-24
  language: ru
  question: Оставь из них только те, что в Центре.
  before:
  - question: Покажи квартиры площадью от 60 м².
    urls: ['https://ekb-kvartiry.example/']
  expect:
    tools: [filter_offers]
    offers: ['https://ekb-kvartiry.example/prodazha/480113', 'https://ekb-kvartiry.example/prodazha/480335', 'https://ekb-kvartiry.example/prodazha/480668']
- id: ru-25
  language: ru
  question: Теперь то же самое в евро.
  before:
  - question: Медианная цена по Екатеринбургу?
    urls: ['https://ekb-kvartiry.example/']
  - {question: 'А если только трёхкомнатные?'}
  expect:
    tools: [normalize_offers_currency]
    figures: [100656.46]
    currency: EUR
