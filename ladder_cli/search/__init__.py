"""The search engine. It knows no puzzle and does no I/O."""
