"""The forms that lists are saved in: `detect` guesses one, and each has a reader."""
