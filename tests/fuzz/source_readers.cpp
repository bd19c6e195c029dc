#include "tests/fuzz/source_readers.h"

#include "core/schema/formula/syntax.h"
#include "db/base/files.h"
#include "tests/support/source_game.h"

#include <algorithm>
#include <stdexcept>

namespace hs::test {
namespace {

const std::string fuzzedFields = "  hp: 1\n  text: \"\\uAC00\"\n  at: {x: 1, y: 2}\n  costs: 0100000002000000\n  none: "
                                 "[]\n  waves:\n  - n: 'a\n      b'\n    items:\n    - {fileID: 10}\n  - n: 2\n";

GameFiles neighbourFiles() {
    return {{"Foe.cs.meta", unityMeta('a')},
            {"Input.prefab.meta", unityMeta('b')},
            {"Base.prefab.meta", unityMeta('c')},
            {"Base.prefab", unityFile(unityObject(10, "Base") + unityBehaviour(12, 10, 'a', "", fuzzedFields))},
            {"base.tscn",
             "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://foe.gd\" id=\"1\"]\n[node name=\"a\"]\n"
             "script = ExtResource(\"1\")\nhp = [1]\n[node name=\"b\" parent=\".\"]\nscript = ExtResource(\"1\")\nat = "
             "Vector2(1, 2)\n"}};
}

void editEveryWay(SourceGame& game, const std::string& name, std::size_t way) {
    const std::size_t rows = game.table(name).rowCount();
    const std::vector<std::string> columns = game.table(name).columnNames();
    const std::string& column = columns[way / 7 % columns.size()];
    if (rows == 0 || way % 7 == 0) {
        game.insert(name, rows, {{column, "5"}});
    } else if (way % 7 == 1) {
        game.copy(name, way / 7 % rows);
    } else if (way % 7 == 2) {
        game.remove(name, way / 7 % rows);
    } else if (way % 7 == 3 && rows > 1) {
        game.move(name, rows - 1, 0);
    } else if (column != db::parentColumn) {
        game.set(name, way / 11 % rows, column, way % 7 == 4 ? "" : way % 7 == 5 ? "7" : "Base");
    }
}

} // namespace

void readAndEditSource(const std::string& path, const std::string& bytes) {
    GameFiles files = neighbourFiles();
    files[path] = bytes;
    SourceGame game(files);
    if (!game.state.sources.contains(path)) {
        throw db::Error(path, "It gives no table.");
    }
    if (game.written() != files) {
        throw std::logic_error("What came in did not go out byte for byte.");
    }
    std::vector<std::string> names = game.tableNames();
    names.resize(std::min<std::size_t>(names.size(), 30));
    for (const std::string& name : names) {
        const db::Table& table = game.table(name);
        for (std::size_t c = 0; table.rowCount() > 0 && c < std::min<std::size_t>(table.columns().size(), 10); ++c) {
            game.referent(name, 0, table.columns()[c].name);
            db::placeOf(game.state, table, table.rowId(0), table.columns()[c].name);
            db::pictureOf(game.state, {&table, 0}, c);
        }
    }
    std::size_t way = bytes.size();
    for (const std::string& name : names) {
        editEveryWay(game, name, way = way * 31 % 1009 + 1);
    }
    for (const std::string& refusal : game.refusals()) {
        if (refusal.find("would break") != std::string::npos || refusal.find("written together") != std::string::npos) {
            throw std::logic_error(refusal);
        }
    }
    if (countErrors(SourceGame(game.written()).problems) > countErrors(game.problems)) {
        throw std::logic_error("The edits broke the files.");
    }
}

void readFormula(const std::string& text) {
    formula::Node parsed;
    try {
        parsed = formula::parse(text);
    } catch (const formula::Error& error) {
        throw db::Error(text, error.what());
    }
    if (formula::parse(formula::toText(parsed)) != parsed) {
        throw std::logic_error("The formula's text parses to another.");
    }
}

std::vector<std::string> unitySeeds() {
    return {unityFile(unityObject(10, "Input") +
                      unityBehaviour(12, 10, 'a', "", fuzzedFields + "  next: " + unityLink(10, 'c') + "\n")),
            unityFile(unityInstance(64, 'c',
                                    unityOverride(12, 'c', "waves.Array.size", "3") +
                                        unityOverride(12, 'c', "waves.Array.data[2].n", "4") +
                                        unityOverride(12, 'c', "next", "", unityLink(10, 'c')) +
                                        unityOverride(10, 'c', "m_Name", "Input")))};
}

std::vector<std::string> godotSeeds() {
    return {R"x([gd_scene load_steps=4 format=3 uid="uid://a"]
[ext_resource type="Script" path="res://foe.gd" id="1"]
[ext_resource type="PackedScene" path="res://base.tscn" id="2"]
[ext_resource type="Texture2D" path="res://a.png" id="3"]
[sub_resource type="Resource" id="R"]
script = ExtResource("1")
foe = ExtResource("2")
drops = {"a": {"n": 1.0}, 2: {"n": &"\u00e9"}}
[node name="Input" instance=ExtResource("2")]
hp = Array[int]([2, 3])
all = [SubResource("R"), null, NodePath("b"), PackedFloat32Array(1, 2), Color(1, 1, 1, 1)] ; end
[node name="s" type="Sprite2D" parent="."]
texture = ExtResource("3")
hframes = 2
)x"};
}

std::vector<std::string> jsonSeeds() {
    return {
        R"([{"id": "a", "at": {"x": 1.5}, "items": [[1], [2, 3]]}, /* b */ {"id": "\uac00", "on": true, "at": null},])",
        "{\n  \"easy\": [{\"n\": 1}, {\"n\": 2}], // one\n  \"hard\": [{\"n\": 3}]\n}",
        R"({"v": 1, "foes": {"a": {"hp": 1}, "b": {"hp": 2}}})"};
}

std::vector<std::string> tomlSeeds() {
    return {"a.b = 1\nday = 2024-01-01\nxs = [1, 2.0, {c.d = 'e'}]\n[foes.a]\nhp = 1 # one\n[foes.a.drop]\nn = "
            "\"\"\"x\ny\"\"\"\n[foes.\"b\"]\nhp = 0x2\n"
            "[[w]]\nt = 1\n[[w.s]]\nn = true\n[[w]]\nt = 2\n",
            "[[easy]]\nn = 1\n[[easy]]\nn = 2\n\n[[hard]]\nn = 3\n"};
}

std::vector<std::string> formulaSeeds() {
    return {"prev.Hp * 1.1 + -2 ^ [누적 Exp] / (1 - 1e3)",
            R"(if(t < 240 && a <> 1 || b >= 2, "a""b" & item, curve(t, 0, 1, 60, 3)))",
            "xlookup([monster{item}_Id], [A.b].Key, T.Hp)"};
}

} // namespace hs::test
