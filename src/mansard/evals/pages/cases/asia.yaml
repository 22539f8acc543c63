# Invented pages. `card` is repeated for each row and put at {cards}. A row's `price` (and `url`, `currency`) is the right answer.
- id: jp-buildings-with-unit-tables
  base_url: https://heya.example.jp/chintai/tokyo/
  encoding: cp932
  currency: JPY
  url: /chintai/r_{id}/
  page: <meta charset="Shift_JIS"><title>世田谷区の賃貸住宅</title><h1>世田谷区の賃貸</h1><ul>{cards}</ul><a href="?page=2">次へ</a>
  per_group: 2
  group: >-
    <li><div><img src="b.jpg"><div><span>賃貸マンション</span></div><div>メゾン桜丘{n}号館</div><ul><li>東京都世田谷区桜丘２</li><li>小田急線/経堂駅 歩8分</li></ul></div>
    <table><thead><tr><th>階</th><th>賃料/管理費</th><th>敷金/礼金</th><th>間取り/専有面積</th><th>お気に入り</th><th></th></tr></thead>{cards}</table></li>
  card: >-
    <tbody><tr><td>2階</td><td><ul><li><span><span>{shown}</span></span></li><li><span>5000円</span></li></ul></td>
    <td><ul><li><span>17万円</span></li><li><span>8万円</span></li></ul></td><td><ul><li>1K</li><li>25.5m<sup>2</sup></li></ul></td>
    <td><a href="javascript:void(0)">追加</a></td><td><a href="/chintai/r_{id}/?bc=100{id}">詳細を見る</a></td></tr></tbody>
  rows: [{shown: 8.5万円, price: 85000}, {shown: 12万円, price: 120000}, {shown: 9.25万円, price: 92500}, {shown: 7万円, price: 70000}, {shown: 21.3万円, price: 213000}]
  first: {title: メゾン桜丘1号館, area_m2: 25.5, location: 東京都世田谷区桜丘２, offer_type: rent}

- id: jp-sale-definition-lists-misdeclared
  base_url: https://sumai.example.com/ms/chuko/
  encoding: euc_jp
  currency: JPY
  url: /ms/chuko/nc_{id}/
  page: <meta charset="utf-8"><title>中古マンション購入の物件一覧ページ</title><div>{cards}</div>
  card: >-
    <div><h2><a href="{url}">南向きリビングのパークハウス</a></h2><dl><dt>月々の支払額</dt><dd>15.2万円</dd></dl>
    <dl><dt>販売価格</dt><dd>{shown}</dd></dl><dl><dt>所在地</dt><dd>東京都港区芝浦４</dd></dl><dl><dt>専有面積</dt><dd>70.2m<sup>2</sup>（21.23坪）</dd></dl>
    <dl><dt>管理費</dt><dd>1万2000円／月</dd></dl><a href="/kaisha/{id}9/">青空不動産(株)</a></div>
  rows:
    - {shown: "<span>1</span>億<span>2,800</span>万円", price: 128000000}
    - {shown: "5980万円～6480万円", price: 59800000}
    - {shown: "<b>４，２８０</b>万円", price: 42800000}
    - {shown: 価格未定, price: null}

- id: jp-rows-with-scripted-links
  base_url: https://oheya.example.jp/list
  currency: JPY
  url: /room/{id}/
  page: >-
    <html lang="ja"><table><tr><th>物件名</th><th>敷金</th><th>賃料</th><th>面積</th></tr>{cards}</table>
  card: <tr onclick="location.href='{url}'"><td>コーポ青葉台</td><td>10万円</td><td>{shown}</td><td>30.1㎡</td></tr>
  rows: [{shown: "<span>6</span><span>.8</span>万円 / 3,000円", price: 68000}, {shown: "72,000円", price: 72000}, {shown: 8万5000円, price: 85000}]

- id: cn-total-and-unit-price
  base_url: https://bj.fang.example.com/ershoufang/
  encoding: gbk
  currency: CNY
  url: /ershoufang/1011{id}.html
  page: >-
    <meta charset="gb2312"><title>北京二手房_北京二手房出售买卖信息网</title>
    <div><a href="/ershoufang/p1/">200万以下</a><a href="/ershoufang/p2/">200-250万</a><a href="/ershoufang/p3/">250-300万</a><a href="/ershoufang/p4/">300-400万</a></div><ul>{cards}</ul>
  card: >-
    <li><a href="{url}"><img src="x.jpg"></a><div><div><a href="{url}">南北通透两居室 满五年唯一</a></div>
    <div><a href="/xiaoqu/11110{id}/">阳光花园</a> - <a href="/ershoufang/wangjing/">望京</a></div><div>2室1厅 | 89.5平米 | 南 北 | 精装 | 2004年建</div>
    <div>35人关注 / 1个月以前发布</div><div><div><i> </i><span>{shown}</span><i>万</i></div><div><span>59,218元/平</span></div></div></div></li>
  rows: [{shown: "530", price: 5300000}, {shown: "1280", price: 12800000}, {shown: "415.5", price: 4155000}]
  first: {area_m2: 89.5, bedrooms: 2, offer_type: sale}

