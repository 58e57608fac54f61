"""Work on word ladders that takes more than one search."""
