"""What machine IR means, as Z3 terms for one lane of a wave whose lanes are all active."""
