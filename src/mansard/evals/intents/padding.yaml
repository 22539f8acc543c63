# Words that stand around a clause without changing what it wants. Training adds them at random.
en:
  before: [and, also, but, "Hi,", "Hello,", "hey", btw, oh and, so, "ok", "Thanks,", "Sorry,", "HH-1001", "Re LD-2001:",
    "Out of interest,", "Finally,", "One last thing:", "Honestly,", "Dear sir,", "Great,", "Anyway,", actually]
  after: [thanks, please, pls, then, though, by the way, "(HH-1001)", for HH-1001, on LD-2001, at B-2001, at all, too, as well, sir]
de:
  before: [und, aber, außerdem, "Hallo,", "Guten Tag,", moin, ach und, übrigens, ok, "Danke,", "HH-1001", "Zu B-2001:",
    "Noch eine Sache:", "Ehrlich gesagt,", "Super,", also, und noch was]
  after: [danke, bitte, eigentlich, übrigens, "(HH-1001)", für HH-1001, bei B-2001, denn, auch, vielleicht, lg, mal]
