values:
  is_true: "yes"
  is_false: "no"
  is_none: not known
