// The solution in best_sum.cpp, as a function.
#include <bits/stdc++.h>

long long solution(std::vector<int> values) {
    long long best = LLONG_MIN, ending_here = 0;
    for (int value : values) {
        ending_here = std::max(ending_here, 0LL) + value;
        best = std::max(best, ending_here);
    }
    return best;
}
