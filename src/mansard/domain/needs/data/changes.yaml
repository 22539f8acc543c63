# How people ask for a change to a plan, as regular expressions in which case does not matter.
# § stands for a length, and @name@ for an earlier entry of `words`.
usual:
  door_m: 0.90  # meets every standard; the approval shows it before anything changes
  ramp_at: entrance

words:
  article: the|my|our|a|an|that|this|der|die|das|dem|den|des|ein|eine[mnrs]?|mein\w*|unser\w*
  small_word: >-
    @article@|to|at|of|in|into|on|by|for|if|we|i|it|is|was|were|be|and|or|with|so|then|please|wide|wider|wide[nr]\w*|
    enlarge\w*|make|made|ramp|step|threshold|bigger|larger|had|has|have|would|could|also|instead|
    auf|an|am|zum|zur|vor|von|um|wenn|wir|ich|man|ist|wäre|und|oder|mit|bitte|breit\w*|verbreiter\w*|rampe|schwelle|stufe|auch
  noun: '(?!@small_word@\b)[\w''’-]+'
  place: '(?:@article@ )?@noun@(?: (?:room|\d+\w?)\b)?'
  door_word: doors?|doorways?|tür|türe|türen|tuer|tueren
  room_prefix: living|dining|master|guest|main|utility
  door_of: ' (?:to|of|into|zum|zur|ins) @place@|[ ][a-z]?-?\d+\b'
  entrance: '(?:main |front |back |side )?entrances?|\w*eingang'
  every: all|every|each|both|alle|allen|jede|beide
  any_door: '(?:door|doorway|entrance|tür|eingang)\w*(?:@door_of@)?'
  proposing: what if|if we|if i|suppose|supposing|imagine|try|set|change\w*|replace\w*|wenn|angenommen|setz\w*|änder\w*|ersetz\w*
  supposing: >-
    @proposing@|were|make|made|making|wäre\w*|mach\w*

# Each holds where any of its lines does.
patterns:
  between_changes:
    - ';|, (?:and|und|then|dann) '
    - '(?:(?<=\bdoor)|(?<=\bdoors)|(?<=tür)|(?<=türen)|(?<=[\d ]cm)|(?<=\d m)|(?<=rampe)|(?<=\bramp)),? (?:and|und) '
    - ' (?:and|und) (?=(?:then |dann |also )?(?:add|put|build|install|widen|make|remove|turn|rename|check|rerun))'
    - ' und (?=(?:dann )?(?:bau|verbreiter|entfern|mach|prüf|eine rampe))'
  door:
    - '\b@door_word@ (?:between|zwischen|from) @place@ (?:and|und|to) @place@'
    - '\b(?:@every@ (?:@article@ )?)?(?:@room_prefix@ )?(?:@noun@ (?:\d+ )?)?@door_word@\b(?:@door_of@)?'
    - '\b(?:@every@ )?\w+(?:tür|türe|türen|tuer)\b(?:@door_of@)?'
    - '\b@entrance@\b'
  asks:
    - '\b(?:is|are|does|do|can|will|would|check|how|ist|sind|passt|kann|prüf\w*|wie)\b'
  declines:
    - '\b(?:don.?t|do not|cannot|can.?t|won.?t|without|no need to|not allowed to)(?: \w+){0,2} (?:widen|add|build|make|chang|undo)'
    - '\b(?:nicht|keine|ohne)(?: \w+){0,3} (?:verbreiter|rampe|umbau|änder)|^verbreiter.* nicht$'
    - '\b(?:water|flood\w*|\w*wasser)\b'
  by_so_much:
    - '\b(?:by|um) (?:about |etwa )?§|§ (?:wider|breiter)\b'
  any_room:
    - 'room|raum|zimmer|\d'
  step_size:
    - '§ (?:high |hohe\w* )?(?:step|stufe)|(?:step|stufe) (?:of|von|is|ist) §'

# The first action with a pattern that matches is meant.
actions:
  undo:
    - '\b(?:undo|revert|rückgängig)\b|\b(?:take|put|change) (?:that|it|this|the last \w+) back\b|\bnimm .*zurück$'
  add_ramp:
    - '\b(?:add\w*|put\w*|build\w*|built|install\w*|fit|fitted|lay|laid|what about|how about|what if|suppose|try|look with|^with|wenn|angenommen|^(?:und )?mit)\b(?! (?:the|die|der) ramp).*\b(?:a|an|eine[rn]?) (?:\S+ ){0,3}(?:ramp|\w*rampe)\b'
    - '\b(?:add|build|install) (?:\S+ )?ramps?\b|rampen?\b.*\b(?:\w*bauen|\w*baut|anbringen|anlegen|hinzufügen|ergänzen)\b|\b(?:bau\w*|füg\w*|ergänz\w*) .*rampe'
    - '^(?:(?:and|und) )?(?:with|what about|how about|(?:was ist |wie wäre es )?mit) (?:an? )?(?:ramps?|\w*rampen?)\b'
    - '^would (?:a|an) (?:\S+ ){0,2}ramp\b|^würde eine (?:\S+ )?\w*rampe\b'
  remove_threshold:
    - '\b(?:remov\w+|take out|took out|get rid of|got rid of|entfern\w+)\b.*(?:threshold|schwelle)|schwelle.*\b(?:entfern\w+|weg|ausbau\w+)\b'
  measured_threshold_m:
    - '(?:threshold|schwelle).*\b(?:is|was|were|measures|to|ist|misst|beträgt|wäre|auf)\b.*§|(?:measured|gemessen).*(?:threshold|schwelle)'
  measured_step_m:
    - '(?:\bstep|stufe)\b.*\b(?:is|measures|ist|misst|beträgt)\b.*§|measured.*\bstep\b'
  measured_width_m:
    - '\b(?:measured|measures|actually|in fact|\w*gemessen|misst|tatsächlich)\b.*§|§.*gemessen'
  widen_door:
    - '\b(?:widen\w*|enlarg\w+|broaden\w*|verbreiter\w*|vergrößer\w*|erweiter\w*|aufweit\w*)\b'
    - '\b@supposing@\b.*\b(?:wider|breiter\w*)\b(?! than| als)'
    - '\b@proposing@\b.*@any_door@(?: (?:were|was|is|out|up|to|at|with an?|auf|durch eine))+(?: about| etwa)? §'
    - '\b(?:make|made|mach\w*)\b(?! it).*@any_door@ §|\b(?:wenn|angenommen)\b.*@any_door@ §.*\b(?:wäre|hätte)'
    - '\b(?:what if|what about|how about|und mit|was wäre mit)\b.*§ (?:\S+ ){0,2}\w*(?:door|tür)'
  relabel_room:
    - '\b(?:renam\w+|relabel\w*|turn\w*|convert\w*|us(?:e|ed|ing)(?=.* as )) (?:the|my|our) (?P<room>@noun@(?: @noun@)?) (?:to|into|as) (?:@article@ )?(?P<name>["“]?@noun@(?: @noun@)?)'
    - '\b(?:if|suppose) (?:the|my|our) (?P<room>@noun@(?: @noun@)?) (?:were|was|became|becomes) (?:a|an) (?P<name>@noun@(?: room)?)'
    - '\b(?:das|den|die) (?P<room>@noun@(?: \d+)?) (?:als|zum|zur|in|zu einem|zu einer) (?:@article@ )?(?P<name>@noun@) (?:nutz|genutzt|mach|umbenenn|umwandel|umbau|umwidm|verwend|um$)'
    - '\baus (?:dem|der) (?P<room>@noun@) (?:ein|eine|einen) (?P<name>@noun@)'
