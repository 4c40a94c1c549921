title: Maze Exit
timeLimitMs: 1000
