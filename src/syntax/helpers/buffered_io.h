// Included at the end of a solution, whose streams then neither flush nor wait for C's.
#include <iostream>

static const bool whywa_buffered = (std::cin.tie(nullptr), std::ios::sync_with_stdio(false));
