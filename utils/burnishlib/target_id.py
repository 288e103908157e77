"""A GPU's name, with the settings that may follow it, as in gfx942:sramecc+:xnack-."""

import argparse
import re

from .arguments import comma_list


def _normalized(text: str) -> str:
    # rocminfo puts the triple in front.
    name, *settings = text.removeprefix("amdgcn-amd-amdhsa--").split(":")
    is_valid = all(re.fullmatch(r"(sramecc|xnack)[+-]", setting) for setting in settings)
    if not is_valid or len({setting[:-1] for setting in settings}) < len(settings):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a target id: sramecc and xnack may each follow the GPU once, "
            "as in gfx942:sramecc+:xnack-"
        )
    return ":".join([name, *sorted(settings)])


def id_list(text: str) -> list[str]:
    """The type of a --cpu option."""
    return list(dict.fromkeys(map(_normalized, comma_list(text))))


def processor(cpu: str) -> str:
    return cpu.partition(":")[0]


def features(cpu: str) -> list[str]:
    """The settings as -mattr spells them."""
    return [setting[-1] + setting[:-1] for setting in cpu.split(":")[1:]]


def llc_flags(cpu: str) -> list[str]:
    return [f"-mcpu={processor(cpu)}", *(f"-mattr={feature}" for feature in features(cpu))]
