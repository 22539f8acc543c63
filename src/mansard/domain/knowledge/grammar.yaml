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
  asking: wonder wondering wondered know ask asking tell curious question whether if check confirm interested
  # Start a sentence that goes on about the one before.
  referring: it its they this these both
  # Dropped with a listing's id that they stand before.
  before_ids: at in for of about
de:
  conjunctions: und oder bzw sowie
  clause_openers: aber weil denn wahrend obwohl
  question_openers: >-
    ist sind war wurde wurden gibt gibts hat haben kann konnen konnte darf durfen muss mussen wird werden wie was wann
    wo welche welcher welches welchen wer warum wieviel ob
  self_openers: ich wir mein meine unser unsere da weil
  asking: wissen wusste frage fragen ob sagen interessiert interessieren mitteilen
  referring: er sie dieser diese dieses dort dafur beide
  before_ids: bei in von zu
