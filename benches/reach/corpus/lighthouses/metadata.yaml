title: Lighthouses
timeLimitMs: 1000
