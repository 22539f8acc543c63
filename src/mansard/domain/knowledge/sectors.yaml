# Patterns over folded text. `named` is any mention of a sector. `limiting` confines a rule to it, so it leaves out
# "our office" and "the flat's keys".
homes:
  families: [home]
  named:
    - 'flats?|apartments?|houses?|homes?|residential|dwellings?|bungalows?'
    - '\w*wohnung\w*|wohnraum\w*|wohnimmobilien?|\w*haus|\w*hauser\w?'
  limiting:
    - 'residential|(?:for|of) (?:homes|flats|apartments|houses)'
    - 'wohnraum\w*|wohnimmobilien?|(?:bei|fur|von) (?:miet)?wohnungen'
commercial:
  families: [office, retail, industrial]
  named:
    - '(?<!your )(?<!our )(?<!home )offices?|shops?|retail|warehouses?|industrial|commercial\w*|business\w*'
    - '(?<!ihr )(?<!ihrem )(?<!unserem )buro\w*|gewerb\w+|laden(?:lokal|flache|geschaft)\w*|lagerhallen?|praxis\w*'
  limiting:
    - 'commercial(?=:| (?:propert|premises|lease|let|tenan|unit|space))\w*|(?:office|retail) (?:space|unit|tenant|lease|letting)s?'
    - '(?:for|of) (?:offices|shops|warehouses)'
    - 'gewerbe(?:flache|raum|immobilie|miet|objekt|einheit)\w*|gewerbe(?=:)|(?:buro|laden)flachen?|(?:bei|fur|von) (?:buros|gewerbe)'
