title: Earliest Term
timeLimitMs: 1000
