// Random edits are made twice: to the tables, and by plain code to the values that the file was written from.

#include "db/derived/derived.h"
#include "tests/db/sources/spellings.h"
#include "tests/support/property.h"

#include <QString>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <random>
#include <utility>

namespace hs::test {
namespace {

class RandomGame {
public:
    RandomGame(const Spelling& spelling, Seed seed)
        : random_(static_cast<std::uint32_t>(seed)), values_(newValues()), game_(filesOf(spelling)) {}

    const Values& values() const { return values_; }
    SourceGame& game() { return game_; }

    /// Gives what takes it back, in terms of the table.
    std::function<void(SourceGame&)> editValue() {
        const std::size_t wave = below(waves().size());
        const std::string column = std::array{"count", "rate", "label", "stats.hp"}.at(below(4));
        const Values value = column == "label" ? newText() : column == "rate" ? newFraction() : Values(below(1000));
        const std::string old =
            game_.table(wavesTable).rows()[wave].cells[game_.table(wavesTable).columnNamed(column).value()];
        (column == "stats.hp" ? waves()[wave]["stats"]["hp"] : waves()[wave][column]) = value;
        game_.set(wavesTable, wave, column, cellOf(value));
        return [=](SourceGame& game) { game.set(wavesTable, wave, column, old); };
    }

    void editAnything() {
        const std::size_t wave = below(waves().size());
        const std::size_t choice = below(8);
        if (choice == 0) {
            editValue();
        } else if (choice == 1) {
            waves()[wave].erase("rate");
            game_.set(wavesTable, wave, "rate", "");
        } else if (choice < 4) {
            editList(waves(), wavesTable, 0, "game", newWave(0, 0));
        } else {
            const char* list = choice < 6 ? "spawns" : "costs";
            std::size_t first = 0;
            for (std::size_t w = 0; w < wave; ++w) {
                first += waves()[w][list].size();
            }
            editList(waves()[wave][list], std::string(wavesTable) + "." + list, first,
                     game_.table(wavesTable).rowAddresses()[wave], choice < 6 ? newSpawn() : newCost());
        }
    }

private:
    static constexpr const char* wavesTable = "game.waves";

    std::size_t below(std::size_t count) { return random_() % count; }
    Values& waves() { return values_["waves"]; }
    static std::string cellOf(const Values& value) {
        return value.is_string() ? value.get<std::string>() : value.dump();
    }
    Values newFraction() { return static_cast<double>(below(100)) + 0.25; }
    /// Below 16, so that a list of one is no decimal number in Unity's spelling.
    Values newCost() { return below(16); }
    Values newSpawn() { return {{"n", below(50)}, {"who", newText()}}; }

    Values newText() {
        return std::next(unityTexts().begin(), static_cast<std::ptrdiff_t>(below(unityTexts().size())))->first;
    }

    Values newWave(std::size_t spawns, std::size_t costs) {
        Values wave{{"count", below(100)},       {"rate", newFraction()},
                    {"label", newText()},        {"stats", {{"hp", below(100)}, {"armor", 1}}},
                    {"spawns", Values::array()}, {"costs", Values::array()}};
        while (wave["spawns"].size() < spawns) {
            wave["spawns"].push_back(newSpawn());
        }
        while (wave["costs"].size() < costs) {
            wave["costs"].push_back(newCost());
        }
        return wave;
    }

    Values newValues() {
        Values values{{"length", 60}, {"waves", {newWave(1 + below(2), 1 + below(3))}}};
        for (std::size_t more = below(3); more > 0; --more) {
            values["waves"].push_back(newWave(below(3), below(3)));
        }
        return values;
    }

    GameFiles filesOf(const Spelling& spelling) {
        QString text = QString::fromStdString(spelling.write(values_, static_cast<int>(below(3))));
        text.chop(text.endsWith('\n') && below(2) == 0 ? 1 : 0);
        return {
            {spelling.path, (below(2) == 0 ? text.replace("\n", "\r\n").replace("two\r", "two") : text).toStdString()},
            {"game.cs.meta", unityMeta('a')}};
    }

    /// `first` is the table's row for the list's first item.
    void editList(Values& list, const std::string& table, std::size_t first, const std::string& parent,
                  const Values& fresh) {
        const std::size_t choice = list.empty() ? 0 : below(4);
        const std::size_t from = list.empty() ? 0 : below(list.size());
        const std::size_t to = below(list.size() + 1);
        const auto at = [&](std::size_t index) { return list.begin() + static_cast<std::ptrdiff_t>(index); };
        if (choice == 0) {
            db::NamedCells cells{{"parent", parent}};
            const Values flat = fresh.flatten();
            for (const auto& [path, value] : flat.items()) {
                if (!value.is_null()) {
                    cells.emplace_back(
                        path.empty() ? "value" : QString::fromStdString(path).mid(1).replace('/', '.').toStdString(),
                        cellOf(value));
                }
            }
            list.insert(at(to), fresh);
            game_.insert(table, first + to, cells);
        } else if (choice == 1) {
            list.insert(at(from + 1), Values(list[from]));
            game_.copy(table, first + from);
        } else if (choice == 2 && (table != wavesTable || list.size() > 1)) {
            list.erase(from);
            game_.remove(table, first + from);
        } else if (to != from && to != from + 1) {
            list.insert(at(to), Values(list[from]));
            list.erase(to < from ? from + 1 : from);
            game_.move(table, first + from, first + to);
        }
    }

    std::mt19937 random_;
    Values values_;
    SourceGame game_;
};

class SourceEditProperty : public testing::TestWithParam<std::size_t> {
protected:
    const Spelling& spelling = spellings().at(GetParam());
};

TEST_P(SourceEditProperty, TheFileParsesToTheOldValuesWithJustTheChanges) {
    for (const Seed seed : seedsToTry(60)) {
        RandomGame random(spelling, seed);
        SourceGame& game = random.game();
        const db::ProjectState first = game.state;
        for (int edit = 0; edit < 8; ++edit) {
            random.editAnything();
        }
        const std::string text = game.written().at(spelling.path);
        SCOPED_TRACE(std::to_string(static_cast<std::uint32_t>(seed)) + "\n" + game.files[spelling.path] +
                     "\nbecame\n" + text);
        ASSERT_EQ(game.refusals(), std::vector<std::string>());
        ASSERT_EQ(spelling.read(text), nlohmann::json::parse(random.values().dump()));
        game.apply(db::changesBetween(game.state, first));
        ASSERT_EQ(game.written(), game.files);
    }
}

// Here the tables are read anew from the edited file, so only the spelling of values can bring the first bytes back.
TEST_P(SourceEditProperty, SettingValuesBackGivesTheFirstBytes) {
    for (const Seed seed : seedsToTry(30)) {
        RandomGame random(spelling, seed);
        const GameFiles before = random.game().files;
        std::vector<std::function<void(SourceGame&)>> undoSteps(4);
        std::generate(undoSteps.rbegin(), undoSteps.rend(), [&] { return random.editValue(); });
        SourceGame edited(random.game().written());
        for (const auto& undo : undoSteps) {
            undo(edited);
        }
        ASSERT_EQ(edited.written(), before) << static_cast<std::uint32_t>(seed);
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, SourceEditProperty, testing::Range<std::size_t>(0, 4),
                         [](const auto& format) { return spellings().at(format.param).name; });

} // namespace
} // namespace hs::test
