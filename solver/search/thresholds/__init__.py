"""Parts that are independent but for a threshold on a sum, such as a player's life.

cases      the threshold taken as met, and as missed
knapsack   the best line within the threshold, where there is no opponent
"""
