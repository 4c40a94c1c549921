title: Fewest Tokens
timeLimitMs: 1000
