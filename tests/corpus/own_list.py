from wordle_static import Wordle

five = Wordle("KÄFIG", words="german.txt").guess("KAFIG", "gbggg")
six = Wordle(words="german.txt").guess("größer", "byb" "yyy")  # error: [no-candidates]
other = five.guess("CRANE")  # error: [unknown-word]
fixed = Wordle(words="german.txt").guess("löwen", "bbbbb").guess("straße", "bbbbbb")  # error: [wrong-length] # error: [bad-feedback]
