#pragma once

#include "core/model/fwd.h"
#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <QStringList>

#include <tuple>

namespace hs::app {
class Analyzer;
}

namespace hs::ui {

class DodgeWatch;
class AttackWatch;
class Document;
class WarningWatch;

/// The project's tables as GameData, and their problems. The data and the errors are always those of the tables as they
/// are. Most warnings follow a moment after an edit, with Document::problemsChanged().
class Analysis {
public:
    explicit Analysis(Document& document);
    ~Analysis();

    /// Call after each edit.
    void update();
    /// Call before the first update() for another project.
    void clear();
    /// Waits for the warnings of the last edit.
    void finish();
    /// Call when a check that runs in the background has found other problems.
    void relist();
    /// Compiles a variant of the project, and leaves the results here as they are.
    GameDataPtr compile(const db::ProjectState& variant);

    const GameDataPtr& data() const { return data_; }
    /// Includes those that the dodge check has found so far. Each one's row exists.
    const std::vector<Problem>& problems() const { return problems_; }
    /// As Analyzer::analyze() gives them: found here and now, and without those of the design and dodge checks.
    std::vector<Problem> problemsAtOnce();
    /// A cell's gravest problem, or null.
    const Problem* problemAt(const std::string& table, RowId row, const std::string& column) const;
    const DodgeWatch& dodge() const { return *dodge_; }
    WarningWatch& warnings() { return *warnings_; }

private:
    /// Says whether they have changed.
    bool listProblems();
    bool isGone(const Problem& problem) const;

    Document& document_;
    std::unique_ptr<app::Analyzer> analyzer_;
    std::unique_ptr<DodgeWatch> dodge_;
    std::unique_ptr<AttackWatch> attacks_;
    std::unique_ptr<WarningWatch> warnings_;
    GameDataPtr data_;
    /// Those that compiling found.
    std::vector<Problem> compiledProblems_;
    std::vector<Problem> problems_;
    std::map<std::tuple<std::string, RowId, std::string>, const Problem*> cellProblems_;
};

} // namespace hs::ui
