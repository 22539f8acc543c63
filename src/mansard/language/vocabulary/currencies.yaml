# Terms are separated by commas; language/lexicon.py says how they match. They stand `before` a figure, `after` it, or `either`.
currencies:
  EUR: {either: "€, euro", after: "euros, eur., евро, євро, ευρώ, eura, 欧元, ユーロ, 유로"}
  USD: {either: "us $, u$s, u$d, u$", after: "us dollar*, us-dollar, $ us, долл*, долар*, у е, 美元, 美金, 米ドル, 달러, bucks"}
  GBP: {either: "£", after: "pound, pounds, quid, pfund, фунт*, 英镑"}
  RUB: {either: "₽", after: "руб, рубл*, р, rouble*, ruble*, rubel"}
  UAH: {either: "₴", after: "грн, гривен, гривень, гривн*, hryvnia*"}
  BYN: {after: "бел руб*, Br, р, руб"}
  KZT: {either: "₸, 〒", after: "тг, тенге, теңге, tenge"}
  UZS: {after: "сум, сўм, so'm"}
  KGS: {after: сом}
  GEL: {either: "₾", after: "lari, лари"}
  AMD: {either: "֏", after: драм}
  AZN: {either: "₼", after: manat}
  PLN: {after: "zł, zl, złotych, zloty, złoty"}
  CZK: {after: "kč, kc"}
  HUF: {after: "Ft, forint"}
  RON: {after: lei}
  MDL: {after: lei}
  BGN: {after: "лв, лева"}
  RSD: {after: "дин, din"}
  BAM: {after: KM}
  TRY: {either: "₺", after: "TL, tl, lira"}
  CHF: {either: "sfr, sfr.", before: "Fr., Fr", after: "franken, francs, Fr, франк*"}
  INR: {either: "₹", before: "रु, रु., रू", after: "रुपये, रुपए, रुपया, рупий"}
  BDT: {either: "৳, Tk, Tk.", after: taka}
  JPY: {before: JP¥, after: "円, yen, иен*, 日元"}
  CNY: {either: rmb, before: CN¥, after: "yuan, юан*, 人民币"}
  TWD: {either: "nt $, NTD", after: 台幣}
  HKD: {either: "hk $", after: "港元, 港幣"}
  KRW: {either: "₩", after: "원, won, вон"}
  VND: {either: "₫", after: "đ, vnđ, đồng"}
  THB: {either: "฿", after: "บาท, baht, бат"}
  IDR: {before: "rp, rp.", after: rupiah}
  MYR: {before: RM, after: ringgit}
  SGD: {before: "s$, sg$"}
  PHP: {either: "₱", before: "Php, P"}
  AUD: {before: "a$, au $", after: "australian dollar*"}
  NZD: {before: "nz $"}
  CAD: {before: "c$, ca$, can$", after: "canadian dollar*, $ ca"}
  MXN: {before: "mx $, MN", after: MN}
  BRL: {either: "r$", after: reais}
  COP: {before: col$}
  DOP: {before: rd$}
  UYU: {before: $U}
  CLF: {either: UF}
  PEN: {before: "S/, S/.", after: soles}
  CRC: {either: "₡"}
  PYG: {either: "₲", before: Gs.}
  GTQ: {before: Q}
  ZAR: {before: R, after: rand}
  NGN: {either: "₦", before: "N", after: naira}
  KES: {either: "ksh, kshs, ksh."}
  GHS: {either: "gh₵, ₵"}
  EGP: {either: "e£, ج م, جنيه", after: LE}
  MAD: {after: "dh, dhs, د م"}
  DZD: {after: "DA, دج"}
  TND: {after: "DT, د ت"}
  XOF: {after: "f cfa, cfa"}
  AED: {either: "د إ", before: "Dh, Dhs"}
  SAR: {either: "SR, ر س"}
  QAR: {either: "QR, ر ق"}
  ILS: {either: "₪, NIS", after: 'ש"ח, ש״ח, shekel*'}
  MNT: {either: "₮"}
# The market's own currency wins; failing that, the first.
shared:
  $: USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP JMD TTD NAD FJD
  dollar, dollars: USD CAD AUD NZD SGD HKD
  peso, pesos: MXN ARS CLP COP UYU DOP PHP
  kr, kr., kronor, kroner: SEK NOK DKK ISK
  rs, rs., ₨, rupee, rupees, rupaye, rupay, rupien: INR PKR LKR NPR MUR
  ¥: JPY CNY
  元: CNY TWD HKD
  dirham, dirhams, درهم: AED MAD
  ريال, riyal, riyals: SAR QAR OMR
# Everyday words elsewhere: a currency only in its own market, or with an amount too large to be anything else.
only_at_home: R, N, P, Q, Ft, KM, Br, Fr, DA, DT, LE, MN, SR, QR, UF, RM, din, won, rand, TL, tl
other_codes: >-
  SEK NOK DKK ISK PKR LKR NPR MUR ARS CLP KWD BHD OMR JOD LBP IQD IRR XAF TZS UGX ETB BWP NAD JMD TTD FJD MKD KHR LAK MMK TJS VES
any_case: eur usd gbp rub inr chf aed pln uah jpy cny cad aud sek nok dkk czk huf pkr vnd thb sgd hkd krw brl mxn zar kzt
