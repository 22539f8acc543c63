# `signs` show that a text is about the market. Amounts are in its currency, and rents monthly.
# `smallest`: below this a figure is no price. `sale_from` and `rent_below`: a price that shows the offer type by its size.
# `rent_rate_below`: the same for a price per area.
# `scales`: what a small figure may be short for. `rate_period`: of a rent per area that names none.
IN:
  currency: INR
  locale: en_IN
  area_unit: sqft
  smallest: {rent: 1000, sale: 100000}
  sale_from: 2500000
  rent_rate_below: 600
  rent_below: 300000
  scales: [1000, 100000, 10000000]
  rate_period: month
  signs: >-
    ₹, rs, inr, rupees, rupaye, bhk, b h k, bkh, rk, lakh, lakhs, lac, lacs, cr, crore, crores, karod, hazar, hazaar, peti, khoka, cpt, bua, sbua, gaj, gaz,
    guntha, gunta, gunthas, bigha, katha, cottah, marla, kanal, ankanam, cents, godown, dukaan, dukan, l&l, rera, nagar, vihar, midc, gidc, riico, kothi, gala, pagdi,
    builder floor, psf, sft, carpet area, khata, vastu, gst, /-, sector
DE:
  currency: EUR
  locale: de
  area_unit: m2
  smallest: {rent: 200, sale: 5000}
  sale_from: 60000
  rent_rate_below: 80
  rent_below: 5000
  scales: [1, 100, 1000, 1000000]
  rate_period: month
  signs: €, eur, euro, qm, zi, zimmer, zkb, zkbb, whg, wfl, kaltmiete, kaution, kp, etw, efh, dhh, og, nk, vhb, grundstück
GB:
  currency: GBP
  locale: en_GB
  area_unit: null
  smallest: {rent: 250, sale: 5000}
  sale_from: 120000
  rent_rate_below: 70
  rent_below: 5000
  scales: [1, 100, 1000, 1000000]
  rate_period: year
  signs: >-
    £, gbp, pounds, quid, pcm, pw, pppw, pax, oieo, oiro, epc, council tax, ct band, recep, terraced, semi detached, rateable, offers over, no chain, chain free,
    gia, nia, eaves, stpp, outline pp, outline planning, business rates, fri lease, share of freehold, hmo, dss
US:
  currency: USD
  locale: en_US
  area_unit: sqft
  smallest: {rent: 300, sale: 5000}
  sale_from: 120000
  rent_rate_below: 45
  rent_below: 8000
  scales: [1, 100, 1000, 1000000]
  rate_period: null
  signs: $, usd, dollars, bucks, hoa, nnn, rsf, sfh, sfr, condo, bd, ba, townhome, mls, fsbo, downtown
