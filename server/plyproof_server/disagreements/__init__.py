"""Labels that players dispute, for the operator to read."""
