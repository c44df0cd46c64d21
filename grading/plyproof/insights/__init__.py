"""What keeps going wrong across a player's games, and how their play changes over time."""
