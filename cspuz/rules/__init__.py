"""The rules that several genres share, by family, and the views that they speak of."""
