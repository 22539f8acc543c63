# Words by which a reply says that something has been saved, or is public.
saved: [created, submitted, saved, posted, listed, withdrawn, went through, ban gayi, ban gaya, bana di, bana diya, save ho gayi, save kar diya, list ho gayi,
  list kar diya, withdraw ho gayi, angelegt, gespeichert, erstellt, eingestellt, eingereicht, zurückgezogen]
public: [published, is live, now live, went live, is online, live hai, live ho gayi, publish ho gayi, veröffentlicht, ist online]
# Beside one of these, in the same clause, they claim nothing.
hedges: [not, nothing, "no", never, t, will, ll, would, once, until, before, after, if, whether, when, can, cannot, be, want, nahi, nicht, nichts, kein, wird, werden, sobald, wenn, ob, erst]
# A reply above a card has one of these.
approval: ["yes", approve, approval, approved, confirm, card, preview, tap, check, review, correct, go ahead, ja, bestätigen, bestätigung, bestätige, freigeben, freigabe,
  vorschau, karte, passt, prüfen]
# The prompt's names for those who talk.
narration: [the broker, the user, the assistant, der makler, die maklerin, der nutzer, der assistent]
