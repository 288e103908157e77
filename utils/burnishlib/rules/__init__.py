"""The list of rules, as the build extracts it from td/."""
