"""The two models. Importing this package registers them with the Auto classes."""
