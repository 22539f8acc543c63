values:
  is_true: ja
  is_false: nein
  is_none: nicht bekannt
