from wordle_static import Wordle

word = Wordle().candidates()[0]
game = Wordle("ELECT").guess(word)  # note: [not-literal]
game = game.guess("PLATE")  # note: [not-literal]
Wordle("ELECT").guess("PLATE")  # warning: [unused-guess]
aimed = Wordle(word).guess("CLOVE")  # note: [not-literal]
for each in aimed.candidates():
    aimed = Wordle("ELECT").guess(each)  # note: [not-literal]
