from hopsense.datasets_scripts.files.tables import as_list  # noqa: F401
