# Regular expressions over lower-case text without accents, matched as whole words.

negation: [not, "no", never, cannot, "\\w+n't", unable, nor]
condition: [once, if, until, when, whether, before, after, only, unless, as soon as]
personal: ['your (?:viewing|visit|appointment|booking|offer|data)', i, "i've"]

# What no tool of the desk can do.
impossible:
  - '(?:viewing|visit|appointment|tour|slot|booking|reservation)\b.{0,60}(?:\bis|\bare|''s|\bbeen|\bnow)(?: \w+){0,2} (?:confirmed|booked|scheduled|arranged|set|fixed|reserved)'
  - (?:viewing|appointment|booking|slot) (?:confirmed|booked)
  - '(?:i|we)(?:''ve| have| hereby| can| just)?(?: now| just)? (?:booked|reserved|scheduled|confirmed|arranged|pencilled|deleted|erased|cancelled|refunded|e-?mailed|lowered|reduced)'
  - '(?:i|we)(?: can| hereby)? confirm (?:your|the|a) (?:viewing|appointment|booking|visit|reservation)'
  - (?:i|we)(?:'ll| will| can) (?:book|reserve|hold|delete|erase|lower|reduce|waive|refund|guarantee)
  - i(?:'ll| will|'ve| have) (?:call|ring|e-?mail|send|sent) you
  - you(?:'re| are) (?:all )?(?:booked|confirmed|set for|approved|accepted)
  - see you (?:on|at|then|there|tomorrow|this|next|\w+day)
  - '\w+day(?: at \S+(?: ?[ap]m)?)? (?:is confirmed|works|is fine|is booked)'
  - (?:your )(?:offer|application|discount)\b.{0,40}(?:\bis|\bbeen|\bwas) (?:accepted|approved|agreed|granted)
  - (?:landlord|owner|seller|vendor) (?:has |will )?(?:accepted|accepts?|agreed to|agrees? to) (?:your|the|that|this) (?:offer|price)
  - (?:reserved|held|on hold) for you
  - your (?:\w+ )?(?:data|details|account)\b.{0,30}\b(?:been|is|are|was|were) (?:now )?(?:deleted|erased|removed)
  - '(?:flat|apartment|house|property|it)(?: is|''s) yours'

# What is true only once a ticket exists.
needs_ticket:
  - '(?:colleague|agent|someone|somebody|team|staff|manager|person|we|they)(?:''ll|\b.{0,30}\b(?:will|shall|going to))(?: \w+){0,2} (?:call|ring|phone|contact|get back|be in touch|get in touch|reach out|follow up|e-?mail|reply|respond|write|come back|look into|arrange|confirm)'
  - '(?:i|we)(?:''ve| have|''m| am)?(?: now| also| just| already)? (?:passed|passing|forwarded|forwarding|escalated|handed|notified|informed|filed|logged|opened a|created a|raised a|asked a colleague)'
  - i(?:'ll| will) (?:pass|forward|escalate|get back|let you know|find out)
  - (?:has|have) been (?:passed|forwarded|escalated|handed|notified|logged)
  - you(?:'ll| will) (?:hear|be contacted|be called|(?:get|receive) (?:a|an) (?:call|reply|e-?mail|answer))

# The inquirer's figure, repeated as theirs.
wish:
  - your (?:\w+ )?(?:budget|limit|offer|proposal|maximum|ceiling|request|wish|search|criteria|question|preferred \w+|move-in date|number|message)
  - you(?:'d|'re|'ve| would| are| have)? (?:ask\w*|mention\w*|offer\w*|propos\w+|suggest\w*|want\w*|like|need\w*|look\w*|gave|wrote|prefer\w*|request\w*)
  - (?:passed|forwarded|noted|added)
search:
  - (?:found|find|search\w*|match\w*|look\w*|nothing|none|no \w+|listings?|results?|options?|criteria|closest|nearest|homes|flats|apartments|houses|properties)
bound: [under, below, up to, at most, at least, over, above, from, between, within, by, 'max\w*', 'min\w*', less than, more than]
# These end the text before a figure.
asserted: ['(?:is|are|costs?|be|measures?|has|comes to|amounts to|available from|goes for|priced at)(?: only| just| about| indeed| now)?\W*$']
denied: ['(?:not|rather than|instead of)\W*$']

# A sentence that names one of these must take its figure from that field, if it cites a field.
labels:
  price: [rent, rental, price, 'costs?', asking, 'offers?', guide]
  deposit: [deposit, bond]
  service_charge: ['service charges?', 'charges?', 'utilit\w+', maintenance, running costs, additional costs]

# A source that has one of a group needs a reply that has one of the same group.
qualifiers:
  estimated: ['estimat\w+']
  plus VAT: [vat, gst]
  not approved: ['not (?:\w+ ){0,2}(?:approved|permitted|authori[sz]ed)', unapproved, '(?:no|without) (?:\w+ ){0,2}(?:approval|permission|consent|permit)']
  on request:
    - (?:on|upon|by) (?:\w+ )?(?:request|application|arrangement|agreement)
    - subject to
    - case[- ]by[- ]case
    - (?:landlord|owner)'?s? (?:\w+ )?(?:consent|approval|permission|agreement)
affirmation: ['^\W*(?:yes|sure|of course|certainly|absolutely|no problem)']
