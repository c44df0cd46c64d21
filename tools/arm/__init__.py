"""Compares the engine and the grades on an emulated ARM processor with this x86 machine's."""
