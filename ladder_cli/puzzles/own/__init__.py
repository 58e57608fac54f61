"""A puzzle of one's own: the public class, its wrapper, and the loading of a user's file."""
