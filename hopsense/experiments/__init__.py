"""Does the knowledge help? Sets of runs with their baselines, controls, paired tests and plots."""
