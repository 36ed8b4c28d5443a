"""What the hints and the setter's tools share: clues, changes to them, and questions about the result."""
