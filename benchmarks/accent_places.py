"""How often an accent is written in the stressed syllable, in Derry's accented words of several.

python -m benchmarks.accent_places DERRY

Its tier `rhythmic` has each stressed syllable between `<` and `>`. The rule was chosen on every
other speaker, so only the rest are scored.
"""

import sys
from itertools import pairwise

import numpy as np

from rarefind.core.processes import ProcessExecutor
from rarefind.data.source import Source
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.speech.completeness import transcribe
from rarefind.speech.prominence import prominent_times


def main(folder: str) -> None:
    with ProcessExecutor() as executor:
        dataset = open_dataset(Source.at(folder), executor)
    speakers, hits = dataset.manifest.speakers, []
    unseen = sorted(set(speakers))[1::2]
    for index, annotation in enumerate(dataset.recordings.annotations()):
        rhythm, syllables = annotation.tier("rhythmic"), annotation.tier("syllable")
        if not (rhythm and syllables and speakers[index] in unseen):
            continue
        stresses = [
            (a[0], b[0]) for a, b in pairwise(rhythm.members) if "<" in a[2] and ">" in b[2]
        ]
        middles = [(start + end) / 2 for start, end, text in syllables.members if text.strip()]
        for word in transcribe(annotation, dataset.roles[index]).words:
            own = [each for each in stresses if word.start < sum(each) / 2 < word.end]
            several = sum(word.start < middle < word.end for middle in middles) > 1
            if "accent" in word.marks and several and len(own) == 1:
                times = prominent_times(dataset.sounds[index], [(word.start, word.end)])
                times.append((word.start + word.end) / 2)
                hits.append([own[0][0] <= time <= own[0][1] for time in times])
    ours, middle = np.mean(hits, axis=0)
    print(f"{len(hits):,} words: {ours:.3f}, and {middle:.3f} by the middle of the word")


if __name__ == "__main__":
    main(sys.argv[1])
