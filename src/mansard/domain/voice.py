"""A broker's voice note as text, transcribed on this server."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock

from mansard.concurrency.threads import give_way
from mansard.domain.agency import Agency
from mansard.domain.masters import Masters
from mansard.errors import BadInputError, UnavailableError
from mansard.inference.progress import Progress, progress_bars
from mansard.inference.speech import SAMPLE_RATE, WHISPER, Samples, Whisper, decode_audio, has_speech
from mansard.inference.store import ModelStore

MAX_SECONDS = 300
# Whisper reads about 220 tokens of hints.
_HINTED_NAMES = 36
_TRADE_WORDS = ("BHK", "lakh", "crore", "carpet", "sq ft")
_SILENT = "I could not hear any speech in that recording. Record it again, or type the message"


@dataclass(frozen=True)
class Transcription:
    text: str
    seconds: float
    """The length of the recording."""


def transcribe(agency: Agency, audio: bytes, hints: Sequence[str] = (), language: str | None = None) -> Transcription:
    """Blocks for seconds, and on first use for a download. `hints` are names to expect before the master data's."""
    give_way()
    samples = decode_audio(audio, MAX_SECONDS)
    seconds = round(len(samples) / SAMPLE_RATE, 1)
    if seconds > MAX_SECONDS:
        raise BadInputError("The recording is longer than five minutes. Send it in shorter parts")
    if not has_speech(samples):
        raise BadInputError(_SILENT)
    names = list(dict.fromkeys([*hints, *agency.service(Masters).names(_HINTED_NAMES)]))[:_HINTED_NAMES]
    text = agency.service(Transcriber).transcribe(samples, ", ".join([*_TRADE_WORDS, *names]) + ".", language)
    if not text:
        raise BadInputError(_SILENT)
    return Transcription(text, seconds)


class Transcriber:
    """Holds the speech model, which takes one recording at a time."""

    def __init__(self, agency: Agency) -> None:
        self._settings = agency.settings
        self._model: Whisper | None = None
        self._lock = Lock()

    def transcribe(self, samples: Samples, hint: str, language: str | None) -> str:
        with self._lock:
            if self._model is None:
                with progress_bars() as progress:
                    self._model = self._load(progress)
            return self._model.transcribe(samples, hint, language)

    def _load(self, progress: Progress) -> Whisper:
        folder = ModelStore(self._settings.cache).fetch(self._settings.speech_model, WHISPER, progress)
        try:
            return Whisper(folder, self._settings.inference_threads)
        except RuntimeError as error:
            raise UnavailableError(f"The speech model cannot be loaded. Delete {folder} and try again") from error
