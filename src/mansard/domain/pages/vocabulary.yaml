# Everyday words and web conventions. Nothing here may name a site, or a class or key that only one site uses.

# Lower case, separated by commas; * stands for the rest of a word.
phrases:
  price: >-
    price, rent, asking, guide, now, *preis, kaltmiete, nettokaltmiete, nettomiete, miete, kalt, prix, loyer, precio, alquiler, renta, preço,
    aluguel, venda, prezzo, affitto, *prijs, *pris, hyra, leie, husleje, hinta, vuokra, cena, nájem, ár, preț, fiyat, kira, цена, стоимость,
    аренда, ціна, вартість, 価格, 賃料, 家賃, 总价, 售价, 租金, 總價, 售價, 价格, 매매, 전세, 월세, 가격, giá, harga, ราคา, السعر, מחיר, τιμή
  other_amount: >-
    parking, stellplatz*, парковк*, 駐車場, deposit, bond, fee, fees, hoa, service charge*, ground rent, tax, taxes, maintenance, mortgage, emi, est., estimate*, repayment*,
    instalment*, installment*, down payment, payment, own this, income, was, previous*, original*, old price, reduced by, price cut, price drop,
    you save, saving, discount, cashback, average, avg, median, booking amount, brokerage, strata, levy, levies, per sq*, per m², per m2, /m², /m2, /sq*,
    *kaution, nebenkosten, heizkosten, betriebskosten, hausgeld, nk, provision, courtage, finanzier*, rate, statt, vorher, ablöse, stellplatz*,
    charges, honoraires, dépôt, garantie, mensualité*, crédit, copropriété, taxe, fianza, gastos, expensas, comunidad, hipoteca, cuota, antes,
    administración, mantenimiento, ha bajado, garaje, condomínio, condominio, cond., iptu, parcela*, entrada, spese, mutuo, rata, cauzione, servicekosten,
    borg, waarborg*, hypothe*, vve, avgift, felleskost*, fellesutg*, fellesgjeld, omkost*, ejerudgift, udbetaling, depositum, vastike, czynsz, kaucja,
    opłat*, poplatky, kauce, aidat, depozito, залог*, депозит*, комисси*, ипотек*, платеж*, платёж*, взнос*, коммунал*, жку, скидк*, рассрочк*,
    выгода, было, старая цена, за м², за м2, за кв*, средняя, застав*, комісі*, іпотек*, 管理費, 共益費, 敷, 礼, 保証金, 修繕, 積立, 手数料, 更新料, ローン, 支払, 返済,
    単価, 相場, 駐車, 单价, 均价, 首付, 月供, 押金, 物业费, 服务费, 中介费, 原价, 降, 單價, 均價, 額外費用, 车位, 보증금, 관리비, 융자, 대출, 평당, 실거래, đặt cọc, cicilan, angsuran
  second_price: >-
    warmmiete, warm, gesamtmiete, bruttomiete, totalpris, total monthly, all-in, approx*, ≈, per person, pppw
  # With one of these, a word for a fee describes the price instead of naming another amount.
  included: >-
    no, zero, free, with, mit, avec, con, com, z, с, incl*, excl*, without, ohne, inkl*, zzgl*, comprises, compris, inclus*, hors, sans, sin, incluid*, incluíd*, sem, senza, bez, без,
    нет, включ*, возможн*, なし, 無, 不要, 込, 含, 免, 포함, 없음
  on_request: >-
    on request, upon request, on application, poa, p.o.a*, call for price, contact for price, ask for price, contact agent for price,
    price withheld, auf anfrage, sur demande, nous consulter, prix non spécifié, a consultar, consultar precio, consulte, sob consulta, su richiesta,
    trattativa riservata, op aanvraag, zapytaj o cenę, na vyžádání, info o ceně, по запросу, договорная, цена не указана, договірна, 価格未定, 応相談,
    面议, 面議, 价格待定, 售价待定, 가격문의, 가격 문의, 가격협의, 협의, thỏa thuận, thoả thuận, liên hệ báo giá,
    på begäran, på forespørsel, på forespørgsel, efter aftale, pyynnöstä, kysy hintaa, la cerere, megegyezés szerint, na upit, po dogovoru, dohodou, na dotaz,
    по договаряне, при запитване, за запитом, κατόπιν επικοινωνίας, fiyat sorunuz, fiyat için arayın, عند الطلب, hubungi kami, ราคาติดต่อ, 価格応談, 要相談, 電洽
  details: >-
    details, detail, more info*, read more, view property, view listing, exposé, expose, mehr, ansehen, voir, détails, ver más, detalle*, detalhes, dettagli,
    bekijk, szczegóły, подробнее, детальніше, 詳細, 详情, 詳情, 상세
  recommended: >-
    similar, you may also, you might, also viewed, also like, recently viewed, recommended for, recommended prop*, recommendations, nearby homes,
    nearby prop*, homes nearby, more from, more homes, more prop*, other prop*, other listings, related, ähnliche*, könnte sie, könnten sie, könnte dich,
    weitere angebote, weitere objekte, zuletzt angesehen, similaires, aimerez, similares, parecidos, semelhantes, te puede, simili, vergelijkbare, podobne,
    liknande, похожие, вы смотрели, может понравиться, могут подойти, рекомендуем, схожі, おすすめの, オススメの, 似た, 類似, 最近見た, 閲覧履歴, 猜你, 相似, 为您推荐, 推荐房源,
    推薦物件, 비슷한, 추천 매물, 최근 본
  nothing_found: >-
    no results, no properties, no listings, no homes, no matching, 0 results, couldn't find any, could not find any, keine ergebnisse, keine treffer,
    keine passenden, keine immobilien, aucun résultat, aucune annonce, sin resultados, no hay anuncios, no encontramos, nenhum resultado, nessun risultato,
    geen resultaten, brak wyników, ничего не найдено, не найдено, не нашлось, нічого не знайдено, 見つかりません, 該当する物件, 没有找到, 沒有找到, 找不到, 결과가 없, 매물이 없
  bot_wall: >-
    *captcha*, are you a robot, not a robot, are you human, are a human, you are human, you're human, just a moment, checking your browser, access denied,
    has been denied, attention required, unusual traffic, automated access, automated requests, press & hold, press and hold, pardon our interruption,
    security check, request blocked, request unsuccessful, been blocked, javascript and cookies to continue, any ad blocker, kein roboter, ein mensch, zugriff verweigert,
    pas un robot, no eres un robot, uso indebido, geen robot, не робот, доступ ограничен, доступ запрещ*, подозрительн*, капч*, проверка браузера, ロボットでは,
    アクセスが制限, 不正なアクセス, 人机验证, 人机认证, 验证码, 安全验证, 访问验证, 访问过于频繁, 驗證碼, 로봇이 아, 비정상적인, 자동입력
  needs_javascript: javascript, loading, wird geladen, chargement, cargando, carregando, загрузка, 読み込み中, 加载中, 載入中, 로딩
  next: >-
    next, next page, go to next page, weiter, nächste, nächste seite, suivant, suivante, page suivante, siguiente, próxima, próxima página, seguinte, successiva, avanti,
    volgende, nästa, neste, następna, další, sonraki, далее, дальше, следующая, следующая страница, вперед, вперёд, далі, наступна, 次へ, 次のページ, 下一页, 下一頁, 다음, >, ›, →
  rent: >-
    rent, rents, rental, rentals, to let, lettings, lease, *miete, mieten, mietwohnung*, vermieten, louer, location-*, locations, alquiler, renta, arriendo, aluguel, alugar, arrendar,
    affitto, huur*, hyra, leie, wynaj*, pronájem, pronajem, kiralık, kiralik, аренд*, снять, сдам, сдаётся, сдается, оренд*, arenda, snyat, sdam, 賃貸, chintai, 租, zufang,
    월세, 전세, 임대, cho thuê, disewa*, sewa, للإيجار, للكراء
  sale: >-
    sale, buy, kauf, kaufen, verkauf*, eigentumswohnung*, vente, vendre, achat, acheter, venta, comprar, venda, vendita, koop, salu, salgs, sprzeda*, prodej, satılık,
    satilik, прода*, купить, prodam, prodazha, kupit, 中古, 売, 分譲, 購入, 二手房, ershoufang, 出售, 買屋, 买房, 매매, bán, dijual, للبيع
  studio: studio, студия, студія, kawalerka, monolocale, estudio, ワンルーム, 원룸
  location_label: location, address, ort, lage, adresse, lieu, ubicación, dirección, lokalizacja, адрес, район, 所在地, 住所, 地址, 位置, 소재지, 주소
  editorial: article, blog

