"""Records tests/recorded/tf with TensorFlow. Arguments name the families; the default is all."""

import os
import sys
from collections import Counter

import graphs
import text
import tf_eight_bit
import tf_fused
import tf_media
import tf_records
import tf_stateful
import tf_stateless
import tf_text
import tf_xla


def main() -> None:
    os.chdir(text.FOLDER.parents[1])  # A case names a file by its path in the project.
    failures: list[str] = []
    tables = (
        tf_stateless,
        tf_stateful,
        tf_xla,
        tf_media,
        tf_text,
        tf_records,
        tf_fused,
        tf_eight_bit,
    )
    for family in [family for table in tables for family in table.FAMILIES]:
        if sys.argv[1:] and family.__name__ not in sys.argv:
            continue
        cases, before = [], len(failures)
        counts: Counter[str] = Counter()
        for name, program in family():
            counts[name] += 1
            title = f"{name}/{counts[name]}"
            try:
                cases.append(graphs.record(title, program))
            except Exception as error:  # One run reports every case that TensorFlow refuses.
                failures.append(f"{title}: {getattr(error, 'message', error)}")
        if len(failures) == before:
            text.write(f"tf/{family.__name__}", cases)
    sys.exit("\n".join(failures) or None)


if __name__ == "__main__":
    main()
