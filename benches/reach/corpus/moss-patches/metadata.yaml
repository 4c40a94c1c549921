title: Moss Patches
timeLimitMs: 1000
