/** The solution in best_sum.java, as a function. */
class Solution {
    public long solution(int[] values) {
        long best = Long.MIN_VALUE, endingHere = 0;
        for (int value : values) {
            endingHere = Math.max(endingHere, 0) + value;
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
