"""Hands one e-mail to the agency's SMTP server."""

import re
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from email.charset import QP, Charset
from email.header import Header
from email.message import Message
from email.policy import compat32
from email.utils import format_datetime, formataddr, parseaddr

from mansard.domain.outbox.records import REPLY, DeliveryError, Parcel
from mansard.settings import Settings

_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_SECONDS_PER_STEP = 15
_LONGEST_SUBJECT = 150
_LONGEST_ADDRESS = 254
_PERMANENT = 500
_ATOM = r"[A-Za-z0-9!#$%&'*+/^_`{|}~=-]+"
_MAILBOX = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*")
_NO_PRINT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


@dataclass(frozen=True)
class Letter:
    subject: str
    body: str
    reply_to: str | None = None


def mailbox(text: str) -> str | None:
    """One bare address as SMTP needs it, or None if the text is anything else."""
    local, _, domain = text.strip().rpartition("@")
    try:
        address = f"{local}@{domain.lower().encode('idna').decode()}"
    except UnicodeError:
        return None
    return address if len(address) <= _LONGEST_ADDRESS and _MAILBOX.fullmatch(address) else None


def send_mail(settings: Settings, parcel: Parcel, letter: Letter) -> None:
    name, sender = _sender(settings)
    message = _message(parcel, letter, name, sender)
    with mail_session(settings) as server:
        server.sendmail(sender, [parcel.address], message.as_bytes(policy=compat32.clone(linesep="\r\n")))


@contextmanager
def mail_session(settings: Settings) -> Iterator[smtplib.SMTP]:
    """A connection that is secured and signed in as the settings say. Any failure is a DeliveryError."""
    own_name = _sender(settings)[1].partition("@")[2]
    try:
        with closing(_connect(settings, str(settings.smtp_host), own_name)) as server:
            _secure(server, settings)
            yield server
            # The message is accepted by now, and a failed goodbye must not send it twice.
            with suppress(OSError):
                server.quit()
    except smtplib.SMTPRecipientsRefused as error:
        (answer,) = error.recipients.values()
        raise _refusal("the recipient", *answer, may_be_final=True) from error
    except smtplib.SMTPDataError as error:
        raise _refusal("the message", error.smtp_code, error.smtp_error, may_be_final=True) from error
    except smtplib.SMTPResponseException as error:
        # These are mended in the settings, so the message waits for that.
        what = "the user name or password" if isinstance(error, smtplib.SMTPAuthenticationError) else "us"
        raise _refusal(what, error.smtp_code, error.smtp_error, may_be_final=False) from error
    except ssl.SSLError as error:
        advice = "Check MANSARD_SMTP_SECURITY, and MANSARD_SMTP_CA_FILE for a certificate of your own"
        raise DeliveryError(f"No secure connection to {settings.smtp_host}: {error.reason}. {advice}") from error
    except (OSError, UnicodeError) as error:
        raise DeliveryError(f"Sending through {settings.smtp_host} failed: {error}") from error


def _sender(settings: Settings) -> tuple[str, str]:
    name, written = parseaddr(settings.smtp_from or "")
    address = mailbox(written)
    if not (settings.smtp_host and address):
        raise DeliveryError("Sending e-mail needs MANSARD_SMTP_HOST, and an address in MANSARD_SMTP_FROM")
    return name, address


def _connect(settings: Settings, host: str, own_name: str) -> smtplib.SMTP:
    port = settings.smtp_port or _PORTS[settings.smtp_security]
    if settings.smtp_security == "tls":
        return smtplib.SMTP_SSL(host, port, own_name, timeout=_SECONDS_PER_STEP, context=_verifying(settings))
    return smtplib.SMTP(host, port, own_name, timeout=_SECONDS_PER_STEP)


def _secure(server: smtplib.SMTP, settings: Settings) -> None:
    if settings.smtp_security == "starttls":
        server.ehlo_or_helo_if_needed()
        if not server.has_extn("starttls"):
            raise DeliveryError("The mail server offers no STARTTLS. To send unencrypted: MANSARD_SMTP_SECURITY=none")
        server.starttls(context=_verifying(settings))
    if settings.smtp_user:
        server.login(settings.smtp_user, settings.smtp_password.get_secret_value() if settings.smtp_password else "")


def _verifying(settings: Settings) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=settings.smtp_ca_file)


def _refusal(what: str, code: int, reason: bytes | str, *, may_be_final: bool) -> DeliveryError:
    text = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
    return DeliveryError(f"The mail server refused {what}: {code} {text}", is_final=may_be_final and code >= _PERMANENT)


def _message(parcel: Parcel, letter: Letter, name: str, sender: str) -> Message:
    # Not EmailMessage, which decodes any "=?…?=" in a header's text and so lets that text become something else.
    message = Message()
    message["From"] = formataddr((name, sender))
    message["To"] = parcel.address
    message["Subject"] = _as_text(letter.subject)
    message["Date"] = format_datetime(parcel.created_at)
    # The same on each attempt, so that a mailbox can drop a repeat.
    message["Message-ID"] = f"<{parcel.id}@{sender.partition('@')[2]}>"
    if letter.reply_to:
        message["Reply-To"] = letter.reply_to
    if parcel.event != REPLY:
        message["Auto-Submitted"] = "auto-generated"
    charset = Charset("utf-8")
    charset.body_encoding = QP
    message.set_payload(letter.body, charset)
    return message


def _as_text(subject: str) -> str:
    line = _NO_PRINT.sub(" ", subject).strip()
    if len(line) > _LONGEST_SUBJECT:
        line = f"{line[: _LONGEST_SUBJECT - 1]}…"
    is_plain = line.isascii() and "=?" not in line
    return Header(line, "us-ascii" if is_plain else "utf-8", header_name="Subject").encode()
