from wordle_static import Boards, Wordle, seal

TURKISH = ["SINIR", "SİNİR", "KIRIK", "KİTAP"]
turkish = Wordle("SINIR", words=TURKISH, alphabet="tr").guess("KİTAP", "bbbbb").guess("sınır")
hard = Wordle("SINIR", words=TURKISH, alphabet="tr", mode="hard").guess("KIRIK").guess("SİNİR")  # error: [hard-mode]
spanish = Wordle("árbol", words=["árbol", "niñez"], alphabet="es").guess("NIÑEZ")
plain = spanish.guess("NINEZ")  # error: [unknown-word]
hebrew = Wordle(words=["לבנים", "מוגדר"], alphabet="he").guess("לבנים", "bbbby")
korean = Wordle.sealed(seal("하늘", alphabet="ko"), words=["하늘", "바람"], alphabet="ko").guess("바람", "bgyby")  # error: [wrong-feedback]
tamil = Wordle(words=["அகங்காரம்"], alphabet="clusters").guess("அகம்", "bbb")  # error: [wrong-length] # error: [bad-feedback]
SUMS = ["12+35=47", "96/8-9=3", "84/7-9=3"]
nerdle = Boards("96/8-9=3", "84/7-9=3", words=SUMS, alphabet="symbols").guess("96/8-9=3")
hole = Wordle(words=SUMS, alphabet="symbols").guess("__/_____")  # error: [hole]
unknown = Wordle(alphabet="klingon")  # error: [bad-setup]
