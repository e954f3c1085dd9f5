"""Fails unless each line that a Sollya script prints stands in a C file of the script's folder."""

import re
import subprocess
import sys
from pathlib import Path


def squeezed(text):
    return re.sub(r"\s+|,\s*(?=\})", "", text)


faults = []
scripts = [path for folder in sys.argv[1:] for path in Path(folder).rglob("*.sollya")]
for script in scripts:
    if "quit;" not in script.read_text():
        continue
    printed = subprocess.run(
        ["sollya", script.name], cwd=script.parent, capture_output=True, text=True, check=False
    ).stdout.splitlines()
    sources = squeezed("".join(path.read_text() for path in script.parent.glob("*.[ch]")))
    faults += [f"{script}: {line}" for line in printed if squeezed(line) not in sources]
    if not printed:
        faults.append(f"{script} prints nothing")
print(f"{len(scripts)} scripts", *faults, sep="\n")
sys.exit(not scripts or bool(faults))
