from wordle_static.typelevel import W, Wordle, hide

won = Wordle(hide(W.ELECT)).guess(W.PLATE).guess(W.ELECT)
late = won.guess(W.CLOVE)  # error: [game-over]
typo = Wordle(W.ELECT).guess(W.ELCET)  # error: [unknown-word]