# Verbose regular expressions.
patterns:
  struck_name: |
    strike | line-through | (?:\b|_)(?:old|was|previous|prev|original|former|crossed)[-_]*price
    | price[-_]*(?:old|was|previous|prev|original|before|crossed)
  scripted_link: |
    (?:location(?:\.href)?\s*=|open\(|assign\()\s*['"]([^'"]+)['"]
  link_attribute: ^(?!.*(?:im(?:g|age)|photo|src|track|ajax|api|share|logo))(?:data-|.*(?:href|link|url))
  routed_fragment: \#!?/.*\d{3}
  site: (?:[^.]+\.)(?:(?:co|com|org|net|ne|or)\.)?[^.]+$
  media_file: (?i)\.(?:jpe?g|png|gif|webp|avif|svg|pdf|mp4|css|js)$
  id_in_path: |
    \d{4} | /\d{2,}(?:\.\w+)?$ | [-_]\d{3,}(?:\.\w+)?$ | [-_/][a-zA-Z]{1,3}-?\d{2,}(?:\.\w+)?$
    | [-_/](?=[a-z0-9]*[A-Z])(?=[A-Z0-9]*[a-z])(?![A-Z][a-z]+\b)[A-Za-z0-9]{6,}(?:\.\w+)?$ | [0-9a-f]{12}
  id_parameter: |
    (?i)(?<![^&])(?![^&=]*(?:price|min|max|region|city|metro|district|street|cat|location|agen|area))
    (?:[\w-]*(?:id|no|nr|ref|code|key)=[\w-]*\d[\w-]*|\w+=\d{5,}(?![^&]))
  tracking: (?i)(?:utm_\w+|\w*clid|from|source|src|context|pos|position|rank|index|(?:search|session|request|track\w*)[\w.-]*|\w*sessid|sid|channel|ref(?:err?er))(?:=|$)
  other_page: |
    (?:^|[/_.-])(?:log-?in|sign-?(?:in|up)|register|favou?rites?|bookmark|compare|share|sharer|mortgages?|calculators?|ipoteka|hipotecas?|finanzierung
      |contact\w*|kontakt|inquiry|enquiry|whatsapp)(?=[/?.]|$)
    | /(?:(?:estate-|find-)?agents?|agenc(?:y|ies|es?|ias?)|agenzi\w+|brokers?|branch|realtors?|makler|makelaars?|anbieter|inmobiliarias?|imobiliarias?
      |compan(?:y|ies)|users?|profiles?|sellers?|brands?|pro|developers?|builders?|blog|news|journal|magazine?|ratgeber|guides?|help|maps?)[/?]
  plain_id_address: //[^/]+(?:/[a-z_]+){0,3}[/=?a-z.]{1,20}\{\}(?:\.\w+|/)?$
  address_value: https?://|/|[\w.-]+/\S+$
  page_number: (?i)(?:[?&](?:page\w{0,6}|p|pn|pg|pagina|seite|strona)=|/(?:page|pagina|seite|pg|pn|p)[-/]?)(\d{1,3})(?![\d-])
  challenge_markup: captcha|challenge
  bare_figure: (?P<label>[^\d]{2,24}?)?\s*(?P<figure>\d{1,3}(?:[\s.,']\d{2,3})+|\d{1,10}(?:[.,]\d\d?)?)
  area_label: m²|m2|м²|м2|㎡|sq|area|size|fläche|площад|面積|面积|year|jahr|год
  property_fact: |
    \d\s?(?:m\s?[²2]|м\s?[²2]|㎡|qm|mq|sq|sf\b|ft|кв|坪|평|平|呎|-?\s?(?:bed|bd|br\b|bhk|room|zi|pi[eè]ce|chambre|hab|dorm|quarto|local|kamer|pok|rum|комн|кімн|к\.)|[sl]?l?dk|室|房)
    | (?:apart|apparta|flat|house|studio|villa|condo|wohnung|haus|maison|piso|casa|mieszk|квартир|студи|дом\b|マンション|아파트|빌라|원룸|오피스텔|公寓)
  may_hold_area: \d[\s-]?(?:[mм]\s?[²2^qptk]|met|qm|quad|s[qf]|ft|кв|kvm|acre|ha\b|hect|сот|га\b|gaj|[㎡坪평제平呎τตمמ])
  may_hold_rooms: \d|stud|студ|kawal|mono|ワン|원룸
  plot_label: \b(?:lot|plot|erf|land|acres?|grundst\w*|terrain|terreno|parcela|perceel|działk\w*|участ\w*|ділянк\w*)\b|土地|대지
  further_areas: (?<=\d)(?:\s?/\s?[\d.,-]+){1,2}(?=\s?(?:м|кв))
  rooms: |
    (?<![\d.,/])(\d{1,2}(?:[.,]5)?)(?:[-–]\d)?\s?-?\s?(?:rooms?\b|zi(?:mmer|\b)|zkb|pi[eè]ces?|p\.|locali|vani|ambientes|kamers?|pok|rum\b|rok\b|rom\b|vær|szob|camere|oda
      |(?:х\s?-?)?комн|кімн|к\.|к\s+кв|\+(?:kk|1))
    | (?:rooms|zimmer|pokoi|комнат)\s?:?\s(\d(?:[.,]5)?)$
  bedrooms: |
    (?<![\d.,/])(\d{1,2}(?:\.5)?)(?:[-–]\d)?\s?-?\s?(?:bed|bds?\b|br\b|bhk|schlafz|chambre|ch\b|hab|dorm|recámara|quarto|slaapk|soverom|спал|s?l?dk|k\b(?<!\d\dk)|室|房|居|pn\b|phòng\sngủ|kamar\stidur)
    | (?:bedrooms?|beds|schlafzimmer|방)\s?:?\s?(\d)(?!\d|\s?bath)
  not_a_name: ^\S{1,4}[都府県]\S{1,6}[区市町] | 歩\s?\d+分 | ^(?:賃貸|中古|新築)\S{2,6}$
  label_start: (?<![mм])\d|[|·•∙]
  figure_with_unit: \d[\d\s.,]*+[^\W\d]{0,9}
  address: |
    ^[^\d,]{0,4}[A-ZÀ-ÞА-ЯŁŚŻ\d][^,!?:|]{1,45},\s?[A-ZÀ-ÞА-ЯŁŚŻ\d][^!?:|]{1,70}$ | \b\d{4,5}\s(?:[A-Z]{2}\s)?[A-ZÄÖÜ][a-zäöüéè]{2}
    | (?:ул|вул|просп|пер|ul)\.\s | \b(?:Rua|Avenida|Calle|Rue|Via)\s | ^\S{1,4}[都府県市]\S{1,6}[区市町區] | ^\S{1,3}[區区][-\s] | \S[시구]\s\S+[구동]\b

# How keys of embedded data are understood, after "priceText" and "price_text" have become "price text".
# The first meaning that fits wins; earlier expressions in `ranked` are the better sources.
keys:
  unrelated:
    ranked:
      - \b(?:agent|agency|broker|seller|owner|user|author|publisher|provider|brand|customer|branch|contact|advertiser|developer|offered by)s?\b
      - \b(?:image|img|photo|picture|thumb|thumbnail|logo|media|video|icon|gallery|avatar|tour|breadcrumb|tracking|analytics)s?\b
      - \b(?:fee|deposit|mortgage|tax|history|old|previous|original|discount|reduction|estimate|similar|related|filter|metro|station)s?\b
  currency: {ranked: ['\bcurrency(?: code| iso| type| symbol)?$']}
  period: {ranked: ['\b(?:frequency|period|unit text)$']}
  price:
    never: \b(?:per (?!month)|sqm|sqft|m2|meter|square|unit|avg|average|max|high|change|diff|drop|type|id|is|has|show|hide|range|valid|qualifier|suffix|prefix|rating|url)\b|per (?!month)
    ranked:
      - ^(?:price|prices|pricing|preis|prix|precio|preco|prezzo|prijs|pris|cena)$
      - ^(?:(?:list|listing|asking|sale|rent|rental|total|current|display|formatted|monthly) price|price (?:text|label|display|formatted|value|amount|info|total|specification))s?$
      - \b(?:prices?|prc|kaufpreis|kaltmiete)\b|^(?:monthly |base )?rent$|^cost$
  url: {ranked: ['^(?:url|href|link|permalink|uri)$', '\b(?:url|href|link|permalink|uri|path)$']}
  id: {ranked: ['^(?:id|pk)$', '^(?:listing|property|offer|item|ad|advert|post|article|object|house|estate) (?:id|no|number)$']}
  title: {ranked: ['^(?:title|headline|heading|subject)$', '^name$|\btitle$']}
  bedrooms: {ranked: ['^(?:(?:num|number of) )?(?:bedrooms?|beds)(?: count| total)?$']}
  rooms: {ranked: ['^(?:(?:num|number of) )?rooms(?: count)?$']}
  area: {ranked: ['^(?:(?:living|total|floor|usable) )?(?:area|size|surface|space)$']}
  location: {ranked: ['^(?:(?:display|full|formatted) )?address$|^location$', '^(?:address locality|locality|district|city|street address)$']}
  value: {ranked: ['^(?:value|amount|raw|formatted|text|label|display|main|total|min|from)(?: value)?$']}
# A script without any of these is not parsed.
price_key_stems: [rice, reis, prix, recio, preco, rezzo, rijs, '"pris', '"cena', '"rent', prc, Prc, '"cost']
currencies_of_other_area_units: [USD, GBP, INR, CAD, AED, HKD, SGD, MYR, PKR, TWD]

# Markets whose prices leave out their unit.
shorthand:
  ko:
    currency: KRW
    unit: 10000
    written_out_from: 100000
    pattern: |
      (?:월세|반전세|단기임대|보증금)\s?:?\s?\d[\d,.억천만원\s]*/\s?(?:월세?\s?)?(?P<rent>\d[\d,]*만?)
      | (?:매매|전세)가?\s?:?\s?(?P<price>\d[\d,]*+)(?!\s?[.억천만원])

inline_tags: a abbr b bdi big data del em font i img ins label mark meta nobr s small span strike strong sub sup time u wbr
# Endings that are not their country's code, or that sites anywhere use.
domain_endings: {uk: GB, su: RU, xn--p1ai: RU, рф: RU, eu: null, io: null, co: null, me: null, tv: null, ai: null, cc: null, to: null, ly: null}
# A page that declares no language, or English, but is written in one of these.
scripts: {ja: "[ぁ-ヿ]", ko: "[가-힣]", zh: "[一-鿿]", uk: "[іїє]", ru: "[а-я]", th: "[ก-๛]", vi: "[ạảấầậắếềệịọốồộớờợủứự]"}
