"""Match records in the `.mat` format: `reader.read` referees one, and `writer.Transcript` writes one."""
