"""The inquiry desk's eval suite."""
