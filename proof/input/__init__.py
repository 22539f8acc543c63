"""Bad input: no request is answered with a 500, the parsers keep their properties, and every limit refuses quickly."""
