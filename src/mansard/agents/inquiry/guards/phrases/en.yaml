# Regular expressions over lower-case text without accents, matched as whole words.

negation: [not, "no", never, cannot, "\\w+n't", unable, nor]
condition: [once, if, until, when, whether, before, after, only, unless, as soon as]
personal: ['your (?:viewing|visit|appointment|booking|offer|data)', i, "i've"]

# A sentence in which the desk says what it cannot do or does not know. It needs no source.
declining:
  - 'i(?:''m| am)?(?: \w+)? (?:cannot|can''t|can not|can only|could not|couldn''t|unable|not able|do not know|don''t know|(?:do not|don''t) (?:have|see) (?:\w+ )?(?:information|details?|record|data))'
  - '(?:record|listing|polic\w+|description|plan|information)\b.{0,40}\b(?:not|\w+n''t|nothing)(?: \w+)? (?:say|state|mention|tell|show|list|cover|include|specif|give|settle|about|on)\w*'
  - not (?:stated|mentioned|specified|on record|recorded|in (?:the|our) (?:record|listing))
  - there(?:'s| is) no (?:listing|information|record|mention)
# One that is about the conversation, and not about a property or a rule.
talk:
  - i(?:'m|'ve|'ll|'d)?(?! (?:think|believe|recommend|suggest|would (?:say|recommend|suggest)|can (?:confirm|assure|tell you that)))
  - (?:please|thanks?|sorry|hello|hi|good (?:morning|afternoon|evening)|you(?:'re| are) (?:very )?welcome|feel free|happy to|glad to|let (?:me|us) know|tell me|just (?:ask|write)|(?:that|it) depends|is enough|will do|good luck|regards|best wishes|have a \w+ day)
  - (?:colleagues?|our team|your ticket|be in touch|get in touch|(?:contact|reach|call|get back to) you|you(?:'ll| will) hear|nothing is (?:booked|agreed|confirmed|reserved)|(?:not|\w+n't) (?:\w+ )?(?:booked|agreed|confirmed))
  - your (?:\w+ )?(?:budget|request|question|message|complaint|offer|search|details|number|times)
# A reply that follows a ticket has one of these.
handed_over: ['colleagues?', team, staff, someone, passed, passing, 'forward\w+', handed, added, noted, logged, filed, updated, in touch, '(?:reach|contact|call) you']
# A question that the inquirer can answer has one of these.
asking_back: ['you\w*', i, we, me, us, which, or, else]
# What somebody else has said or done.
hearsay:
  - '(?:colleagues?|agent|manager|team|landlord|landlady|owner|seller|vendor|she|he|they)(?:''s|''ve| has| have| had)?(?: (?:just|already|now|also))? (?!been|received|need|not\b)(?:\w+ed|said|says|told|tells|wrote|written|sent|gave|given|thinks?|confirms|agrees)'
# However short, an answer.
verdict: ['^\W*(?:yes|no(?! problem| worries)|(?:it|there|they)\b.*)']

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
