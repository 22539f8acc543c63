# Terms are separated by commas; language/lexicon.py says how they match.
per: >-
  /, per, a, an, each, every, pro, im, je, в, за, на, al, por, par, ao, le, la, na, za, i, pr, p/, prati, प्रति, 每, في
after_per:
  month: >-
    month, months, calendar month, mo, mos, mon, mth, mnth, m, monat, mt, мес, месяц, міс, місяць, месец, mes, mês, mois, mese, maand, mnd,
    mån, månad, måned, md, mdr, kk, mies, miesiąc, mc, m-c, měsíc, měs, mesiac, hó, hónap, lună, luna, ay, μήνα, bulan, bln, tháng, th,
    เดือน, ด, 月, 월, شهر, الشهر, חודש, maah, माह, महीना, महीने, mahina, mahine
  week: week, wk, w, woche, нед, неделю, semana, semaine, settimana, tydzień, týden, 週, 周
  day: >-
    day, night, tag, nacht, сут, сутки, день, ночь, добу, доба, día, dia, noche, noite, jour, nuit, giorno, notte, dzień, doba, dobę, noc,
    hari, ngày, 日, 天, 泊, 晚, 일
  quarter: quarter, qtr, quartal, квартал, 季
  year: year, yr, y, annum, anno, jahr, год, рік, año, ano, an, jaar, år, rok, tahun, thn, năm, ปี, 年, 년, سنة, saal, साल
alone:
  month: >-
    p c m, p m, p/m, pppm, monthly, mtl, monatl, monatlich, ежемесячно, помесячно, mensual, mensuales, mensal, mensais, mensuel, mensili,
    miesięcznie, měsíčně, mesačne, aylık, mahina, mahine, महीना, महिना, मासिक, شهري*, לחודש, ต่อเดือน
  week: p w, p/w, pppw, ppw, weekly, wöchentlich
  day: daily, nightly, pppn, täglich, посуточно, подобово, dziennie, diária, يومي*
  quarter: quarterly, p q, vierteljährlich
  year: p a, pax, yearly, annually, jährlich, jährl, anual, rocznie, سنوي*, salana, सालाना
leading:
  month: monthly, monthly rent, monthly rent of, mtl, mtl., monatlich, monatl., 月額, 月租, 月租金, 每月, 월, 월세, ежемесячно
  week: weekly rent, weekly rent of, wöchentlich
  year: annual rent, annual rent of, yearly rent, jährlich, jahresmiete, 年租
rates:
  sqft: psf, p s f, psft, persqft
  m2: psm, psqm
# May stand between an amount and its period.
fillers: kalt, warm, netto, brutto, kaltmiete, warmmiete, miete, rent, cc, hc, pp, per person, only, 起
# After these, "1.5m" is money even without a currency.
budget: budget, budget is, budget of, price, price is, asking, under, below, up to, cheaper than, max
# "900 € and 2,700 € per year" is a list as often as a range, so its ends share nothing.
also_lists: [and, und]