- id: tw-rent-with-extra-fee
  base_url: https://rent.wu.example.tw/list?region=1
  encoding: big5
  currency: TWD
  url: /{id}
  page: <title>台北市租屋 房屋出租 套房公寓整層住家</title><main>{cards}</main>
  card: >-
    <div><img src="a.jpg"><div><a href="{url}">近捷運電梯套房可養寵物</a><div><span>獨立套房</span><span>8坪</span><span>3F/5F</span></div>
    <div>大安區-復興南路</div><div><span>昨日52人瀏覽</span></div></div><div><div>降1,000元</div><div><strong><div>{shown}</div></strong><span>元/月</span></div><div>(額外費用 1,500元/月)</div></div></div>
  rows: [{shown: "18,000", price: 18000}, {shown: "9,500", price: 9500}, {shown: "32,800", price: 32800}]
  first: {period: month, area_m2: 26.45}

- id: kr-deposit-and-rent-without-units
  base_url: https://bang.example.kr/list
  encoding: cp949
  currency: KRW
  url: /article/view?articleNo={id}
  page: <meta charset="euc-kr"><title>강남구 아파트 매물</title><div>{cards}</div>
  card: >-
    <div><a href="{url}"><div><span>한빛아파트 101동</span></div><div><span>{kind}</span><span>{shown}</span></div>
    <p>아파트 112/84m², 5/15층, 남향</p><p>관리비 15만</p></a><a href="/realtor/77{id}">한빛공인중개사</a></div>
  rows:
    - {kind: 매매, shown: "12억 5,000", price: 1250000000}
    - {kind: 전세, shown: 7억, price: 700000000}
    - {kind: 월세, shown: "1,000/65", price: 650000}
    - {kind: 월세, shown: "1억 5,000/120", price: 1200000}
    - {kind: 전세, shown: "8,500", price: 85000000}

- id: vn-billions
  base_url: https://nhadat.example.vn/ban-can-ho
  currency: VND
  url: /ban-can-ho-quan-{n}/can-goc-pr{id}
  page: <html lang="vi"><div>{cards}</div>
  card: <div><a href="{url}"><img src="a.jpg"><h3>Bán căn hộ view sông</h3><div><span>{shown}</span><span>·</span><span>72 m²</span><span>48,6 tr/m²</span></div></a></div>
  rows: [{shown: "3,5 tỷ", price: 3500000000}, {shown: 850 triệu, price: 850000000}, {shown: Giá thỏa thuận, price: null}]

- id: in-lakh-and-instalments
  base_url: https://www.ghar.example.com/flats-in-pune
  currency: INR
  url: /2-bhk-flat-for-sale-in-baner-980-sq-ft-spid-K{id}
  page: <html lang="en"><h1>Flats in Pune</h1><div>{cards}</div>
  card: >-
    <section><img src="a.jpg"><a href="/green-acres-baner-npxid-r9{id}">Green Acres</a><a href="{url}"><h2>2 BHK Flat in Baner, Pune</h2></a>
    <div><div><span>₹</span><span>{shown}</span></div><div>₹8,673 /sqft</div></div><div>980 sqft (91 sqm)</div><div><a href="/home-loan?id={id}">EMI starts at ₹42.2 K</a></div></section>
  rows: [{shown: 85 Lac, price: 8500000}, {shown: 1.25 Cr, price: 12500000}, {shown: 1.1 - 1.6 Cr, price: 11000000}]
  first: {bedrooms: 2, area_m2: 91.04}

- id: jp-linked-buildings-with-units
  base_url: https://ie.example.co.jp/chintai/osaka/list/
  currency: JPY
  url: /chintai/room/9f3a{id}c0de/
  page: <html lang="ja"><h1>大阪市の賃貸</h1><div>{cards}</div>
  per_group: 2
  group: >-
    <div><div><h2><a href="/chintai/b-13000{n}/">グランコート梅田</a></h2></div><div><a href="/chintai/b-13000{n}/"><img src="b.jpg"></a>
    <table><tr><th>所在地</th><td>大阪府大阪市北区中津</td></tr></table></div>
    <table><thead><tr><th>部屋</th><th>賃料/管理費等<br>敷/礼/保証/敷引・償却</th><th>間取り</th><th>詳細</th></tr></thead><tbody>{cards}</tbody></table></div>
  card: >-
    <tr><td>3階</td><td><span><span>{shown}</span>万円</span>/8,000円<br>1ヶ月/5万円/-/-</td><td>1LDK<br>35.2m²</td><td><a href="{url}">詳細を見る</a></td></tr>
    <tr><td colspan="4">オートロック 南向き <a href="/realtor/mid-12{id}/">浪速ホーム</a></td></tr>
  rows: [{shown: "9.8", price: 98000}, {shown: "10.5", price: 105000}, {shown: "7", price: 70000}, {shown: "7.4", price: 74000}, {shown: "13", price: 130000}]
  first: {title: グランコート梅田}

- id: cn-developments-with-only-a-rate
  base_url: https://sh.xinfang.example.cn/loupan/
  currency: CNY
  url: /loupan/p_{id}/
  page: <html lang="zh"><ul>{cards}</ul>
  card: <li><a href="{url}"><img src="a.jpg"></a><h2><a href="{url}">滨江花园</a></h2><p>3室 建面 89-120㎡</p><div><span>65000</span><span>元/㎡(均价)</span></div>{total}</li>
  rows: [{total: "", price: null}, {total: "", price: null}]
