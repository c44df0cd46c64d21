"""The detectors, each with its wording. Every module here is found by itself."""
