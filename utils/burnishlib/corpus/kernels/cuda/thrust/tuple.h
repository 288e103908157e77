// PyTorch's headers include this, and the corpus needs nothing of it.
