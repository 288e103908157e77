"""utils/check_layers.py finds each way in which a tree can leave its layers."""

import pytest

import check_layers

TREE = {
    "lib/Hardware/Banks.h": "",
    "lib/Core/Hiding.h": '#include "Hardware/Banks.h"',
    "lib/Repairs/IR/Alias.h": '#include "Core/Hiding.h"',
    "lib/Repairs/IR/AliasCasts.cpp": '#include "Repairs/IR/Alias.h"\n#include "llvm/IR/Use.h"',
    "lib/Plugin/Families.h": '#include "Repairs/IR/Alias.h"',
    "td/Burnish.td": 'include "Repairs/IR/Alias.td"',
    "td/Core/Hiding.td": "",
    "td/Repairs/IR/Alias.td": "",
    "test/MIR/Core/hiding.mir": "",
    "test/MIR/Repairs/IR/alias-casts.ll": "",
}


@pytest.fixture
def problems(tmp_path):
    def check(more):
        for name, text in (TREE | more).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return list(check_layers.problems(tmp_path))

    return check


def test_a_tree_in_layers(problems):
    assert problems({}) == []


@pytest.mark.parametrize(
    "more, problem",
    [
        ({"lib/Hardware/Up.h": '#include "Core/Hiding.h"'}, "may not include Core/Hiding.h"),
        ({"lib/Core/Up.h": '#include "Repairs/IR/Alias.h"'}, "may not include Repairs/IR/Alias.h"),
        ({"lib/Repairs/IR/Peer.h": '#include "Repairs/IR/Alias.h"'}, "Peer.h may not include"),
        ({"lib/Repairs/IR/Alias.h": '#include "Plugin/Families.h"'}, "may not include Plugin"),
        ({"td/Repairs/IR/Peer.td": 'include "Repairs/IR/Alias.td"'}, "Peer.td may not include"),
        ({f"lib/Core/{n}.h": "" for n in range(40)}, "lib/Core holds more than 40 files"),
        ({"td/Legalizer/Odd.td": ""}, "do not mirror each other"),
        ({"test/MIR/Core/alias.mir": ""}, "is not named after a file of td/Core"),
        ({"td/Core/Alias.td": ""}, "more than one Alias.td"),
    ],
)
def test_a_fault(problems, more, problem):
    (found,) = problems(more)
    assert problem in found
