"""The corpus check: verdicts, marks, links and whole commands."""
