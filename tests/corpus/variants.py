from wordle_static import Absurdle, Boards, Fibble

dodged = Absurdle().guess("ABLER", "bbbbb").guess("PIONY", "bybbb").guess("STICH").guess("HUMID")
tie = Absurdle().guess("ABLER").guess("PIONY", "bgbbb")  # error: [wrong-feedback]
late = dodged.guess("CRANE")  # error: [game-over]
hard = Absurdle(mode="hard").guess("PLEAT").guess("MOIST")  # error: [hard-mode]
open_host = Absurdle().guess(...)  # error: [bad-setup]

both = Boards("ELECT", "MOUSE").guess("MOUSE", "bbbby/ggggg").guess("PLATE", "bgbyy")
second = Boards("ELECT", "MOUSX")  # error: [unknown-word]
twice = Boards("ELECT", "ELECT")  # error: [bad-setup]
alone = Boards("ELECT")  # error: [bad-setup]
claim = Boards("ELECT", "MOUSE").guess("PLATE", "bgbyy/bbbbb")  # error: [wrong-feedback]
few = Boards(count=3).guess("CRANE", "ybbby/bbbbg")  # error: [bad-feedback]
same = Boards(count=2).guess("CRANE", "ggggg/ggggg")  # error: [bad-feedback]
clash = Boards(count=2).guess("CRANE", "bbbbb/ggggy")  # error: [contradiction]
slip = Boards.random(7, count=4).guess("CRANX")  # error: [unknown-word]

lied = Fibble("ELECT", seed=1).guess("PLATE", "ygbyy")
true = Fibble("ELECT", seed=1).guess("PLATE", "bgbyy")  # error: [wrong-feedback]
green = Fibble().guess("SLATE", "ggggg").guess("PLATE", "ggggg")
none = Fibble().guess("CRANE", "bbbbb").guess("CRANE", "gggbb")  # error: [no-candidates]
won = Fibble("ELECT").guess("ELECT").guess("CRANE")  # error: [game-over]
