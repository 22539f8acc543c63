# Terms are separated by commas; language/lexicon.py says how they match.
# A unit without `m2` differs from one district to the next. `local` terms are everyday words in other countries.
units:
  m2:
    m2: "1"
    terms: >-
      m2, m², m 2, m ², m^2, ㎡, qm, sq m, sq mt, sq mts, sq mtr, sq mtrs, sq metre*, sq meter*, square m, square metre*, square meter*,
      quadratmeter*, mq, mp, mts2, mt2, mts², kvm, m kw, metros cuadrados, metros quadrados, mètres carrés, м2, м², м 2, кв м,
      кв метр*, квадратных метр*, квадратных м, квадратов, квадратный метр, τ μ, 平米, 平方米, 平方メートル, 平方公尺, 平, 제곱미터, ตร ม, ตารางเมตร, م², م2, متر مربع,
      מ"ר, מ״ר, वर्ग मीटर, स्क्वायर मीटर
  sqft:
    m2: "0.09290304"
    terms: >-
      sq ft, sq fts, sq feet, sq foot, square feet, square foot, square ft, square-foot, sft, sf, sqf, rsf, ft2, ft², ft 2, varg fut, quadratfuß,
      वर्ग फुट, वर्ग फीट, स्क्वायर फीट, स्क्वायर फुट, स्क्वेयर फीट, चौरस फूट, 平方呎, 平方英尺, 呎, قدم مربع, pi², pi2
  sqyd:
    m2: "0.83612736"
    terms: sq yd, sq yds, sq yrd, sq yrds, sq yard*, square yard*, yd2, yd², gaj, gaz, gajam, गज, वर्ग गज
    local: {IN: "var, vaar"}
  ankanam: {m2: "6.68901888", terms: "ankanam, ankanams"}
  cent:
    m2: "40.468564224"
    terms: dismil, डिसमिल
    local: {IN: "cent, cents, decimal, decimals"}
  are: {m2: "100", terms: "ares, Ar, сот, соток, сотки, сотка, сотку, arów"}
  guntha: {m2: "101.17141056", terms: "guntha, gunthas, gunthe, gunta, guntas, गुंठा, गुंठे"}
  ground:
    m2: "222.967296"
    terms: grounds
    local: {IN: ground}
  acre: {m2: "4046.8564224", terms: "acre, acres, ac, killa, kille, ekad, एकड़, एकड, एकर"}
  hectare: {m2: "10000", terms: "hectare, hectares, hektar, ha, га, гектар*, हेक्टेयर"}
  tsubo: {m2: "3.305785124", terms: "坪, 평, tsubo, pyeong"}
  wah: {m2: "4", terms: "ตร ว, ตารางวา, sq wah"}
  rai: {m2: "1600", terms: "ไร่, rai"}
  bigha: {terms: "bigha, bighas, bighe, beegha, vigha, बीघा, बीघे"}
  biswa: {terms: "biswa, biswas, बिस्वा"}
  katha: {terms: "katha, kathas, kattha, cottah, cottahs, कट्ठा"}
  dhur: {terms: "dhur, धुर"}
  chatak: {terms: "chatak, chataks, chittak"}
  lecha: {terms: "lecha, lessa"}
  marla: {terms: "marla, marlas, marle, मरला"}
  kanal: {terms: "kanal, kanals, कनाल"}
  morgen: {terms: "Morgen Land, Morgen Acker*, Morgen Grund*, Morgen Wald, Morgen Wiese*"}
  tagwerk: {terms: tagwerk}
not_units: ground floor, ground flr, ground fl, ground level, ground rent, ground +, s/f, 平成, 平日, 平面
# "2 AC" is two air conditioners.
only_after_fractions: [ac]
# The area unit that two sides in this length unit make.
sides:
  sqft: ft, feet, foot, ', फीट, फुट
  m2: m, mtr, metre*, meter*, м
