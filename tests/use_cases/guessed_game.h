#pragma once

// Small games in other people's shapes, imported as a designer would import them.

#include "app/analysis/analyzer.h"
#include "app/exchange/import/importer.h"
#include "app/proposal/proposal.h"
#include "core/balance/forecast.h"
#include "db/base/files.h"
#include "db/derived/derived.h"
#include "tests/support/games.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace hs::test {

/// Text by path.
using GameFiles = std::map<std::string, std::string>;

class GuessedGame {
public:
    explicit GuessedGame(const GameFiles& files) { import("game", files); }

    void import(const std::string& folder, const GameFiles& files) {
        for (const auto& [path, text] : files) {
            scratch_.write(QString::fromStdString(joined({folder, path}, "/")), text);
        }
        const app::ImportPlan plan =
            app::planImport(state, scratch_.project(), {scratch_.path(QString::fromStdString(folder))});
        EXPECT_TRUE(plan.isClean()) << testing::PrintToString(summaries(plan.problems));
        db::applyChanges(state, plan.changes);
    }

    void answer(const std::string& question, const std::string& answer) {
        EXPECT_THAT(transformed(proposal().questions, &app::Question::id), testing::Contains(question));
        app::Answers answers = app::answersOf(state);
        answers[question] = answer;
        db::applyChanges(state, app::takeProposal(state, answers));
    }

    app::Proposal proposal() const { return app::propose(state, app::answersOf(state)); }
    double count(int stage = 1) const { return forecast(stage).totalCount; }
    double hp(int stage = 1) const { return forecast(stage).totalHp; }

    /// The test fails if the project has an error.
    Forecast forecast(int stage = 1) const {
        const GameDataPtr data = gameOf(state);
        const bool isPlayable = data->isPlayable(StageId{stage});
        EXPECT_TRUE(isPlayable) << "stage " << stage;
        return isPlayable ? forecastStage(*data, StageId{stage}) : Forecast();
    }

    /// Of the first view that fills the table.
    std::string formula(const std::string& table, const std::string& column) const {
        for (const db::View& view : db::viewsOf(state)) {
            for (const db::Binding& binding : view.columns) {
                if (view.table == table && binding.column == column) {
                    return binding.formula;
                }
            }
        }
        return {};
    }

    db::ProjectState state;

private:
    Scratch scratch_;
};

/// Writes a Unity project, with a guid for each name.
class UnityGame {
public:
    UnityGame() { files["ProjectSettings/ProjectVersion.txt"] = "m_EditorVersion: 2022.3.1f1\n"; }

    /// `fields` are indented by two spaces. In them, `@Bat.prefab` is a reference to that file.
    void add(const std::string& file, const std::string& script, std::string fields) {
        for (std::size_t at = 0; (at = fields.find('@')) != std::string::npos;) {
            const std::string target = fields.substr(at + 1, fields.find('\n', at) - at - 1);
            fields.replace(at, target.size() + 1,
                           std::string("{fileID: ") + (target.ends_with(".asset") ? "11400000" : "100") +
                               ", guid: " + guidOf(target) + ", type: 2}");
        }
        const bool isAsset = file.ends_with(".asset");
        const std::string name = file.substr(0, file.find('.'));
        std::string& text = files["Assets/" + file];
        if (text.empty()) {
            text =
                "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" +
                (isAsset ? ""
                         : "--- !u!1 &100\nGameObject:\n  m_Name: " + name +
                               "\n--- !u!4 &101\nTransform:\n  m_GameObject: {fileID: 100}\n  m_Father: {fileID: 0}\n");
        }
        guidOf(file);
        text += "--- !u!114 &" + (isAsset ? "11400000" : std::to_string(200 + text.size())) +
                "\nMonoBehaviour:\n  m_GameObject: {fileID: " + (isAsset ? "0" : "100") +
                "}\n  m_Script: {fileID: 11500000, guid: " + guidOf(script + ".cs") +
                ", type: 3}\n  m_Name: " + (isAsset ? name : "") + "\n" + fields;
    }

    GameFiles files;

private:
    std::string guidOf(const std::string& file) {
        const std::string guid = db::hashOf(file).substr(0, 32);
        files["Assets/" + file + ".meta"] = "fileFormatVersion: 2\nguid: " + guid + "\n";
        return guid;
    }
};

} // namespace hs::test
