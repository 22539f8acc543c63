months:
  1: january januar jänner jan
  2: february februar feb
  3: march märz maerz marz mar mär mrz
  4: april apr
  5: may mai
  6: june juni jun
  7: july juli jul
  8: august aug
  9: september sept sep
  10: october oktober oct okt
  11: november nov
  12: december dezember dec dez
# These are months only beside a day or a year, or after a preposition.
also_words: may march mar jan august june april mai juli sep dec
prepositions: in from by until till before after since for next this of on starting ab im bis zum seit vor nach für am
parts:
  1: [early, beginning of, start of, anfang]
  15: [mid, middle of, mitte]
  31: [late, end of, end, ende]

pieces:
  <start>: '(?<![\w.,/])(?<![A-Za-z]-)'
  <day>: '(?P<day>[0-3]?\d)'
  <month>: '(?P<month>[0-3]?\d)'
  <ordinal>: '(?P<ordinal>st|nd|rd|th|\.)?'
  <year>: '(?P<year>(?:19|20)\d\d)(?!\d|[.,]\d| ?(?:€|eur|m²|sq))'
  <any_year>: '(?P<year>(?:19|20)?\d\d)(?!\d|[./]\d)'
# Earlier forms win where two overlap.
forms:
  - '<start>(?P<year>(?:19|20)\d\d)[-/]<month>[-/]<day>(?!\d)'
  - '<start><day>\. ?<month>\. ?<year>'
  - '<start><day>\.<month>\.<any_year>'
  - '<start><day>(?P<slash>[/-])<month>(?P=slash)<any_year>'
  - '<start><day><ordinal>(?: of |[ -])?<name>(?:\.?,?[ -]<year>)?'
  - '\b<name>\.? (?:the )?<day>(?P<ordinal>st|nd|rd|th)?\b(?![.,:]\d)(?:,? <year>)?'
  - '\b(?:<part>[ -])?<name>(?:\.?,? <year>)?'
  - '<start>(?P<month>[01]?\d)[/.]<year>'
  - '<start>(?P<year>20\d\d)-(?P<month>0\d|1[0-2])(?![\d-])'
  - '(?:(?<=ab )|(?<=am )|(?<=um )|(?<=bis )|(?<=dem )|(?<=den )|(?<=tag )|(?<=, )|^)<day>\.<month>\.(?!\d)'
