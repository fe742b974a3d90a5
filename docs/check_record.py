#!/usr/bin/env python3
"""Checks a warpdealer record without the game's rules, as fairness.md describes it."""
import gzip, hashlib, hmac, itertools, json, sys, zlib

MAX_SIZE, MAX_OBJECTS = 128 << 20, 3_000_000

# The keys that an object may have. None is a value that holds no object, and ... is one
# whose keys belong to the game's rules.
PLAYERS = [{"id": None, "name": None}]
DATA = {
    "Opening": {"players": PLAYERS, "open_hands": None, "clock": None, "game": ...},
    "Opened": {"players": PLAYERS, "seal": None, "setup": None},
    "Resealed": {"seal": None},
    "Readied": dict.fromkeys(["side", "cut"]),
}
ENTRY = {
    "seq": None, "side": None, "user": None, "undone": None,
    "action": {"kind": None, "data": ...},
    "events": [{"kind": None, "data": ..., "only": None}],
    "draws": [dict.fromkeys(["purpose", "counter", "of", "got", "die_of"])],
}
RECORD = {
    "format": None, "rules": None, "rules_version": None, "secret": None, "cuts": [None], "counters": ...,
    "seals": [dict.fromkeys(["seal", "secret", "from"])],
    "entries": [ENTRY],
}


def need(holds, otherwise):
    if not holds:
        raise ValueError(otherwise)


def no_repeats(pairs):
    seen = set()
    for key, _ in pairs:
        need(key.casefold() not in seen, f"the key {key[:60]!r} is repeated")
        seen.add(key.casefold())
    return dict(pairs)


def check_keys(value, shape):
    if isinstance(shape, list):
        for item in value:
            check_keys(item, shape[0])
    elif isinstance(shape, dict):
        for key, item in value.items():
            need(key in shape, f"the key {key[:60]!r} is unknown")
            check_keys(item, DATA.get(value["kind"], ...) if key == "data" else shape[key])
    elif shape is None:
        need(not isinstance(value, (dict, list)), "a list or an object stands for a plain value")


def read(path):
    with open(path, "rb") as file:
        data = (gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file).read(MAX_SIZE + 1)
    need(len(data) <= MAX_SIZE, f"it is over the limit of {MAX_SIZE >> 20} MB, unpacked")
    need(data.count(b"{") <= MAX_OBJECTS, f"it is over the limit of {MAX_OBJECTS} objects")
    return json.loads(data, object_pairs_hook=no_repeats)


def line(value):
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    for c in "<>&\u2028\u2029":
        text = text.replace(c, f"\\u{ord(c):04x}")
    return text.encode() + b"\n"


def digest(record):
    game, people, numbers = hashlib.sha256(), hashlib.sha256(), {}

    def without_names(value):
        if isinstance(value, list):
            return [without_names(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value.keys() == {"id", "name"} and value["id"] and all(isinstance(v, str) for v in value.values()):
            people.update(line(value))
            numbers.setdefault(value["id"], len(numbers) + 1)
            return {"id": value["id"]}
        return {key: without_names(value[key]) for key in sorted(value)}

    def numbered(value):
        if isinstance(value, list):
            return [numbered(item) for item in value]
        if isinstance(value, dict):
            return {key: numbered(item) for key, item in value.items()}
        return numbers.get(value, value)

    for entry in record["entries"]:
        game.update(line(numbered(without_names(entry))))
    game.update(line({key: value for key, value in record.items() if key != "entries"}))
    return f"{game.hexdigest()[:20]}-{people.hexdigest()[:20]}"


def key_of(secret, cuts):
    cuts = [cut.encode() for cut in cuts]
    return hmac.digest(secret, b"".join(len(c).to_bytes(4, "big") + c for c in cuts), "sha256")


def draw(key, purpose, counter, of):
    for attempt in itertools.count():
        message = purpose.encode() + b"\0" + counter.to_bytes(8, "big") + attempt.to_bytes(4, "big")
        x = int.from_bytes(hmac.digest(key, message, "sha256")[:8], "big")
        if x < 2**64 - 2**64 % of:
            return x % of


def check(record):
    need(record["format"] == 1, "the format is not 1")
    check_keys(record, RECORD)
    need(record.get("secret"), "there is no secret: the game has not ended")
    seals, entries = record["seals"], record["entries"]
    need(record["secret"] == seals[0]["secret"], "the secret is not the first seal's")
    need(seals[0]["from"] == 1, "the first seal is not from entry 1")
    keys, announced, cuts, counters = [], [], ["", ""], {}
    for n, seal in enumerate(seals, 1):
        secret = bytes.fromhex(seal["secret"])
        need(len(secret) == 32 and hashlib.sha256(secret).hexdigest() == seal["seal"], f"seal {n} does not fit its secret")
        keys.append((seal["from"], key_of(secret, record["cuts"])))
    for seq, entry in enumerate(entries, 1):
        need(entry["seq"] == seq, f"entry {seq} is missing")
        kinds = [event["kind"] for event in entry.get("events", [])]
        need(("Opened" in kinds) == (seq == 1), f"entry {seq}: Opened belongs in the first entry alone")
        need(("Ended" in kinds) == (seq == len(entries)), f"entry {seq}: Ended belongs in the last entry alone")
        for event in entry.get("events", []):
            if event["kind"] in ("Opened", "Resealed"):
                announced.append((event["data"]["seal"], seq))
            elif event["kind"] == "Readied":
                cuts[event["data"]["side"]] = event["data"]["cut"]
        need(cuts == record["cuts"] or not entry.get("draws"), f"entry {seq} draws on cuts that the sides had not made")
    need(announced == [(s["seal"], s["from"]) for s in seals], "the seals are not those announced")
    need(cuts == record["cuts"], "the cuts are not those the sides made")
    for seq, entry in enumerate(entries, 1):
        key = [key for start, key in keys if start <= seq][-1]
        for d in entry.get("draws", []):
            purpose, counter = d["purpose"], counters.get(d["purpose"], 0)
            need(d["counter"] == counter, f"entry {seq}: {purpose!r} draw {counter} is missing")
            need(1 <= d["of"] <= 65536, f"entry {seq}: {purpose!r} draw {counter} is among {d['of']} things")
            want = draw(key, purpose, counter, d["of"])
            need(d["got"] == want, f"entry {seq}: {purpose!r} draw {counter} should be {want}, not {d['got']!r}")
            counters[purpose] = counter + 1
    need(counters == record.get("counters", {}), "the counters do not match the draws")
    return f"{sum(counters.values())} draws follow from the seals {[s['seal'] for s in seals]} and the cuts {cuts}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: check_record.py RECORD")
    try:
        record = read(sys.argv[1])
        print(check(record), "The game was not replayed.", f"Record digest: {digest(record)}", sep="\n")
    except (OSError, EOFError, ValueError, zlib.error) as wrong:
        sys.exit(f"{sys.argv[1]}: {wrong}")
    except (LookupError, TypeError, AttributeError, RecursionError) as wrong:
        sys.exit(f"{sys.argv[1]}: not a record: {wrong!r}")
