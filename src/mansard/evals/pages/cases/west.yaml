- id: gb-weekly-beside-monthly
  base_url: https://www.lets.example.co.uk/to-rent/find.html?location=87490
  currency: GBP
  url: /properties/{id}
  page: >-
    <html lang="en-US"><nav><a href="/to-rent/under-1000">Under £1,000 pcm</a><a href="/to-rent/under-2000">Under £2,000 pcm</a></nav>
    <h1>Properties to rent</h1><div>{cards}</div><aside><div><a href="/properties/9000001"><img src="a.jpg"><p>£9,000 pcm</p><p>5 bed house</p></a></div></aside>
  card: >-
    <div><a href="{url}#/media?channel=LET"><img src="a.jpg"></a><div><a href="{url}#/?channel=LET">{shown}</a></div>
    <a href="{url}#/?channel=LET"><h2>2 bedroom flat</h2><address>Mill Lane, London</address></a><p>Deposit: £2,300</p>
    <a href="/estate-agents/agent/Oak/London-4{id}.html"><img src="logo.png"></a><a href="/contactBranch.html?propertyId={id}">Contact</a></div>
  rows:
    - {shown: "<div>£462 pw</div><div>£2,000 pcm</div>", price: 2000}
    - {shown: "<del>£1,900 pcm</del> £1,750 pcm", price: 1750}
    - {shown: POA, price: null}
    - {id: 5200101, shown: "<div>£462 pw</div><div>£2,000 pcm</div>", price: 2000}
  first: {title: 2 bedroom flat, period: month, bedrooms: 2, location: "Mill Lane, London"}

- id: us-mixed-addresses-and-lazy-cards
  base_url: https://www.nest.example.com/austin-tx/rentals/
  currency: USD
  page: >-
    <html lang="en"><h1>Austin rentals</h1><ul>{cards}<li></li></ul><script type="application/json"><!--{"list":[{state}{}]}--></script>
  card: >-
    <li><article><div><a href="{url}"><address>1{n} Elm St, Austin, TX 78701</address></a><div><span>{shown}</span></div>
    <ul><li><b>2</b> bds</li><li><b>1</b> ba</li><li><b>850</b> sqft</li></ul></div><div><a href="{url}"><img src="a.jpg"></a></div></article></li>
  state: '{"detailUrl":"{url}","address":"1{n} Elm St","price":"${price}/mo","beds":2,"imgSrc":"/a.jpg"},'
  needs_scripts: true
  rows:
    - {url: /homedetails/11-Elm-St/29301_pid/, shown: "$1,850/mo", price: 1850}
    - {url: /apartments/austin-tx/the-elms/5XjKq2/, shown: "$1,295+ 1 bd", price: 1295}
    - {url: /b/elm-court-austin-tx-9NfT3b/, shown: "$2,100+/mo", price: 2100}
    - {url: /homedetails/14-Elm-St/29304_pid/, price: 2400, not_in_list: true}

- id: es-discount-and-garage
  base_url: https://www.pisos.example.es/venta-viviendas/madrid/
  encoding: cp1252
  currency: EUR
  url: /inmueble/{id}/
  page: <html lang="es"><main><h1>Pisos en Madrid</h1><section>{cards}</section></main>
  card: >-
    <article><img src="a.jpg"><div><a href="/pro/casa-{n}/"><img src="l.png"></a><a href="{url}">Piso en calle de Alcalá, Goya, Madrid</a>
    <div><span>{shown}<span>€</span></span>{extra}</div><div><span>3 hab.</span><span>95 m²</span><span>Planta 2ª</span></div></div></article>
  rows:
    - {shown: "450.000", extra: "<span><span>475.000 €</span><span>5%</span></span>", price: 450000}
    - {shown: "1.250.000", extra: "<span>Garaje opc. 30.000 €</span>", price: 1250000}
    - {shown: "289.900", extra: "<span>3.051 €/m²</span>", price: 289900}

- id: fr-covering-link
  base_url: https://www.logis.example.fr/location/paris
  currency: EUR
  page: <html lang="fr"><div>{cards}</div>
  card: >-
    <div><div><a href="{url}?projects=1&amp;m=list" title="Appartement à louer - Paris"></a><div><img src="a.jpg"><div>1 / 12</div></div>
    <div><div>{shown}</div><div>Appartement à louer</div><div>2 pièces · 1 chambre · 41 m²</div><div>Vaugirard, Paris 15ème (75015)</div></div></div></div>
  rows:
    - {url: /annonces/locations/appartement/paris-15/vaugirard/2310001.htm, shown: "1 450 € /mois <span>charges comprises</span>", price: 1450}
    - {url: /annonces/locations/appartement/paris-11/2310002.htm, shown: "980 € CC", price: 980}
    - {url: "https://www.prestige.example.com/annonces/2310003/detail.htm", shown: "6 200 € <span>dont 300 € de charges</span>", price: 6200}

