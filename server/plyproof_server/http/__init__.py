"""What all routes share: headers, limits, problem replies and the request log."""
