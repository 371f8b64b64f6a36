"""Publishers' files and users' files in, `datasets` objects and graphs out."""
