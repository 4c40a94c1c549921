title: Word Relatives
timeLimitMs: 1000
