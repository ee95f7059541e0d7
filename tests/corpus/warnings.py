from wordle_static import Wordle

word = "plate".upper()
game = Wordle("ELECT").guess(word).guess(word)  # warning: [not-literal]
Wordle("ELECT").guess("PLATE")  # warning: [unused-guess]
aimed = Wordle(word).guess("CLOVE")  # warning: [not-literal]
for each in ["CLOVE", "ELECT"]:
    aimed = Wordle("ELECT").guess(each)  # warning: [not-literal]
