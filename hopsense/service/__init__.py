"""The application layer behind the command line, the server and the demo."""
