"""What machine IR means, as Z3 terms for one active lane of a wave."""
