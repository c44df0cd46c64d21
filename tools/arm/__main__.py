"""Runs the probe here and on aarch64, and fails if anything differs."""

import msgspec

from tools.arm import emulator, probe
from tools.arm.compare import differences
from tools.build.workspace import BuildError


def main() -> None:
    emulated = msgspec.json.decode(emulator.run_module(probe.__name__), type=probe.Findings)
    native = probe.probe()
    if found := list(differences(native, emulated)):
        raise SystemExit("\n".join(found))
    print(f"{emulated.machine} agrees with {native.machine}:")
    lines = sum(map(len, emulated.vectors.values()))
    print(f"  {len(emulated.vectors)} engine vectors, {lines} lines")
    for name, review in emulated.reviews.items():
        print(f"  {name}: {len(review.evidence)} searches, digest {review.report.digest}")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        raise SystemExit(f"The ARM check could not run. {error}") from error
