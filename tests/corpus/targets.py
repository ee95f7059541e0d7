from wordle_static import Wordle

typo = Wordle("ELCET").guess("PLATE")  # error: [unknown-word]
short = Wordle("CAT")  # error: [wrong-length]
later = short.guess("XXXXX")  # error: [unknown-word]
