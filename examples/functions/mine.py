class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best, lowest = 0, prices[0]
        for price in prices[1:-1]:
            best = max(best, price - lowest)
            lowest = min(lowest, price)
        return best
