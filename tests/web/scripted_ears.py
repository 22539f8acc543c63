"""`mansard` with a speech model that always hears the same words. Recordings are still decoded and checked."""

from mansard.cli.main import main
from mansard.domain.voice import Transcriber

DICTATED = "Two BHK in Aurelia Three Sixty West for rent at eight lakh"

if __name__ == "__main__":
    Transcriber.transcribe = lambda *_: DICTATED
    main()
