# Offline rates for currencies that the ECB does not publish, the rouble among them. They are market rates, not a
# central bank's: from v1/currencies/eur.json of the npm package @fawazahmed0/currency-api 2026.9.29.
source: currency-api
date: 2026-09-29
per_eur:
  RUB: 96.0077
  AED: 4.1722
  AMD: 413.047
  AZN: 1.9313
  BDT: 139.9288
  BHD: 0.4272
  BYN: 3.4414
  EGP: 59.1328
  GEL: 2.9511
  KGS: 99.3576
  KZT: 501.2735
  MAD: 10.9608
  MDL: 20.125
  OMR: 0.4372
  PKR: 314.8466
  QAR: 4.1353
  RSD: 117.5113
  SAR: 4.2603
  TJS: 10.4888
  TWD: 36.1868
  UAH: 51.0369
  UZS: 13396.8158
  VND: 29478.5333
