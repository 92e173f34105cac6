"""The fleet that the samples in released/ were recorded on, and are tested on."""

from pathlib import Path
from typing import NamedTuple

from fleet import MASTER_AHEAD, FleetTest

SAMPLES = Path(__file__).resolve().parent / "released"
STATE = "/var/lib/saltlift"
NETWORK = "@NETWORK@"


class Hosts(NamedTuple):
    running: str  # Its job was running when Saltlift was killed.
    waiting: str  # In the same run, and not yet begun.
    planned: str  # In the plan file.


HOSTS = {"c447445": Hosts("minion1", "minion2", "minion3"), "ad2876a": Hosts("minion4", "minion5", "minion6")}


class ReleasedTest(FleetTest):
    up = ("--minions", str(3 * len(HOSTS)), *MASTER_AHEAD)

    def network(self) -> str:
        """The fleet's, such as 127.77.1. A sample's store has NETWORK in its place."""
        return (self.access / "known_hosts").read_text().removeprefix("[").partition("]")[0].rpartition(".")[0]
