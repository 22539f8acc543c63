# `scale` multiplies what precedes it, `offset` shifts what follows ("sawa do" is 2.25). An `article` or `fraction`, and a word
# in `never_alone`, counts only together with a scale.
en:
  never_alone: hundred thousand million billion lakh lakhs lac lacs crore crores cr k grand
  words:
    value:
      {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve,
       13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty,
       40: forty fourty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
    scale: {100: hundred, 1000: thousand k, 100000: lakh lakhs lac lacs, 1000000: million, 10000000: crore crores cr, 1000000000: billion}
    article: {1: a an}
    fraction: {0.5: half, 0.25: quarter}
    and: {0: and}
    point: {0: point}
de:
  compounds: true
  never_alone: million millionen milliarde milliarden
  words:
    value:
      {1: eins, 1.5: anderthalb, 2: zwei zwo, 3: drei, 4: vier, 5: fünf fuenf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 11: elf,
       12: zwölf zwoelf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn, 20: zwanzig,
       30: dreißig, 40: vierzig, 50: fünfzig, 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig}
    scale: {100: hundert, 1000: tausend, 1000000: million millionen, 1000000000: milliarde milliarden}
    article: {1: ein eine einer}
    fraction: {0.5: halb halbe halben}
    and: {0: und}
    point: {0: komma}
ru:
  never_alone: тыс млн тысяч миллионов
  words:
    value:
      {1: один одним одна одну одного одной, 1.5: полтора полторы полутора, 2: два двумя две двух, 3: три тремя трех, 4: четыре четырьмя четырех, 5: пять пятью пяти,
       6: шесть шести, 7: семь семи, 8: восемь восьми, 9: девять девяти, 10: десять десяти, 11: одиннадцать одиннадцати,
       12: двенадцать двенадцати, 13: тринадцать тринадцати, 14: четырнадцать четырнадцати, 15: пятнадцать пятнадцати,
       16: шестнадцать шестнадцати, 17: семнадцать семнадцати, 18: восемнадцать восемнадцати, 19: девятнадцать девятнадцати,
       20: двадцать двадцати, 30: тридцать тридцати, 40: сорок сорока, 50: пятьдесят пятидесяти, 60: шестьдесят шестидесяти,
       70: семьдесят семидесяти, 80: восемьдесят восьмидесяти, 90: девяносто девяноста, 100: сто ста, 200: двести двухсот,
       300: триста трехсот, 400: четыреста четырехсот, 500: пятьсот пятисот, 600: шестьсот шестисот, 700: семьсот семисот,
       800: восемьсот восьмисот, 900: девятьсот девятисот, 500000: полмиллиона}
    scale: {1000: тысяча тысячи тысяч тысячу тыс, 1000000: миллион миллиона миллионов млн, 1000000000: миллиард миллиарда миллиардов}
    and: {0: с}
    fraction: {0.5: половиной}
hinglish_fractions:
  words:
    value: {1.5: dedh derh डेढ़, 2.5: dhai dhaai adhai ढाई}
    offset: {0.25: sawa sava सवा, 0.5: sadhe saadhe sade saade साढ़े, -0.25: paune pone पौने}
    fraction: {0.5: aadha adha आधा}
# In Latin letters many of these are English or German words too: "do", "teen", "das".
hinglish:
  alone_only_in: hi
  words:
    value:
      {1: ek, 2: do, 3: teen tin, 4: char chaar, 5: panch paanch, 6: chhe che chhah cheh, 7: saat, 8: aath ath, 9: nau, 10: das dus,
       11: gyarah gyara, 12: barah bara baarah, 13: terah, 14: chaudah, 15: pandrah pandra, 16: solah, 17: satrah, 18: atharah athara,
       19: unnis, 20: bees, 21: ikkis, 22: bais baees, 23: teis, 24: chaubis, 25: pachis pachees pacchis, 26: chhabbis, 27: sattais,
       28: atthais athais, 29: untis, 30: tees tis, 32: battis, 35: paintis paintees, 36: chhattis, 40: chalis chaalis chalees,
       42: bayalis, 45: paintalis, 48: adtalis, 50: pachas pachaas, 55: pachpan, 60: saath sath, 65: painsath, 70: sattar,
       75: pachattar pachhattar, 80: assi, 85: pachasi, 90: nabbe, 95: pachanve}
    scale: {100: sau, 1000: hazar hazaar hajar hajaar, 100000: laakh peti, 10000000: karod karor khoka}
hi:
  never_alone: सौ हजार लाख करोड
  words:
    value:
      {1: एक, 2: दो, 3: तीन, 4: चार, 5: पांच पाँच, 6: छह छः छे, 7: सात, 8: आठ, 9: नौ, 10: दस, 11: ग्यारह, 12: बारह, 13: तेरह, 14: चौदह, 15: पंद्रह,
       16: सोलह, 17: सत्रह, 18: अठारह, 19: उन्नीस, 20: बीस, 21: इक्कीस, 22: बाईस, 23: तेईस, 24: चौबीस, 25: पच्चीस, 26: छब्बीस, 27: सत्ताईस,
       28: अट्ठाईस, 29: उनतीस, 30: तीस, 32: बत्तीस, 35: पैंतीस, 36: छत्तीस, 40: चालीस, 42: बयालीस, 45: पैंतालीस, 48: अड़तालीस, 50: पचास,
       55: पचपन, 60: साठ, 65: पैंसठ, 70: सत्तर, 75: पचहत्तर, 80: अस्सी, 85: पचासी, 90: नब्बे, 95: पचानवे}
    scale: {100: सौ, 1000: हज़ार, 100000: लाख, 10000000: करोड़}
