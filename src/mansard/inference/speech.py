"""Decoding a recording, finding the speech in it, and transcribing that with Whisper."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mansard.errors import BadInputError, import_extra
from mansard.inference.conversion.process import in_own_process
from mansard.inference.store import Recipe

SAMPLE_RATE = 16_000
WHISPER = Recipe(
    files=("config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json"),
    convert=in_own_process("mansard.inference.conversion.whisper:convert_whisper"),
)
# FFmpeg also reads playlists, which name other files and addresses. Only these containers are opened.
_CONTAINERS = "wav,matroska,webm,ogg,mp3,mov,mp4,m4a,aac,flac,amr"

Samples = NDArray[np.float32]


def decode_audio(audio: bytes, max_seconds: int) -> Samples:
    """Mono at 16 kHz. Decoding stops just past `max_seconds`, whatever length the file declares."""
    av = import_extra("av", "voice")
    resampler = av.AudioResampler(format="flt", layout="mono", rate=SAMPLE_RATE)
    parts, length = [], 0
    try:
        options = {"format_whitelist": _CONTAINERS}
        with av.open(io.BytesIO(audio), "r", options=options, metadata_errors="ignore") as container:
            for frame in container.decode(audio=0):
                frame.pts = None  # Recorders leave gaps in their timestamps.
                parts += [part.to_ndarray()[0] for part in resampler.resample(frame)]
                length += frame.samples * SAMPLE_RATE // frame.sample_rate
                if length > (max_seconds + 1) * SAMPLE_RATE:
                    break
            parts += [part.to_ndarray()[0] for part in resampler.resample(None)]
    except (av.FFmpegError, IndexError, ValueError, OSError) as error:
        raise BadInputError(
            "The recording is broken or is not audio. Send it as WAV, WebM, MP3, M4A or Opus"
        ) from error
    return np.nan_to_num(np.concatenate(parts)) if parts else np.zeros(0, np.float32)


def has_speech(samples: Samples) -> bool:
    """By the small voice detector that ships with faster-whisper. Whisper itself hears words in silence."""
    return bool(len(samples) and import_extra("faster_whisper.vad", "voice").get_speech_timestamps(samples))


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        model = import_extra("faster_whisper", "voice").WhisperModel
        self._model = model(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)

    def transcribe(self, samples: Samples, hint: str, language: str | None = None) -> str:
        segments, _ = self._model.transcribe(
            samples,
            language=language,
            hotwords=hint or None,  # Unlike an initial prompt, these reach every 30-second window.
            vad_filter=True,
            condition_on_previous_text=False,
            temperature=0,
        )
        return " ".join(segment.text.strip() for segment in segments).strip()
