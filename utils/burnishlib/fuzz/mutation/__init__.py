"""Makes variants of the functions in given IR. A variant need not mean what its seed does."""
