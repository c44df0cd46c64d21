"""From turns and evidence to facts, losses and accuracy; what a Rule, Plan and Rulebook are."""
