title: Shared Bill
timeLimitMs: 1000
