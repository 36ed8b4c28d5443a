"""`diagnose`, `complete` and `generate`, for any genre, from its rules and its declared layers."""
