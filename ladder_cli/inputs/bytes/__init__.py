"""From a file or a pipe to tidy text."""
