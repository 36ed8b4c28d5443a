"""The setter's workbench: `diagnose`, `hint` and `generate`, for any genre, from its declared layers."""
