"""What can be known from the numbers: the three rules, chains, exact odds, and what a board needs."""
