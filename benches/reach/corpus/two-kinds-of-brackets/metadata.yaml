title: Two Kinds of Brackets
timeLimitMs: 1000
