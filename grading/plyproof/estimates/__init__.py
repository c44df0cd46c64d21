"""Guesses made from a finished report. They stay out of the digest, and may improve at any time."""
