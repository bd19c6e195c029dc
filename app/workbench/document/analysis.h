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
class Document;

/// The project's tables as GameData, and their problems.
class Analysis {
public:
    explicit Analysis(Document& document);
    ~Analysis();

    /// Call after each edit.
    void update();
    /// Compiles a variant of the project, and leaves the results here as they are.
    GameDataPtr compile(const db::ProjectState& variant);

    const GameDataPtr& data() const { return data_; }
    /// Includes those that the dodge check has found so far.
    const std::vector<Problem>& problems() const { return problems_; }
    /// A cell's gravest problem, or null.
    const Problem* problemAt(const std::string& table, RowId row, const std::string& column) const;
    const DodgeWatch& dodge() const { return *dodge_; }

private:
    void listProblems();

    Document& document_;
    std::unique_ptr<app::Analyzer> analyzer_;
    std::unique_ptr<DodgeWatch> dodge_;
    GameDataPtr data_;
    std::vector<Problem> tableProblems_;
    std::vector<Problem> problems_;
    std::map<std::tuple<std::string, RowId, std::string>, const Problem*> cellProblems_;
};

} // namespace hs::ui
