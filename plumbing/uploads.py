"""How large an uploaded file may be."""

MAX_UPLOAD = 5 * 1024 * 1024
