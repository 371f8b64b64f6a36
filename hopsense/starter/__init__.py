"""The quickstart's trainings, and the model-written data that it runs on."""

from pathlib import Path

STARTER = Path(__file__).parent
