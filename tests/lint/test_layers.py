"""The layering check finds each kind of fault, and passes what is in order."""

import unittest

from layers import findings_in


def including(*headers):
    return "".join(f'#include "{header}"\n' for header in headers)


class LayersTest(unittest.TestCase):
    def test_downward_includes_pass(self):
        sources = {
            "app/cli/a.cpp": including("app/lab/b.h", "core/base/c.h"),
            "core/game/run/d.cpp": including("core/game/state/e.h") + "void Run::step() {\n    Other::call();\n}\n",
            "core/game/state/e.cpp": "void Other::call() {}\n",
        }
        self.assertEqual(findings_in(sources), [])

    def test_an_upward_or_forbidden_include_is_found(self):
        includes = {"core/model/a.h": "core/game/b.h", "preview/a.h": "db/b.h", "db/a.h": "core/game/b.h"}
        for path, header in includes.items():
            with self.subTest(path):
                self.assertRegex("".join(findings_in({path: including(header)})), f"{path} includes {header}")

    def test_a_circle_within_a_layer_is_found(self):
        includes = {"db/a/x.h": "db/b/y.h", "db/b/y.h": "db/c/z.h", "db/c/w.h": "db/a/x.h"}
        sources = {path: including(header) for path, header in includes.items()}
        self.assertRegex("".join(findings_in(sources)), "include each other.*db/c/w.h includes db/a/x.h")

    def test_a_class_in_two_sources_is_found(self):
        sources = {"preview/a.cpp": "Menu::Menu() {}\n", "preview/b.cpp": "std::vector<int> Menu::items() const {}\n"}
        self.assertRegex("".join(findings_in(sources)), "Menu is defined in preview/a.cpp, preview/b.cpp")

    def test_a_folder_outside_the_layers_is_found(self):
        self.assertRegex("".join(findings_in({"app/misc/a.h": ""})), "in no layer")

    def test_a_header_that_reaches_half_of_the_sources_is_found(self):
        sources = {"app/lab/a.h": including("core/model/rows/monster_row.h"), "app/lab/a.cpp": including("app/lab/a.h")}
        self.assertRegex("".join(findings_in({**sources, "db/b.cpp": ""})), "monster_row.h reaches 1 of 2 sources")
        self.assertEqual(findings_in({**sources, "db/b.cpp": "", "db/c.cpp": ""}), [])
