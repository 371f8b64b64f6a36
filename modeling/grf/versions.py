"""Refusing what a newer release stored. Remote code cannot share this with the rest of the package."""


def check_version(version: int, newest: int, what: object) -> None:
    if version > newest:
        raise ValueError(
            f"{what} has format {version}, and this code reads up to {newest}. "
            "Upgrade hopsense, or load the checkpoint that it belongs to with trust_remote_code=True."
        )
