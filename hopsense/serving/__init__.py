"""`hopsense serve`: asking, generating and classifying as JSON routes and as MCP tools."""
