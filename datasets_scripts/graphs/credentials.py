"""Telling credentials from ordinary data, by what they are called and by the shape of their values."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hopsense.datasets_scripts.graphs.wording import plain_words
from hopsense.modeling.graph.values import read_date

_FORMS = re.compile(  # These last words say only in which form a thing is kept.
    r"(?: ?\b(?:hash|hashed|digest|enc|encrypted|plain|plaintext|text|raw|value|data|string|json|hex|b64|base64|pem"
    r"|md5|sha\d*|bcrypt|old|new|current|confirm|confirmation|prod|production|live|test|dev)| ?\d+)+$"
)
_ABOUT = re.compile(  # These names describe a credential, or count them.
    r"^(num|number|n|max|min|total|count) |\b(at|on|by|date|time|timestamp|count|attempts|len|length|ids?|type|policy"
    r"|expir\w+|required|changed|updated|status|strength|age|days|name|label|algo\w*|method|version|manager|limit)$"
)
_PASSWORD = (
    r"pass ?(word|wd|phrase|code|wort)|kennwort|mot ?de ?passe|contrase[ñn]a|\bsenha|wachtwoord|l[öo]senord|has[łl]o"
    r"|пароль|密码|密碼|パスワード|비밀번호|\bapi ?(key|token|secret)|secret ?(access )?key|private ?key"
)
_OWNERS = "api|access|auth|oauth|refresh|bearer|session|reset|csrf|secret|security|signing|encryption|ssh|licen[cs]e"
_CERTAIN = re.compile(
    rf"{_PASSWORD}|(secret|\b(pwd?|pswd?|h?t?otp|cv[vc]|jwt)|({_OWNERS}|activation|verification) ?(key|token)"
    r"|\b(user|db|admin|root|smtp|mail|ftp|wifi|login|proxy) ?(pass|pwd)|\b(seed|recovery) phrase"
    r"|\b(recovery|backup|access|security|secret|verification|reset|auth|otp|mfa|2 ?fa|door) (code|answer|seed))s?$"
)
_LIKELY = re.compile(r"(token|^pass|\b(salt|auth|authorization|cookie|credentials?))$")
_DIGITS = {
    r"\bpin( number)?$": r"\d{4,8}",
    r"\bpin ?code$": r"\d{4,5}",  # India's postal PIN codes have six digits.
    r"\b(card|cc)( (number|num|no))?$": r"[2-6]\d{3}([ -]?\d){11,12}",
}
_ACCOUNTS = re.compile(r"\b(user|account|login|admin|member|credential|secret|setting|config|session)$")
_IDENTIFIERS = re.compile(r"(id|hash|checksum|digest|sha\d*|etag|fingerprint|signature|address|wallet|slug|ref)s?$")
_FLAGS = {"0", "1", "true", "false", "t", "f", "yes", "no", "y", "n", "pass", "fail"}
_OPAQUE = re.compile(r"(?=\S*\d)(?=\S*[A-Za-z])\S{6,}|\S{16,}")
_SHAPES = re.compile(
    r"\$(2[abxy]?|argon2\w+|scrypt|pbkdf2[\w-]*|apr1|[156yPH])\$\S{16}|\{(S?SHA\d*|CRYPT)\}\S{20}"  # password hashes
    r"|-----BEGIN [A-Z ]*PRIVATE KEY|://[^/\s:@]*:[^/\s]{1,200}@|hooks\.slack\.com/services/\w|Bearer \S{16}"
    r"|\b(?:(pbkdf2|scrypt|bcrypt|argon2|SCRAM-SHA)[\w:-]{0,30}\$\S{16}|eyJ[\w-]{8,2000}\.[\w-]{2,}\."
    r"|[sr]k[-_](live|test|proj|ant|or)[-_]\S{6}|sk-[A-Za-z0-9]{20}|(gh[pousr]|hf|npm|whsec|gsk|shpat)_[A-Za-z0-9]{20}"
    r"|github_pat_\w{20}|glpat-\S{20}|xox[abprs]-\S{10}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30}|ya29\.\S{20}|SG\.\S{20,30}\.)"
)
# Whatever `is_secret` accepts holds one of these, so that a database can sift a column without a regular expression.
MARKS = """: = $ { --BEGIN hooks.slack Bearer eyJ sk- sk_ rk- rk_ ghp_ gho_ ghu_ ghs_ ghr_ hf_ npm_ whsec_ shpat_
github_pat_ glpat- xox AKIA ASIA AIza ya29. SG.""".split()  # noqa: SIM905
_ASSIGNMENT = re.compile(r"""(?<![\w.-])([^\W\d][\w.-]{1,60})(["']? ?=|["']\s*:|:)\s*["']?(?=([^\s"'&;,{}]{1,200}))""")


def holds_credentials(name: str, values: Iterable[str], table: str = "") -> bool:
    """Whether a column, a relation or a setting holds credentials. `table` says what a row is, such as "user"."""
    distinct = [value for value in dict.fromkeys(values) if value]
    return bool(distinct) and (_is_named_so(name, distinct, table) or _have_the_shape(name, distinct))


def is_secret(text: str) -> bool:
    """Whether a text holds a credential wherever it stands, as a URL with a password or a provider's API key does."""
    if len(text) < 8:
        return False
    pairs = _ASSIGNMENT.findall(text) if ":" in text or "=" in text else []
    # In prose, a colon after "password" may be followed by anything.
    assigned = ((name, value) for name, sign, value in pairs if sign != ":" or _OPAQUE.fullmatch(value))
    return bool(_SHAPES.search(text)) or any(_is_named_so(name, [value], "") for name, value in assigned)


def is_secret_setting(name: str, value: str, table: str = "") -> bool:
    """Whether `name` is the name of a credential, and is not a title such as "The Secret" or "Password Safety"."""
    is_title = " " in name and not re.fullmatch(r"(?i)(?!the ).{1,30} (pass\w+|key|token|secret|pin)", name)
    return bool(value) and not is_title and _is_named_so(name, [value], table)


@lru_cache(maxsize=4096)
def _subject(name: str, table: str) -> str:
    """What a column holds: `password_hash` holds a password, and `value` in the table `api_keys` holds an API key."""
    words = _FORMS.sub("", plain_words(name))
    if words in ("", "key", "code") and re.search(f"{_PASSWORD}|(secret|token|credential)$", table):
        return table
    if not words and _ACCOUNTS.search(table) and re.search("hash|digest", name, re.I):
        return "password"
    return f"{table} {words}" if words == "key" else words


def _is_named_so(name: str, values: list[str], table: str) -> bool:
    subject = _subject(name, table)
    if _ABOUT.search(subject) or all(value.lower() in _FLAGS or read_date(value) for value in values):
        return False
    if subject.endswith("tokens") and all(map(str.isdigit, values)):
        return False
    if _LIKELY.search(subject) and not _CERTAIN.search(subject):  # A token may be a word, and salt an ingredient.
        return bool(_ACCOUNTS.search(table)) or _mostly(map(_OPAQUE.fullmatch, values))
    shapes = [shape for words, shape in _DIGITS.items() if re.search(words, subject)]
    return bool(_CERTAIN.search(subject)) or any(_mostly(re.fullmatch(x, value) for value in values) for x in shapes)


def _have_the_shape(name: str, values: list[str]) -> bool:
    words, sample = plain_words(name), values[:: len(values) // 1000 + 1]
    length = 20 if words.endswith("key") else 32
    may_be_random = not _IDENTIFIERS.search(words)
    return _mostly(is_secret(value) or (may_be_random and _is_random(value, length)) for value in sample)


def _is_random(text: str, length: int) -> bool:
    """Whether both cases and digits alternate as they do in a generated key. A UUID or a hash in hex is no such key."""
    if not re.fullmatch(rf"(?!(0x)?[\dA-Fa-f-]+$)(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{{{length},200}}", text, re.ASCII):
        return False
    return len(re.findall(r"[a-z]+|[A-Z]+|\d+", text)) > 0.42 * len(text)


def _mostly(findings: Iterable[object]) -> bool:
    found = list(map(bool, findings))
    return 2 * sum(found) > len(found)
