import io
import shutil
import subprocess
import wave
from contextlib import closing

import numpy as np
import pytest

from mansard.domain.agency import Agency
from mansard.domain.masters import Masters
from mansard.domain.voice import Transcriber, transcribe
from mansard.errors import BadInputError
from mansard.inference.speech import SAMPLE_RATE, decode_audio

av = pytest.importorskip("av")


def encoded(container, codec, seconds=1):
    tone = (np.sin(np.arange(48_000 * seconds) / 20) * 8000).astype(np.int16)
    file = io.BytesIO()
    with av.open(file, "w", format=container) as output:
        stream = output.add_stream(codec, rate=48_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone[None], format="s16", layout="mono")
        frame.sample_rate = 48_000
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def silence(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as output:
        output.setparams((1, 2, 8000, 0, "NONE", ""))
        output.writeframes(bytes(16_000 * seconds))
    return file.getvalue()


class Recorder:
    def __init__(self):
        self.hints = []

    def transcribe(self, samples, hint, language):
        self.hints.append(hint)
        return "two BHK"


@pytest.fixture
def model(agency):
    agency.provide(Transcriber, recorder := Recorder())
    return recorder


@pytest.mark.parametrize(
    ("container", "codec"),
    [("wav", "pcm_s16le"), ("webm", "libopus"), ("ogg", "libopus"), ("mp3", "libmp3lame"), ("ipod", "aac")],
)
def test_every_recorders_format_is_decoded(container, codec):
    assert len(decode_audio(encoded(container, codec), 300)) / SAMPLE_RATE == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize(
    ("audio", "cause"),
    [(b"", "broken"), (b"not audio" * 99, "broken"), (silence(2), "any speech"), (silence(305), "five minutes")],
    ids=["empty", "text", "silence", "long"],
)
def test_a_bad_recording_never_reaches_the_model(agency, model, audio, cause):
    with pytest.raises(BadInputError, match=cause):
        transcribe(agency, audio)
    assert model.hints == []


def test_the_model_is_hinted_with_master_names(agency, model, monkeypatch):
    monkeypatch.setattr("mansard.domain.voice.has_speech", lambda samples: True)
    agency.service(Masters).remember_project("Zephyr Crest", "Pune", "Baner")
    heard = transcribe(agency, silence(2))
    assert (heard.text, heard.seconds) == ("two BHK", 2)
    assert "Zephyr Crest, Baner" in model.hints[0]


@pytest.mark.models
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_whisper_hears_a_spoken_listing(settings, tmp_path):
    words = "I have a beautiful apartment for rent. It has three bedrooms and a large kitchen."
    subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", tmp_path / "note.wav", words], check=True)
    with closing(Agency(settings.model_copy(update={"speech_model": "openai/whisper-base"}))) as agency:
        text = transcribe(agency, (tmp_path / "note.wav").read_bytes(), language="en").text.lower()
    assert sum(word in text for word in ("beautiful", "apartment", "rent", "bedroom", "large", "kitchen")) >= 3, text
