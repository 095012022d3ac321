"""The game itself: cells, boards, positions, levels and the rules of play."""
