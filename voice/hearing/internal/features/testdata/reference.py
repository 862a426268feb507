"""Print reference.json: every tenth frame that the original front end makes of the test's sound.

pip install pymicro-features==2.0.2
"""

import json
import math
import struct

from pymicro_features import MicroFrontend


def sound() -> list[int]:
    """The same as sound() in features_test.go."""
    samples, seed = [], 1
    for i in range(24000):
        seed = (seed * 1664525 + 1013904223) % 2**32
        loud = i // 4000 % 2
        tone = 4000 * loud * math.sin(i * i / 20000)
        samples.append(int(tone) + ((seed >> 24) - 128) * (1 + 7 * loud))
    return samples


frontend, samples = MicroFrontend(), sound()
results = [frontend.process_samples(struct.pack("<160h", *samples[i : i + 160])) for i in range(0, len(samples), 160)]
frames = [[round(value, 1) for value in result.features] for result in results if result.features]
print("[\n" + ",\n".join(json.dumps(frame, separators=(",", ":")) for frame in frames[::10]) + "\n]")
