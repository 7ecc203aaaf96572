"""The web process: uvicorn, what stands between it and Django, and what runs beside them."""
