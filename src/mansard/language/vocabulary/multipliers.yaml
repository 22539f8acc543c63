# Terms are separated by commas; language/lexicon.py says how they match. 0 marks a term that only looks like a multiplier.
everywhere:
  0: l/h, l shaped, k m, k k, к кв, к квартир*, к комн*, 千葉, 千代田, 千里, 千歳, 百合, 천안, 천호, 만기, 万科, 万达
  100: hundred, sau, सौ, 百, 백
  1000: >-
    k, thousand, tausend, tsd, teur, тыс, тысяч*, тис, тисяч*, хил, hazar, hazaar, hajar, hajaar, हज़ार, हजार, 千, 천, tys, tis, ezer,
    ribu, nghìn, ngàn, ألف, الف, אלף, พัน
  10000: 万, 萬, 만, หมื่น
  100000: l, lac, lacs, lakh, lakhs, laakh, lk, peti, लाख, แสน
  1000000: >-
    M, mn, mln, mio, mill, million, millions, millionen, miljoen, miljoner, millioner, millón, millon, millones, milhão, milhões,
    milione, milioni, milion, miliony, milionów, millió, milyon, млн, миллион*, мільйон*, juta, jt, triệu, trieu, ล้าน, مليون, מיליון, εκατ
  10000000: cr, crs, crore, crores, karod, karor, khoka, करोड़, करोड, कोटी
  100000000: 億, 亿, 억
  1000000000: >-
    bn, billion, mrd, milliarde, milliarden, milliard, milliards, mld, млрд, миллиард*, miliar, milyar, tỷ, tỉ, مليار, arab, अरब
by_language:
  en: {1000: grand, 1000000: mil}
  es: {1000: mil, 1000000: mdp}
  pt: {1000: mil, 1000000: mi}
  fr: {1000: mille}
  it: {1000: mila}
  cs: {1000000: mil}
  sk: {1000000: mil}
  ro: {1000: mii, 1000000: mil}
  tr: {1000: bin}
  id: {1000: rb}
  vi: {1000000: tr, 1000000000: ty}
  # 1K is a room with a kitchen.
  ja: {0: "k, l"}
# Without a currency these are metres, months' rent and the like.
beside_a_currency:
  1000: T, т, к, mil
  1000000: m, MM, mi
  1000000000: B
range: "-, –, —, ~, 〜, to, bis, and, und, до, se, à, 至, 到"
