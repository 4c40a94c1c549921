title: Rising Scores
timeLimitMs: 1000
