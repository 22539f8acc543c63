# What comes before the writer's own name, as regular expressions.
naming: ["my name(?: is|['’]s)", "mein name ist", "ich hei(?:ß|ss)e", "wir hei(?:ß|ss)en", "(?<![a-z] )name(?=:)"]
presenting: ["i am", "i['’]m", "this is", "we are", "ich bin", "wir sind", "hier (?:ist|spricht|schreibt)"]
# After these, a single word with a capital is more often a noun or a faith than a name.
describing: ["ich bin", "wir sind", "we are"]
signing:
  [regards, "best wishes", sincerely, faithfully, cheers, "thanks(?=,|\\n)", "thank you(?=,|\\n)", "best(?=,|\\n)",
   "gr(?:ü|ue)(?:ß|ss)en?", "gru(?:ß|ss)", mfg, lg, vg, "danke?(?=,|\\n)"]

titles: [mr, mrs, ms, dr, prof, hr, fr]
particles: [van, von, der, den, de, del, della, di, da, dos, du, la, le, al, el, bin, binti, ibn, ben, ter, zu]
# Words that end a name, or show that none follows.
never:
  [i, and, und, from, aus, here, hier, ich, wir, we, is, ist, can, what, wie, was, please, bitte, ihr, ihre, sie, your, not,
   a, the, ok, okay, interested, looking, disabled, urgent, unacceptable]
