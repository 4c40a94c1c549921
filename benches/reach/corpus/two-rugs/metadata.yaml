title: Two Rugs
timeLimitMs: 1000
