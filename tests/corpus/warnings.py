from wordle_static import Wordle

word = Wordle().candidates()[0]
game = Wordle("ELECT").guess(word).guess(word)  # warning: [not-literal]
Wordle("ELECT").guess("PLATE")  # warning: [unused-guess]
aimed = Wordle(word).guess("CLOVE")  # warning: [not-literal]
for each in aimed.candidates():
    aimed = Wordle("ELECT").guess(each)  # warning: [not-literal]
