#pragma once

#include "app/analysis/analyzer.h"
#include "app/cli/cli.h"
#include "app/present/table_json.h"
#include "db/merge/diff.h"
#include "db/model/change_set.h"

#include <QCommandLineParser>
#include <nlohmann/json.hpp>

namespace hs::cli {

using Json = nlohmann::ordered_json;

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One command's arguments, and where it speaks.
struct Invocation {
    const QCommandLineParser& parser;
    std::ostream& out;
    std::ostream& err;

    QString projectPath() const { return parser.positionalArguments().front(); }
    /// The positional arguments after the project.
    QStringList operands() const { return parser.positionalArguments().mid(1); }
    bool has(const char* option) const { return parser.isSet(QLatin1String(option)); }
    std::string text(const char* option) const { return parser.value(QLatin1String(option)).toStdString(); }
    /// Throws UsageError when the option is not a whole number in the range.
    std::int64_t integer(const char* option, std::int64_t min, std::int64_t max) const;

    /// Prints the result: `json` under --json, and otherwise `plain`.
    void print(const Json& json, const std::string& plain) const;
    void report(const std::vector<Problem>& problems) const;
};

/// `errors`, `warnings` and `problems`.
Json problemsJson(const std::vector<Problem>& problems);
using app::numberJson;

/// Throws UsageError.
StageId stageOption(const Invocation& call);
/// On one line.
std::string dumpJson(const Json& json);

/// Rows of cells as aligned columns.
std::string formatGrid(const std::vector<std::vector<std::string>>& rows);

/// Applies CELL=VALUE arguments to `state` in order, and gives them as one change set. Throws UsageError for one that
/// is malformed, and adds a problem for each that is refused.
db::ChangeSet applyAssignments(db::ProjectState& state, const QStringList& assignments, std::vector<Problem>& problems);

ExitStatus runNew(const Invocation& call);
ExitStatus runImport(const Invocation& call);
ExitStatus runExport(const Invocation& call);
ExitStatus runShow(const Invocation& call);
ExitStatus runSet(const Invocation& call);
ExitStatus runFormula(const Invocation& call);
ExitStatus runConstant(const Invocation& call);
ExitStatus runNote(const Invocation& call);
ExitStatus runRename(const Invocation& call);
ExitStatus runScale(const Invocation& call);
ExitStatus runAddWaves(const Invocation& call);
ExitStatus runInsert(const Invocation& call);
ExitStatus runLink(const Invocation& call);
ExitStatus runUnlink(const Invocation& call);
ExitStatus runSync(const Invocation& call);
ExitStatus runDiff(const Invocation& call);
ExitStatus runMerge(const Invocation& call);
ExitStatus runGitSetup(const Invocation& call);
ExitStatus runGameReads(const Invocation& call);
ExitStatus runCheck(const Invocation& call);
ExitStatus runMap(const Invocation& call);
ExitStatus runSchema(const Invocation& call);
ExitStatus runForecast(const Invocation& call);
ExitStatus runSimulate(const Invocation& call);
ExitStatus runCollect(const Invocation& call);
ExitStatus runCompare(const Invocation& call);
ExitStatus runSweep(const Invocation& call);
ExitStatus runTune(const Invocation& call);
ExitStatus runReport(const Invocation& call);
ExitStatus runReplay(const Invocation& call);
ExitStatus runSnapshot(const Invocation& call);
ExitStatus runLogs(const Invocation& call);
ExitStatus runPlaytestBuild(const Invocation& call);
ExitStatus runPlaytests(const Invocation& call);
ExitStatus runMyGame(const Invocation& call);
ExitStatus runRemove(const Invocation& call);
ExitStatus runBackups(const Invocation& call);
ExitStatus runRestore(const Invocation& call);
ExitStatus runDodge(const Invocation& call);
ExitStatus runAddBoss(const Invocation& call);
ExitStatus runCards(const Invocation& call);
ExitStatus runOdds(const Invocation& call);
ExitStatus runEffects(const Invocation& call);
ExitStatus runProfile(const Invocation& call);

} // namespace hs::cli
