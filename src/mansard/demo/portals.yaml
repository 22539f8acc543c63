# Invented portals on reserved ".example" hosts. An offer is [title, price as shown, facts, location].
- url: https://kiezmiete.example/
  language: de
  title: "Kiezmiete: Mietwohnungen in Berlin"
  link: /expose/
  per_page: 12
  next: Nächste Seite
  offers:
    - [Altbauwohnung mit Balkon, 1.150 € Kaltmiete, 2 Zimmer · 58 m², "Neukölln, Berlin"]
    - [Helles Studio am Park, 720 € Kaltmiete, 1 Zimmer · 28 m², "Wedding, Berlin"]
    - [Familienwohnung mit Garten, 1.890 € Kaltmiete, 4 Zimmer · 104 m², "Pankow, Berlin"]
    - [Möblierte Wohnung am Kanal, 1.400 € Kaltmiete, 2 Zimmer · 52 m², "Kreuzberg, Berlin"]
    - [Penthouse mit Dachterrasse, 4.900 € Kaltmiete, 4 Zimmer · 148 m², "Mitte, Berlin"]
    - [Sanierte Wohnung im Hinterhaus, 890 € Kaltmiete, 2 Zimmer · 49 m², "Wedding, Berlin"]
    - [Neubauwohnung mit Balkon, 1.760 € Kaltmiete, 3 Zimmer · 78 m², "Mitte, Berlin"]
    - [Studio mit Einbauküche, 800 € Kaltmiete, 1 Zimmer · 31 m², "Neukölln, Berlin"]
    - [Wohnung mit Stuck und Dielen, 1.540 € Kaltmiete, 3 Zimmer · 86 m², "Kreuzberg, Berlin"]
    - [Wohnung mit Aufzug und Balkon, 1.200 € Kaltmiete, 3 Zimmer · 72 m², "Pankow, Berlin"]
    - [Loft in alter Remise, Preis auf Anfrage, 3 Zimmer · 120 m², "Kreuzberg, Berlin"]
    - [Wohnung am Schillerkiez, 980 € Kaltmiete, 2 Zimmer · 55 m², "Neukölln, Berlin"]
    - [Dachgeschosswohnung mit Terrasse, 2.100 € Kaltmiete, 3 Zimmer · 92 m², "Mitte, Berlin"]
    - [Kleine Wohnung für Pendler, 640 € Kaltmiete, 1 Zimmer · 33 m², "Spandau, Berlin"]
    - [Wohnung an der Havel, 1.050 € Kaltmiete, 3 Zimmer · 74 m², "Spandau, Berlin"]
    - [Erdgeschosswohnung mit Garten, 1.320 € Kaltmiete, 2 Zimmer · 66 m², "Pankow, Berlin"]
- url: https://harbourlets.example/
  language: en-GB
  title: "Harbour Lets: flats to rent in Bristol"
  link: /property/
  offers:
    - [Studio flat near the harbour, £850 pcm, 30 m², "Redcliffe, Bristol"]
    - [1 bedroom flat with balcony, "£1,100 pcm", 45 m², "Redcliffe, Bristol"]
    - [2 bedroom flat with garden, "£1,500 pcm", 68 m², "Clifton, Bristol"]
    - [2 bedroom furnished apartment, "£1,650 pcm", 70 m², "Clifton, Bristol"]
    - [3 bedroom maisonette with parking, "£2,100 pcm", 95 m², "Clifton, Bristol"]
    - [1 bedroom garden flat, £975 pcm, 42 m², "Bedminster, Bristol"]
    - [Furnished studio, £780 pcm, 24 m², "Easton, Bristol"]
    - [2 bedroom flat with balcony, "£1,250 pcm", 61 m², "Bedminster, Bristol"]
    - [3 bedroom flat above a bakery, "£1,700 pcm", 88 m², "Easton, Bristol"]
    - [2 bedroom top flat, "£1,200 pcm", 57 m², "Easton, Bristol"]
- url: https://kvartirnik.example/
  language: ru
  title: "Квартирник: аренда квартир в Москве"
  link: /flat/
  offers:
    - [Студия у парка, 45 000 ₽/мес., 24 м², "Москва, Сокольники"]
    - [1-комн. квартира с балконом, 58 000 ₽/мес., 36 м², "Москва, Сокольники"]
    - [2-комн. квартира с ремонтом, 80 000 ₽/мес., 54 м², "Москва, Басманный"]
    - [2-комн. квартира с балконом, 125 000 ₽/мес., 62 м², "Москва, Хамовники"]
    - [3-комн. квартира с парковкой, 190 000 ₽/мес., 96 м², "Москва, Хамовники"]
    - [1-комн. квартира у метро, 42 000 ₽/мес., 33 м², "Москва, Марьино"]
    - [2-комн. квартира с мебелью, 60 000 ₽/мес., 51 м², "Москва, Марьино"]
    - [3-комн. квартира в старом доме, 160 000 ₽/мес., 84 м², "Москва, Арбат"]
    - [Студия с мебелью, 70 000 ₽/мес., 27 м², "Москва, Арбат"]
    - [3-комн. квартира с лоджией, 98 000 ₽/мес., 75 м², "Москва, Басманный"]
