"""The checks fail when they should, and skip only what is unchanged."""

import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import includes
import tidy
from compilation import Unit


class Project(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.enterContext(mock.patch.dict(os.environ, XDG_CACHE_HOME=str(self.root / "cache")))
        self.flags = ("-std=c++20", f"-I{self.root}")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path


class Includes(Project):
    def check(self):
        return includes.check(self.root, sorted(self.root.glob("*.[hc]*")), self.flags, jobs=2)

    def test_a_standard_name_needs_its_header_although_this_library_lets_it_pass(self):
        self.write("a.cpp", '#include <string>\n// std::sort\nint f(int a) { return std::move(a); }\n')
        self.assertEqual(self.check()[1], [f"{self.root}/a.cpp:3: error: std::move needs #include <utility>."])

    def test_a_header_of_the_project_may_bring_a_standard_one(self):
        self.write("a.h", "#include <utility>\n")
        self.write("b.cpp", '#include "a.h"\nint f(int a) { return std::exchange(a, 1); }\n')
        self.assertEqual(self.check(), (2, []))

    def test_an_unknown_standard_name_is_reported(self):
        self.write("a.cpp", "#include <cstdlib>\nvoid f() { std::quick_exit(0); }\n")
        self.assertIn("std::quick_exit is not in standard_names.txt", self.check()[1][0])

    def test_what_the_others_in_a_group_include_hides_nothing(self):
        self.write("common.h", "#pragma once\nstruct Common {};\n")
        self.write("wanted.h", "#pragma once\nstruct Wanted {};\n")
        for name in "abcdef":
            self.write(f"{name}.cpp", '#include "common.h"\n#include "wanted.h"\nWanted w;\n')
        self.write("forgetful.cpp", '#include "common.h"\nWanted w;\n')
        with mock.patch.object(includes, "WORTH_PRECOMPILING", 1):
            findings = self.check()[1]
        self.assertEqual(len(findings), 1)
        self.assertIn("forgetful.cpp does not compile alone", findings[0])

    def test_a_file_is_compiled_again_when_its_header_changes_and_until_it_passes(self):
        self.write("a.h", "struct A {};\n")
        self.write("b.cpp", '#include "a.h"\nA a;\n')
        self.write("c.cpp", "int c;\n")
        self.assertEqual(self.check(), (3, []))
        self.assertEqual(self.check(), (0, []))
        self.write("a.h", "struct Other {};\n")
        for due in (2, 1):
            checked, findings = self.check()
            self.assertEqual((checked, len(findings)), (due, 1))


class Tidy(Project):
    def test_a_batch_is_checked_again_when_a_header_changes_and_until_it_passes(self):
        self.write("app/a.h", "int wellNamed();\n")
        source = self.write("app/a.cpp", '#include "app/a.h"\n')
        batch = Unit(self.write("batch.cxx", f'#include "{source}"\n'), self.flags, self.write("prefix.h", "\n"))
        self.assertEqual(tidy.check([batch], jobs=1), (1, []))
        self.assertEqual(tidy.check([batch], jobs=1), (0, []))
        self.write("app/a.h", "int Badly_Named();\n")
        for _ in range(2):
            checked, findings = tidy.check([batch], jobs=1)
            self.assertEqual(checked, 1)
            self.assertIn("invalid case style for function 'Badly_Named'", findings[0])

    def test_a_folder_takes_one_other_batch_along_for_a_header_that_its_own_do_not_read(self):
        self.write("math/alone.h", "int alone();\n")
        texts = {"math/a": "", "app/b": "", "app/c": '#include "math/alone.h"\n', "app/d": '#include "math/alone.h"\n'}
        units = [Unit(self.write(f"{name}.cpp", text), self.flags) for name, text in texts.items()]
        self.assertEqual(tidy.covering(self.root / "math", units, jobs=1), [units[0], units[2]])
