title: Almost a Palindrome
timeLimitMs: 1000
