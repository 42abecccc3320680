"""Project files (.w2v), other tools' vector formats, spreadsheets and atomic writes."""
