"""The local embedder, reranker and speech model."""

import os

# Both report to their makers unless told otherwise before they are imported. ONNX Runtime finds speech in a voice note.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
