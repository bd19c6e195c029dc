#include "app/cli/edit_session.h"

#include "app/analysis/analyzer.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/versions/versions.h"
#include "app/present/describe.h"
#include "core/base/text.h"
#include "db/formula/calculator.h"

#include <algorithm>
#include <ostream>
#include <utility>

namespace hs::cli {
namespace {

/// Whether the changes only add rows and edit them, which leaves every table its columns.
bool onlyFillsCells(const db::ChangeSet& set) {
    return std::ranges::none_of(set.changes, [](const db::Change& change) {
        const auto* row = std::get_if<db::SwapRow>(&change);
        return (row != nullptr && !row->row) || std::holds_alternative<db::SwapTable>(change) ||
               std::holds_alternative<db::SwapAsset>(change);
    });
}

/// For such changes. By the rows' ids, which tell them apart better than any matching.
std::vector<db::Difference> editsBetween(const db::ProjectState& before, const db::ProjectState& after) {
    using Kind = db::Difference::Kind;
    std::vector<db::Difference> edits;
    for (const auto& [name, table] : after.tables()) {
        const db::Table& old = before.tables().at(name);
        if (table.revision() == old.revision()) {
            continue;
        }
        const std::vector<std::string> addresses = table.rowAddresses();
        for (std::size_t c = 0; c < table.columns().size(); ++c) {
            if (const std::string& to = table.columns()[c].formula; to != old.columns()[c].formula) {
                edits.push_back(
                    {Kind::Changed, "formula", name, "", table.columns()[c].name, old.columns()[c].formula, to});
            }
        }
        for (std::size_t r = 0; r < table.rowCount(); ++r) {
            const db::Row& row = table.rows()[r];
            const db::Row was =
                old.findRow(row.id) ? old.row(row.id) : db::Row{.cells = std::vector<std::string>(row.cells.size())};
            for (std::size_t c = old.findRow(row.id) ? 0 : table.keyCount(); c < row.cells.size(); ++c) {
                const std::string& column = table.columns()[c].name;
                const auto add = [&, &tableName = name](const char* what, const std::string& from,
                                                        const std::string& to) {
                    if (from != to) {
                        edits.push_back({old.findRow(row.id) ? Kind::Changed : Kind::Added, what, tableName,
                                         addresses[r], column, from, to});
                    }
                };
                add("formula", was.extra(column).formula, row.extra(column).formula);
                add("cell", was.cells[c], row.cells[c]);
                add("note", was.extra(column).note, row.extra(column).note);
            }
        }
    }
    return edits;
}

} // namespace

EditSession::EditSession(const Invocation& call) : call_(call), project_(call.projectPath()) {
    catchUp(call, project_);
    after_ = project_.state();
}

void EditSession::add(db::ChangeSet changes) {
    all_.append(changes);
    changes.swapWith(after_);
    db::recalculate(after_).swapWith(after_);
}

void EditSession::assign(const QStringList& assignments) {
    all_.append(applyAssignments(after_, assignments, refusals_));
}

ExitStatus EditSession::finish() {
    std::vector<Problem> problems = refusals_;
    app::Analyzer analyzer;
    const std::vector<Problem> known = analyzer.analyze(project_.state()).problems;
    const std::vector<Problem> caused = app::newProblems(known, analyzer.analyze(after_).problems);
    problems.insert(problems.end(), caused.begin(), caused.end());
    call_.report(problems);

    const bool accepted = refusals_.empty() && (countErrors(problems) == 0 || call_.has("force"));
    Json json = {{"changed", Json::array()}};
    std::string plain;
    std::string lastAdded;
    if (accepted) {
        const bool isByCell = onlyFillsCells(all_);
        for (const db::Difference& edit : (isByCell ? editsBetween : db::diffProjects)(project_.state(), after_)) {
            const db::Table* table = db::entryOf(after_.tables(), edit.table);
            const auto column = table != nullptr ? table->columnNamed(edit.column) : std::nullopt;
            const bool previewOnly = edit.what == "cell" && column && after_.isPreviewOnly(*table, *column);
            json["changed"].push_back({{"cell", edit.address()},
                                       {"what", edit.what},
                                       {"from", edit.from},
                                       {"to", edit.to},
                                       {"previewOnly", previewOnly}});
            if (!isByCell) {
                plain += app::describeDifference(edit) + '\n';
                continue;
            }
            if (edit.kind == db::Difference::Kind::Added) {
                const std::string row = edit.table + "[" + edit.key + "]";
                if (std::exchange(lastAdded, row) == row) {
                    plain.back() = ',';
                } else {
                    const bool staysOut = after_.isPreviewOnly(after_.tables().at(edit.table));
                    plain += row + " added" + (staysOut ? " (preview only):" : ":");
                }
                plain += " " + edit.column + " " + edit.to + "\n";
                continue;
            }
            plain += edit.address() + (edit.what == "cell" ? "" : " " + edit.what) + ": " + inQuotes(edit.from) +
                     " -> " + inQuotes(edit.to) + (previewOnly ? " (preview only: not exported)\n" : "\n");
        }
        project_.apply(std::move(all_));
        project_.flush();
        json["written"] = syncIfLinked(call_, project_).written;
    } else {
        call_.err << "Nothing was changed."
                  << (refusals_.empty() ? " Use --force to keep a bad value, flagged.\n" : "\n");
    }
    json.update(problemsJson(problems));
    call_.print(json, accepted && plain.empty() ? "The cells already had these values.\n" : plain);
    return accepted ? ExitStatus::Done : ExitStatus::Refused;
}

void catchUp(const Invocation& call, db::Project& project) {
    if (const std::optional<QString> original = app::originalOf(project.state(), project.path())) {
        call.err << project.path().toStdString() << ": warning: This is a copy of " << original->toStdString()
                 << ", so it is not linked to that project's folder. To write there from this one, run `link`.\n";
    }
    project.record(app::claimLink(project.state(), project.path()));
    if (const auto folder = app::linkedFolderOf(project.state(), project.path())) {
        const app::SyncResult pulled = app::pull(project.state(), *folder, {});
        project.apply(pulled.incoming);
        project.record(pulled.record);
    }
}

db::Choices preferOption(const Invocation& call) {
    if (call.has("prefer") && call.text("prefer") != "ours" && call.text("prefer") != "theirs") {
        throw UsageError("--prefer is ours or theirs, not " + inQuotes(call.text("prefer")) + ".");
    }
    return {call.has("prefer") ? std::optional(call.text("prefer") == "ours" ? db::Side::Ours : db::Side::Theirs)
                               : std::nullopt};
}

app::SyncResult syncIfLinked(const Invocation& call, db::Project& project, const db::Choices& choices, bool asTyped) {
    if (!app::linkedFolderOf(project.state(), project.path())) {
        return {};
    }
    app::SyncResult result = app::syncNow(project, choices, asTyped);
    for (const db::Conflict& conflict : result.conflicts) {
        call.err << conflict.address() << ": conflict: " << app::describeConflict(conflict) << '\n';
    }
    if (!result.conflicts.empty()) {
        call.err << "A table with a conflict is left as it is on both sides. Make them agree, or run `sync --prefer "
                    "ours` (the project) or `theirs` (the folder).\n";
    }
    for (const app::LinkNotice& notice : result.notices) {
        call.err << notice.place() << (notice.kind == app::LinkNotice::Kind::Waiting ? ": waiting: " : ": warning: ")
                 << notice.message << '\n';
    }
    return result;
}

Json differencesJson(const std::vector<db::Difference>& differences) {
    Json list = Json::array();
    for (const db::Difference& d : differences) {
        list.push_back({{"change", app::kindName(d.kind)},
                        {"what", d.what},
                        {"table", d.table},
                        {"key", d.key},
                        {"column", d.column},
                        {"from", d.from},
                        {"to", d.to}});
    }
    return list;
}

std::string differencesText(const std::vector<db::Difference>& differences) {
    std::string text;
    for (const db::Difference& difference : differences) {
        text += app::describeDifference(difference) + '\n';
    }
    return text;
}

Json conflictsJson(const std::vector<db::Conflict>& conflicts) {
    Json list = Json::array();
    for (const db::Conflict& c : conflicts) {
        list.push_back({{"what", c.what.empty() ? "cell" : c.what},
                        {"table", c.table},
                        {"key", c.key},
                        {"column", c.column},
                        {"base", c.base},
                        {"ours", c.ours},
                        {"theirs", c.theirs}});
    }
    return list;
}

} // namespace hs::cli
