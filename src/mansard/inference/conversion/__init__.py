"""Hugging Face safetensors to CTranslate2 int8, without torch. One module per architecture."""
