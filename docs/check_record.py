#!/usr/bin/env python3
"""Checks a warpdealer record without the game's rules, as fairness.md describes it."""
import gzip, hashlib, hmac, itertools, json, sys, zlib


def need(holds, otherwise):
    if not holds:
        raise ValueError(otherwise)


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
        with open(sys.argv[1], "rb") as file:
            data = file.read()
        print(check(json.loads(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data)))
    except (OSError, EOFError, ValueError, zlib.error) as wrong:
        sys.exit(f"{sys.argv[1]}: {wrong}")
    except (LookupError, TypeError, AttributeError) as wrong:
        sys.exit(f"{sys.argv[1]}: not a record: {wrong!r}")
