// A large Unity project: its import by the real program, and libyaml alone on the same files.

#include "db/base/files.h"
#include "tests/bench/program_time.h"
#include "tests/support/source_game.h"

#include <QDirIterator>
#include <benchmark/benchmark.h>
#include <yaml.h>

#include <string>

namespace hs::test {
namespace {

constexpr int scriptCount = 499;
constexpr int assetCount = 3'500;
constexpr int prefabCount = 2'000;
constexpr int textureCount = 8'500;
constexpr std::size_t sceneBytes = 20'000'000;

std::string guidNumbered(int number) {
    return db::hashOf(std::to_string(number)).substr(0, 32);
}

/// As many lines as an engine's component or an importer has.
std::string engineFields(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += "  m_Setting" + std::to_string(i) +
                (i % 4 == 0   ? ": {x: 0, y: 0.5, z: 1}\n"
                 : i % 4 == 1 ? ": {fileID: 0}\n"
                              : ": 1\n");
    }
    return text;
}

/// With a list, and a reference to a texture. Guids are numbered: scripts first, then textures.
std::string scriptedDocument(int id, int gameObject, int number) {
    const std::string fields =
        "  hp: " + std::to_string(number) +
        "\n  speed: 2.5\n  title: \"\\uBC15\\uC950\"\n  range: {x: 1, y: 2}\n  icon: {fileID: 21300000, guid: " +
        guidNumbered(scriptCount + number % textureCount) +
        ", type: 3}\n  drops:\n  - item: 1\n    chance: 0.5\n  - item: 2\n    chance: 0.25\n";
    // Most scripts have no instance with data, and a few have very many.
    return replaced(unityBehaviour(id, gameObject, 'a', "", fields), unityGuid('a'), guidNumbered(number % 100));
}

/// A GameObject with a Transform, a renderer and one of the game's scripts.
std::string sceneObject(int number) {
    const int id = 10 * (number + 1);
    return unityObject(id, "Thing " + std::to_string(number)) + engineFields(12) + "--- !u!212 &" +
           std::to_string(id + 2) + "\nSpriteRenderer:\n  m_GameObject: {fileID: " + std::to_string(id) + "}\n" +
           engineFields(45) + scriptedDocument(id + 3, id, number);
}

/// 20,000 files in the folder `game`, a 20 MB scene among them.
const CliScratch& largeUnityProject() {
    static const CliScratch scratch;
    if (QFile::exists(scratch.path("game"))) {
        return scratch;
    }
    int guids = 0;
    const auto add = [&](const std::string& folder, int number, const std::string& suffix, const std::string& bytes,
                         int settings) {
        const QString path = QString::fromStdString("game/Assets/" + folder + "/" + std::to_string(number / 100) + "/" +
                                                    folder + std::to_string(number) + suffix);
        scratch.write(path + ".meta", "fileFormatVersion: 2\nguid: " + guidNumbered(guids++) + "\nImporter:\n" +
                                          engineFields(settings));
        if (!bytes.empty()) {
            scratch.write(path, bytes);
        }
    };
    for (int i = 0; i < scriptCount; ++i) {
        add("Script", i, ".cs", "", 8);
    }
    for (int i = 0; i < textureCount; ++i) {
        add("Texture", i, ".png", "", 100);
    }
    for (int i = 0; i < assetCount; ++i) {
        add("Data", i, ".asset", unityFile(scriptedDocument(11400000, 0, i)), 5);
    }
    for (int i = 0; i < prefabCount; ++i) {
        add("Prefab", i, ".prefab", unityFile(sceneObject(i)), 4);
    }
    std::string scene = unityFile("");
    for (int i = 0; scene.size() < sceneBytes; ++i) {
        scene += sceneObject(i);
    }
    scratch.write("game/Assets/Main.unity", scene);
    return scratch;
}

void importUnity(benchmark::State& state) {
    const CliScratch& scratch = largeUnityProject();
    timeProgram(state, scratch, {HORDESMITH_BIN_DIR "/hordesmith-cli", "import", scratch.project(), "game"});
}

/// False for text that is not YAML.
bool parseWithLibyaml(const std::string& text) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    yaml_event_t event{};
    bool isValid = true;
    while (isValid && event.type != YAML_STREAM_END_EVENT) {
        yaml_event_delete(&event);
        isValid = yaml_parser_parse(&parser, &event) != 0;
    }
    yaml_parser_delete(&parser);
    return isValid;
}

/// Only events are made, and no tree.
void libyamlAlone(benchmark::State& state) {
    const CliScratch& scratch = largeUnityProject();
    while (state.KeepRunning()) {
        for (QDirIterator files(scratch.path("game"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            std::string text = db::readFile(files.next());
            // Unity declares its tag once for all documents, which YAML does not allow. `!u_114` needs no declaration.
            for (std::size_t at = 0; (at = text.find("--- !u!", at)) != std::string::npos;) {
                text[at += 6] = '_';
            }
            if (!parseWithLibyaml(text)) {
                state.SkipWithError("libyaml refused a file.");
                return;
            }
        }
    }
}

BENCHMARK(libyamlAlone)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(importUnity)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hs::test
