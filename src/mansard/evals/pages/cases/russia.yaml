- id: ru-rent-with-terms-and-subdomains
  base_url: https://www.kvartal.example.ru/cat.php?deal_type=rent&region=4593
  currency: RUB
  url: https://{town}.kvartal.example.ru/rent/flat/{id}/
  page: <html lang="ru"><h1>Снять квартиру</h1><p>Средняя цена 71 000 ₽</p><div>{cards}</div>
  card: >-
    <div><article><a href="{url}"><img src="a.jpg"></a><div><a href="{url}"><span>2-комн. квартира, 54,3 м², 5/9 этаж</span></a>
    <a href="https://zhk-{n}.kvartal.example.ru/">ЖК «Берёзовая роща»</a><div><a href="/cat.php?region=1">Москва</a>, <a href="/cat.php?street=1{id}">улица Лесная</a>, <a href="/dom/lesnaya-5{id}/">5</a></div>
    <div><span><span>{shown}&nbsp;₽/мес.</span></span></div><p>От года, комм. платежи включены, комиссия 50%, залог 60&nbsp;000&nbsp;₽</p>
    <p>Сдаётся светлая квартира с ремонтом, рядом парк и школа. Парковка 5 000 ₽ в месяц оплачивается отдельно по желанию.</p></div>
    <div><a href="/company/3{id}">Агентство «Ключ»</a></div></article></div>
  rows: [{town: www, shown: "65&nbsp;000", price: 65000}, {town: himki, shown: "48&#8239;500", price: 48500}, {town: www, shown: 120 000, price: 120000}]
  first: {rooms: 2, area_m2: 54.3, period: month}

- id: ru-classifieds-with-microdata
  base_url: https://doska.example.ru/rossiya/kvartiry/prodam
  currency: RUB
  url: /{town}/kvartiry/1-k._kvartira_38m_{id}
  page: <html><title>Купить квартиру в России</title><div>{cards}<div><a href="https://bank.example.com/promo/55123"><img src="a.png">Кредит до 5 млн ₽</a></div></div>
  card: >-
    <div itemscope itemtype="http://schema.org/Product"><a itemprop="url" href="{url}?context=H4sIA{n}"><h3 itemprop="name">1-к. квартира, 38 м², 3/17 эт.</h3></a>
    <p itemprop="offers" itemscope><meta itemprop="priceCurrency" content="RUB"><meta itemprop="price" content="1"><strong><span>{shown}</span></strong></p>
    <p>163 158 ₽ за м²</p><a href="/ipoteka/calc?item={id}">В ипотеку от 41 300 ₽/мес.</a><a href="/user/ab{id}/profile">Ирина</a></div>
  rows:
    - {town: kazan, shown: 6 200 000 ₽, price: 6200000}
    - {town: tula, shown: "от 12,5 млн ₽", price: 12500000}
    - {town: omsk, shown: "<span>4</span><span>350</span><span>000</span><span>₽</span>", price: 4350000}
    - {town: perm, shown: "<span>7 900 000 ₽</span> <span>7 450 000 ₽</span>", price: 7450000}

- id: ru-table-without-currency-signs
  base_url: http://baza.example.ru/prodazha.php
  encoding: cp1251
  currency: RUB
  url: /object.php?id={n}
  page: >-
    <meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1"><title>Продажа квартир</title>
    <table><tr><td>Адрес</td><td>Комнат</td><td>Площадь</td><td>Год</td><td>Цена, тыс. руб.</td></tr>{cards}</table>
  card: <tr><td><a href="{url}">ул. Садовая, 1{n}</a></td><td>2</td><td>54/30/9</td><td>1987</td><td>{shown}</td></tr>
  rows: [{shown: 4 350, price: 4350000}, {shown: "2900", price: 2900000}, {shown: 11 200, price: 11200000}]
  first: {title: "ул. Садовая, 11"}

- id: ru-cards-spread-over-rows
  base_url: http://arenda.example.su/
  encoding: koi8_r
  currency: RUB
  url: /ob/{id}.html
  page: <title>Аренда квартир без посредников</title><table>{cards}</table>
  card: >-
    <tr><td><a href="{url}">Сдам 2-комн. квартиру у метро</a></td></tr><tr><td>45 кв.м, мебель есть</td></tr><tr><td>Цена: <b>{shown}</b></td></tr>
  rows: [{shown: 35 тыс. руб., price: 35000}, {shown: 28000 р., price: 28000}, {shown: договорная, price: null}, {shown: 900 $, price: 900, currency: USD}]

- id: ru-state-only-percent-encoded
  base_url: https://dom.example.ru/search
  currency: RUB
  url: /card/sale__flat__{id}
  page: <html lang="ru"><div id="app"></div><script>window.boot = "%7B%22found%22%3A%5B{cards}%7B%7D%5D%7D";</script>
  card: "%7B%22path%22%3A%22%2Fcard%2Fsale__flat__{id}%22%2C%22rooms%22%3A2%2C%22terms%22%3A%7B%22price%22%3A{price}%2C%22squarePrice%22%3A150000%7D%7D%2C"
  rows: [{price: 8100000}, {price: 5600000}]
  needs_scripts: true

- id: ru-cards-with-instalment-links
  base_url: https://novo.example.ru/kupit/c1110273/
  currency: RUB
  url: /kupit/{id}/
  page: <html lang="ru"><h1>Квартиры в ЖК «Сосны»</h1><div><a href="/kupit/do-5/">до 5 млн ₽</a></div><div>{cards}</div>
  card: >-
    <div><div><a href="{url}"><img src="a.jpg"></a></div><div><div><a href="{url}">Студия 24 м²</a></div><div><p>{shown}</p><p>₽</p></div>
    <div><a href="/bank/1{id}">от 31 200 ₽/мес.</a></div><div><span>−150 000 ₽</span></div></div></div>
  rows: [{shown: 5 400 000, price: 5400000}, {shown: 6 150 000, price: 6150000}, {shown: 4 990 000, price: 4990000}]