- id: nl-grid-rows-and-slugs
  base_url: https://www.wonen.example.nl/aanbod
  currency: EUR
  url: /aanbod/{slug}
  page: <html lang="nl"><h1>Te koop</h1><div>{cards}</div>
  per_group: 2
  group: <div>{cards}</div>
  card: >-
    <div><a href="{url}"><img src="a.jpg"></a><a href="{url}"><h2>Huis aan de {slug}</h2></a><div>1015 AB Amsterdam</div><p>{shown}</p><ul><li>88 m²</li><li>3</li></ul>
    <a href="/makelaar/2400-de-sleutel">De Sleutel</a></div>
  rows:
    - {slug: lindengracht, shown: € 575.000 k.k., price: 575000}
    - {slug: molenweg, shown: Verkocht, price: null}
    - {slug: kerkstraat, shown: € 1.195.000 v.o.n., price: 1195000}
    - {slug: havenkade, shown: "€ 349.500,- k.k.", price: 349500}

- id: de-labels-after-figures
  base_url: https://www.heim.example.de/mieten
  currency: EUR
  url: /expose/{id}
  page: <html lang="de"><ul>{cards}</ul>
  card: >-
    <li><a href="{url}"><h2>Altbau mit Balkon, provisionsfrei</h2></a><div><dl><dd>1.410 €</dd><dt>Warmmiete</dt></dl><dl><dd>{shown}</dd><dt>Kaltmiete</dt></dl>
    <dl><dd>71,5 m²</dd><dt>Fläche</dt></dl><dl><dd>3</dd><dt>Zi.</dt></dl></div></li>
  rows: [{shown: "1.150 €", price: 1150}, {shown: "890,50 €", price: 890}, {shown: "1.020<sup>00</sup> €", price: 1020}]
  first: {rooms: 3, area_m2: 71.5}

- id: no-kroner-by-domain
  base_url: https://www.bolig.example.no/search.html
  currency: NOK
  url: /homes/ad.html?code={id}
  page: <div>{cards}</div>
  card: >-
    <article><img src="a.jpg"><h2><a href="{url}">Lys 3-roms med balkong</a></h2><div><span>64 m²</span><span>{shown} kr</span></div>
    <div>Totalpris: 4 712 000 kr ∙ Fellesutg.: 3 900 kr</div></article>
  rows: [{shown: 4 500 000, price: 4500000}, {shown: 3 990 000, price: 3990000}]

- id: au-headings-and-paragraphs
  base_url: https://smallagency.example.com.au/rentals
  currency: AUD
  url: /rentals/{id}
  page: <html lang="en-US"><div><h1>For rent</h1><p>Call us today.</p>{cards}</div>
  card: <h3><a href="{url}">{n} Beach Road, Manly</a></h3><p>2 bed, 1 bath</p><p>{shown}</p><p>Bond $2,600</p><hr>
  rows: [{shown: $650 per week, price: 650}, {shown: $720 pw, price: 720}, {shown: $1100/week, price: 1100}]
  first: {period: week}

- id: ch-a-single-result
  base_url: https://www.immo.example.ch/mieten/zug
  currency: CHF
  url: /mieten/{id}
  page: <html lang="de"><body><header><a href="/login">Login</a></header><main><h1>1 Wohnung in Zug</h1><div>{cards}</div></main><footer><a href="/agb">AGB</a></footer>
  card: <div><a href="{url}"><img src="a.jpg"><div>CHF {shown}</div><div>3.5 Zimmer, 82 m²</div><p>Wohnung mit Seesicht</p></a></div>
  rows: [{shown: "2’714.–", price: 2714}]

- id: js-literal-state
  base_url: https://www.casa.example.pt/comprar
  currency: EUR
  url: /imovel/{id}
  page: <div id="root"></div><script>var s = {user:null, open:function(a){return a>1}, plans:[{price:99,url:'/planos/ouro'}], hits:[{cards}], ready:!0};</script>
  card: "{id:{id}, link:'{url}', title:'T2 d\\'Ouro', cost:undefined, price:{amount:{price}, currency:'EUR'}, agency:{name:'Sol', url:'/agencia/1'}},"
  rows: [{price: 310000}, {price: 198500}]
  needs_scripts: true

