"""What a genre is made of."""
