def solution(prices: list[int]) -> int:
    return max(later - price for day, price in enumerate(prices) for later in prices[day:])
