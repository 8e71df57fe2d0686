"""Random text from a table of alternatives, in which {name} stands for another entry."""

import random
import re


class Grammar:
    def __init__(self, rules: dict[str, str], seed: int) -> None:
        self.random = random.Random(seed)
        self._rules = {
            name: [" ".join(option.split()) for option in options.split("|")]
            for name, options in rules.items()
        }

    def say(self, name: str) -> str:
        options = self._rules[name]
        # Earlier alternatives are commoner, as words are.
        (text,) = self.random.choices(options, [(rank + 2) ** -0.7 for rank in range(len(options))])
        return " ".join(re.sub(r"\{(\w+)\}", lambda slot: self.say(slot[1]), text).split())

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability
