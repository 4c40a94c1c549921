title: Rain Totals
timeLimitMs: 1000
