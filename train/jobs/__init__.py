"""What each model hands to the training loop."""
