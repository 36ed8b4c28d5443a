"""The exit codes by which shells know a process that a signal ended."""

INTERRUPTED = 130
PIPE_CLOSED = 141
