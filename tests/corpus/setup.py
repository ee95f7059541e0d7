from wordle_static import Wordle

mode = Wordle("ELECT", mode="easy")  # error: [bad-setup]
tries = Wordle("ELECT", tries=-1)  # error: [bad-setup]
words = Wordle("ELECT", words="missing.txt").guess("XXXXX")  # error: [bad-setup]
token = Wordle.sealed("v1.broken").guess("XXXXX")  # error: [bad-setup]
