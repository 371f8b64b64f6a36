"""Files of predictions: scoring them, and having people judge them."""
