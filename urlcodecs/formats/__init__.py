"""One module per genre, named after it, that declares its URL and file format as `FORMAT`."""
