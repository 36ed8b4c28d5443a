"""The rules that can be named, by what they speak of. Each module lists its own as `VARIANTS`."""
