title: Picnic Bag
timeLimitMs: 1000
