# How questions and statements are built, by language. Words are compared folded: lower case, no accents.
en:
  # Between two things that are asked about separately.
  conjunctions: and or plus
  # A clause starts before these.
  clause_openers: but because so whereas while although though since
  # Start a question, also after a conjunction.
  question_openers: >-
    is are was were does do did can could may might will would should shall must has have how what whats when where
    which who whom whose why whether any isn aren doesn
  # Start a clause about the inquirer, unless it has an asking word.
  self_openers: i im we my our as because since
  self_unsaid: (?:just|recently)\s(?:bought|got|had|sold|ordered|adopted|started|retired)
  asking: wonder wondering wondered know ask asking tell curious question whether if check confirm interested
  # Start a sentence that goes on about the one before.
  referring: it its they this these both
  # Dropped with a listing's id that they stand before.
  before_ids: at in for of about
  # Stands where an id was.
  for_ids: listing
  # Within a question, start the inquirer's circumstances.
  conditions: if when while once after before unless
  # End a verb that closes a question.
  participles: ed
  # The part that the words after these play; see `Part` in grammar.py.
  marks:
    sought: a an any there which what many much
    topic: the this that these those its
    setting: in at on from for with into onto of by near during through without as
    action: i we you it they he she who to be been someone anyone anybody anything
    circumstance: my our
  # Starts a question about what the inquirer may or must do.
  asks_permission: ^(?:(?!what|how|whe|wh[oiy])\w+ ){0,3}(?:can|could|may|do|must|should|would|will|am|are) (?:i|we|my|our)\b
  # Starts a question whether something exists, which only a passage that names the thing can answer.
  asks_existence: ^(?:(?:is|are) there|do(?:es)? (?:it|you|the \w+) (?:have|offer|provide)|any)\b(?! (?:some|any)(?:where|one|thing))
  # Marks a question about what has happened.
  asks_past: ^(?:when )?(?:has|were|did|have there)\b|^(?:when )?was (?:it|the|there)\b|\bever\b|^why\b
de:
  conjunctions: und oder bzw sowie
  clause_openers: aber weil denn wahrend obwohl
  question_openers: >-
    ist sind war wurde wurden gibt gibts hat haben kann konnen konnte darf durfen muss mussen wird werden wie was wann
    wo welche welcher welches welchen wer warum wieviel ob
  self_openers: ich wir mein meine unser unsere da weil
  self_unsaid: (?:habe?|bin)\s(?!ich\b)\w+
  asking: wissen wusste frage fragen ob sagen interessiert interessieren mitteilen
  referring: er sie dieser diese dieses dort dafur beide
  before_ids: bei in von zu
  for_ids: objekt
  conditions: wenn falls sobald nachdem bevor
  participles: ""
  capitalises_nouns: true
  marks:
    sought: ein eine einen einem einer es welche welcher welches welchen welchem viel viele
    topic: der die das den dem des diese dieser dieses
    setting: in im ins an am auf aus bei beim mit von vom fur zu zum zur durch uber ohne als
    action: ich wir man sie wer
    circumstance: mein meine meinen meinem meiner unser unsere unseren unserem unserer
  asks_permission: ^(?:(?!w[aeio]\w*)\w+ ){0,3}(?:kann|konnen|konnte|darf|durfen|muss|mussen|brauche|brauchen) (?:ich|wir|man|mein\w*|unser\w*)\b
  asks_existence: ^(?:gibt e?s|gibts|hat (?:der|die|das|es)|(?:haben|bieten|vermitteln) sie)\b|\bvorhanden$
  asks_past: ^(?:wann )?(?:wurde|wurden|gab|war|waren) (?!ich|wir|man)|\bschon (?:ein)?mal\b|^warum\b
