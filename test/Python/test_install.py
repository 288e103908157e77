"""The installed tree and the Debian package. .ci/try-packages.sh also installs and fetches them."""

import shutil
from pathlib import Path

import pytest

from burnishlib import layout, process
from burnishlib.toolchain import LLVM_MAJOR

BUILD = layout.build_dir()
CONSUMER = Path(__file__).parent / "data" / "consumer"
CLANG, LLC = f"clang-{LLVM_MAJOR}", f"llc-{LLVM_MAJOR}"


def run(*command):
    done = process.run(command, timeout=120)
    assert done.ok, done.text + done.stderr
    return done.text


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place, and then moved."""
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "my préfix")


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.delenv("BURNISH_BUILD_DIR", raising=False)
    monkeypatch.chdir(tmp_path)


def test_the_command_finds_its_files(prefix):
    burnish = Path("burnish").absolute()
    burnish.symlink_to(prefix / "bin" / "burnish")
    kernel = shutil.copy(CONSUMER / "kernel.cl", ".")
    assert f"Burnish {layout.version()}\nLLVM {LLVM_MAJOR}." in run(burnish, "--version")
    assert str(prefix / "lib" / "libBurnish.so") in run(burnish, "flags", "llc")
    assert "masked_shift_to_ubfx" in run(burnish, "rules")
    run(burnish, "compare", "--cpu", "gfx1100", kernel, "--html", "page.html")
    assert "masked_shift_to_ubfx" in Path("page.html").read_text()
    run(burnish, "verify", "--cpu", "gfx1100", kernel)


def test_find_package_gives_targets_that_load_the_plugin(prefix):
    settings = [f"-DCMAKE_C_COMPILER={CLANG}", f"-DCMAKE_PREFIX_PATH={prefix}"]
    run("cmake", "-S", CONSUMER, "-B", ".", "-GNinja", *settings)
    run("cmake", "--build", ".")
    assert "0 tests failed out of 4" in run("ctest", "--output-on-failure")


def test_run_and_the_c_example_work_from_the_prefix(prefix):
    gpu = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-nogpulib", "-O2"]
    run(CLANG, *gpu, CONSUMER / "kernel.cl", "-c", "-emit-llvm")
    assert "v_bfe_u32" in run(prefix / "bin/burnish", "run", "--", LLC, "kernel.bc", "-o", "-")

    example = prefix / "share/doc/burnish/examples/host"
    run("cmake", "-S", example, "-B", ".", "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", ".")
    assert "v_bfe_u32" in run("./compile", "kernel.bc", "gfx1100")
    refused = process.run(["./compile", "kernel.bc", "gfx1100", "-burnish-only-rule=x"])
    assert "compile: error: -burnish-only-rule: there is no rule 'x'" in refused.stderr


def test_cmake_warns_of_a_target_that_gets_no_flags(prefix):
    Path("below").mkdir()
    for name in "a.c", "b.cpp", "below/c.cpp":
        Path(name).touch()
    Path("below/CMakeLists.txt").write_text(
        """add_library(indirect c.cpp)
        target_link_libraries(indirect PRIVATE gpu)"""
    )
    Path("CMakeLists.txt").write_text(
        """cmake_minimum_required(VERSION 3.16)
        project(User C)
        find_package(Burnish REQUIRED)
        find_package(Burnish REQUIRED)
        enable_language(CXX)
        add_library(gpu INTERFACE)
        target_link_libraries(gpu INTERFACE Burnish::clang)
        add_library(mixed b.cpp a.c)
        target_link_libraries(mixed PUBLIC Burnish::hip)
        add_library(direct b.cpp)
        target_link_libraries(direct PRIVATE Burnish::hip)
        add_executable(host b.cpp)
        target_link_libraries(host PRIVATE mixed)
        add_subdirectory(below)"""
    )
    compilers = [f"-DCMAKE_C_COMPILER={CLANG}", "-DCMAKE_CXX_COMPILER=g++"]
    done = process.run(["cmake", "-B", "b", "-GNinja", *compilers, f"-DCMAKE_PREFIX_PATH={prefix}"])
    assert done.ok and done.stderr.count("CMake Warning") == 2, done.stderr
    text = " ".join(done.stderr.split())
    assert "Burnish::hip adds no flags to direct, which is compiled by GNU" in text
    assert "Burnish::clang adds no flags to indirect" in text


def test_the_package_names_what_it_needs():
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", Path.cwd())
    name, root = (
        ("burnish", "usr") if LLVM_MAJOR == 22 else ("burnish-llvm23", "usr/lib/burnish-23")
    )
    (package,) = Path().glob(f"{name}_{layout.version()}_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    names = {entry.split()[0] for entry in depends.split(",")}
    assert names >= {
        f"libllvm{LLVM_MAJOR}",
        f"llvm-{LLVM_MAJOR}",
        CLANG,
        "python3-jinja2",
        "python3-z3",
    }
    assert not any(name.endswith("-dev") or "pytest" in name for name in names)
    contents = run("dpkg-deb", "--contents", package)
    hosts = ["include/burnish.h", "lib/libBurnishHost.so.0", "lib/burnish/preload.so"]
    for path in ("bin/burnish", "lib/libBurnish.so", "share/doc/burnish/copyright", *hosts):
        assert f"./{root}/{path}\n" in contents
    assert "__pycache__" not in contents
