"""A model of how long a listing takes. docs/timing.md says what it leaves out."""
