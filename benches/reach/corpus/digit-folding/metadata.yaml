title: Digit Folding
timeLimitMs: 1000
