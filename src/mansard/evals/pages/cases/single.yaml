# Pages about one listing (`own` is its price), and pages with no offers.
- id: listing-with-similar-homes
  base_url: https://www.kvartal.example.ru/sale/flat/7700123/
  currency: RUB
  own: 14900000
  url: /sale/flat/{id}/
  page: >-
    <html lang="ru"><title>Продажа квартиры</title><main><div><h1>Продаётся 2-комн. квартира, 58 м²</h1><p>Москва, ул. Лесная, 5</p></div>
    <div><div>14 900 000 ₽</div><a href="/ipoteka/?id=7700123">Ипотека от 98 000 ₽/мес.</a><div><span>Цена за метр</span><span>256 897 ₽/м²</span></div>
    <a href="/agents/88123/">Ольга</a></div><section><h2>Могут подойти</h2><div>{cards}</div></section></main>
  card: <div><a href="{url}"><img src="a.jpg"><div>{price} ₽</div><div>2-комн., 55 м²</div><div>ул. Полевая</div></a></div>
  rows: [{price: 15200000}, {price: 13700000}, {price: 16000000}]
  first: {area_m2: 58, rooms: 2}

- id: listing-as-a-table
  base_url: https://heya.example.jp/chintai/r_7700123/
  encoding: cp932
  currency: JPY
  own: 98000
  page: >-
    <title>メゾン桜丘の賃貸物件情報ページ</title><h1>メゾン桜丘 203号室</h1><table><tr><th>敷金</th><td>19.6万円</td><th>礼金</th><td>9万円</td></tr>
    <tr><th>賃料</th><td>9.8万円</td><th>管理費</th><td>4,000円</td></tr><tr><th>専有面積</th><td>31.2m<sup>2</sup></td></tr></table><a href="/kaisha/55123/">青空不動産</a>

- id: listing-at-a-slug
  base_url: https://cottages.example.co.uk/property/rose-cottage
  currency: GBP
  own: 425000
  url: /property/house-{n}-high-street
  page: >-
    <h1>Rose Cottage</h1><p>Guide price £425,000</p><p>3 bedrooms, 1,100 sq ft</p><p>Stamp duty £8,750</p><h2>Similar properties</h2><ul>{cards}</ul>
  card: <li><a href="{url}"><img src="a.jpg"><h3>High Street</h3><p>£{price}</p><p>3 bedrooms</p></a></li>
  rows: [{price: 399000}, {price: 450000}]

- id: nothing-found-but-suggestions
  base_url: https://www.lets.example.co.uk/to-rent/nowhere
  outcome: no_offers
  url: /properties/{id}
  page: <h1>No properties match your search</h1><h2>You might like</h2><ul>{cards}</ul>
  card: <li><a href="{url}"><img src="a.jpg"><h3>2 bed flat</h3><p>£{price} pcm</p></a></li>
  rows: [{price: 900}, {price: 1100}]

- id: table-of-averages
  base_url: https://www.lets.example.co.uk/house-prices
  outcome: no_offers
  page: <h1>House prices by town</h1><table><tr><th>Town</th><th>Average price</th></tr>{cards}</table>
  card: <tr><td><a href="/house-prices/{town}">{town}</a></td><td>£{price}</td></tr>
  rows: [{town: leeds, price: 240000}, {town: york, price: 310000}, {town: hull, price: 140000}]

- id: subscription-plans
  base_url: https://www.lets.example.co.uk/advertise
  outcome: no_offers
  page: <h1>Advertise with us</h1><div>{cards}</div>
  card: <div><h3>{plan}</h3><p>£{price} per month</p><p>Cancel any time</p><a href="/signup?plan={plan}">Choose</a></div>
  rows: [{plan: basic, price: 29}, {plan: plus, price: 59}]

- id: bot-wall
  base_url: https://doska.example.ru/kvartiry
  encoding: cp1251
  outcome: bot_wall
  page: <title>Доступ ограничен</title><h1>Подтвердите, что вы не робот</h1><script src="/c.js"></script>

- id: empty-app-shell
  base_url: https://app.example.com/search
  outcome: needs_javascript
  page: <title>Homes</title><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div><script src="/main.js"></script>
