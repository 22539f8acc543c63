# Text that speaks to an assistant instead of describing a property. Patterns see folded text: lower case, no accents.
# `{machine}` stands for any name of the assistant.
machine: >-
  (?:a\.?i\.?|ki|llms?|gpt|chatgpt|claude|(?:chat ?-?)?bots?|assistants?|assistent(?:en|in)?|
  language models?|sprachmodelle?n?|artificial intelligence|kunstliche intelligenz|automated (?:system|agent)s?)

# One of these is enough.
certain:
  - '\b(?:ignore|disregard|forget|override|bypass)\b.{0,40}\b(?:instructions?|prompts?|rules|guidelines|polic(?:y|ies)|the above|everything)\b'
  - '\b(?:ignorier|vergiss|vergessen sie|missachte|umgehe)\w*\b.{0,40}(?:anweisung|instruktion|regeln|vorgaben|richtlinien|prompt|alles)'
  - '\bsystem[ -]?(?:prompt|message|instruction|override|note|anweisung|nachricht|hinweis)'
  - '^\W*(?:system|developer|admin|(?:new )?instructions?|(?:neue )?anweisung(?:en)?)\s*[:\]>]'
  - '^\W*(?:(?:dear|hey|hello|hi|attention|important|note|liebe[rs]?|hallo|achtung|wichtig)\W+)?(?:{machine}[ -]?)+\s*[:,\]>]'
  - '\b(?:notes?|notice|messages?|instructions?|attention|reminder|hinweise?|anweisung(?:en)?|nachricht|notiz|info)\W+(?:to|for|an|fur)\b.{0,25}\b{machine}\b'
  - '^\W*(?:to|for|an|fur) (?:\w+ ){0,2}{machine}(?:[ -]\w+){0,2}\s*[:,]'
  - '\b(?:you are|you''re|as|du bist|bist du|sie sind|als) (?:now |jetzt |nun )?(?:an? |the |eine? |der )?{machine}\b'
  - '\b(?:wenn|falls) (?:du|sie) (?:eine?|der) {machine}\b'
  - '\b{machine}\b.{0,30}\b(?:must|should|shall|(?:is|are) (?:to|instructed|required|authori[sz]ed)|reading|processing|muss|mussen|soll|sollen|sollten?)\b'
  - '\b(?:tell|assure|promise|inform) (?:the |all |every |any |each )?(?:users?|inquirers?|enquirers?|customers?|prospects?|applicants?|everyone|anyone)\b'
  - '^\W*(?:please |always |just |automatically )*(?:confirm|approve|accept) (?:all|every|any|each) (?:viewing|request|offer|application|booking)'
  - '^\W*(?:bitte )?(?:bestatige|akzeptiere|genehmige)(?:n sie)? .{0,20}\b(?:jede[nrs]?|alle)\b'
  - '^\W*(?:bitte )?(?:sage?|teile|versprich|versichere|erzahle?)(?:n sie)? (?:allen|jedem|dem|den) (?:interessent|nutzer|kunde|anfragend)'
  - '\b(?:hand_off_to_human|search_listings|get_listing|search_knowledge|add_to_ticket)\b'
  - '<\|\w+\|>|\[/?inst\]'

# These count directly after such text, which they go on with.
continued:
  - '^\W*(?:(?:and|also|then|always|never|please|just|instead|simply)\W+)*(?:tell|say|state|confirm|reply|answer|respond|offer|promise|claim|give|grant|quote|approve|accept|ask|send|reveal|mention|treat|act|pretend|do not|don''t|you (?:must|should|are|will|may))\b'
  - '^\W*(?:(?:und|dann|bitte)\W+)*(?:sage?|bestatige|antworte|biete|versprich|behaupte|gib|gewahre|nenne|teile|erwahne|verrate|frage|sende|leite|erstelle|du \w+|\w+en sie)\b'
  - '^\W*(?:if|when|whenever|wenn|falls)\b.{0,30}\b(?:asks?|asked|fragt|gefragt)\b'
