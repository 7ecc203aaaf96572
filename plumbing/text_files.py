"""From the bytes of a file that a person saved to its text."""


def decode(data: bytes) -> str | None:
    """None for what is no text at all, such as a picture."""
    import chardet  # Here, since few processes ever need its memory.

    encoding = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    return encoding and data.decode(encoding, "replace")