- id: streamed-state-in-strings
  base_url: https://www.dar.example.ae/buy
  currency: AED
  url: /buy/villa-{id}
  page: <div></div><script>self.chunks.push([1,"5:[\"$\",\"div\",null,{\"items\":[{cards}null]}]\n"])</script>
  card: '{\"href\":\"{url}\",\"name\":\"Villa by the park\",\"askingPrice\":{price},\"bedrooms\":4},'
  rows: [{price: 4200000}, {price: 7950000}]
  needs_scripts: true

- id: state-as-a-table-of-references
  base_url: https://www.byt.example.cz/prodej
  currency: CZK
  url: /detail/{id}
  page: >-
    <div></div><script type="application/json">[["Reactive",1],{"data":2},[3,7],{"url":4,"title":5,"price":6},"/detail/5200101","Byt 2+kk",6490000,
    {"url":8,"title":5,"price":9},"/detail/5200102",7100000]</script>
  rows: [{price: 6490000}, {price: 7100000}]
  needs_scripts: true

- id: linked-data-only
  base_url: https://www.maple.example.ca/sale
  currency: CAD
  url: /listing/{id}
  page: <script type="application/ld+json">{"@type":"ItemList","itemListElement":[{cards}{}]}</script>
  card: '{"@type":"ListItem","item":{"name":"Condo on King","url":"{url}","offers":{"price":"{price}.00","priceCurrency":"CAD"}}},'
  rows: [{price: 649000}, {price: 512900}]
  needs_scripts: true

- id: us-flat-numbers-that-look-like-amounts
  base_url: https://www.walkups.example.com/for-rent/nyc
  currency: USD
  url: /building/elm-{n}/{unit}
  page: <h1>Apartments for rent</h1><ul>{cards}</ul>
  card: >-
    <li><img src="a.jpg"><p>Rental unit in <a href="/for-rent/area-{unit}">Chelsea</a></p><a href="{url}">21 West Street {unit}</a>
    <div><a href="#">Save</a><span>${shown}</span><span>NO FEE</span></div><p>$3,050 net effective rent</p><ul><li>1 bed</li><li>1 bath</li></ul></li>
  rows: [{unit: 5L, shown: "4,200", price: 4200}, {unit: 12K, shown: "5,150", price: 5150}, {unit: 3A, shown: "4,900", price: 4900}]

- id: br-price-after-fees-without-sign
  base_url: https://www.lar.example.com.br/alugar
  currency: BRL
  url: /imovel/{id}
  page: <html lang="pt-BR"><div>{cards}</div>
  card: >-
    <div data-href="{url}"><img src="a.jpg"><h2>Apartamento com 2 quartos</h2><div><div><span>Condomínio</span><p>1.050</p></div>
    <div><span>Aluguel</span><p>{shown}</p></div></div><p>60 m²</p></div>
  rows: [{shown: "2.400", price: 2400}, {shown: "950", price: 950}, {shown: "3.100", price: 3100}]

- id: pl-price-row-before-link-row
  base_url: https://www.lokum.example.pl/wynajem
  encoding: iso8859_2
  currency: PLN
  url: /oferta/{id}
  page: <title>Mieszkania do wynajęcia, Łódź Śródmieście</title><dl>{cards}</dl>
  card: <dt>{shown} zł + czynsz 600 zł</dt><dd><a href="{url}">Słoneczne mieszkanie, 48 m2</a></dd>
  rows: [{shown: 2 500, price: 2500}, {shown: 3 100, price: 3100}, {shown: "1900", price: 1900}]
  first: {title: "Słoneczne mieszkanie, 48 m2"}

- id: us-one-featured-development
  base_url: https://www.nest.example.com/miami
  currency: USD
  url: /homes/{id}
  page: >-
    <header><a href="/account/55123"><img src="me.png">Welcome back</a><p>Your search: 2 beds</p><p>$700,000</p><p>Miami</p><p>Any size</p><p>Newest first</p></header>
    <h1>Miami</h1><section><div><a href="/new/tower-81234"><img src="a.jpg"><b>From $900,000</b><p>2 beds</p></a></div></section><ul>{cards}</ul>
  card: <li><a href="{url}"><img src="a.jpg"><p>${price}</p><p>2 beds</p></a></li>
  rows: [{price: 510000}, {price: 620000}, {price: 480000}, {url: /new/tower-81234, price: 900000, not_in_list: true}]
