#include "app/cli/edit_session.h"
#include "app/editing/library.h"
#include "app/editing/library_edits.h"
#include "app/exchange/link/current_state.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::cli {
namespace {

struct LibraryCall : Invocation {
    Option add{this, "--add NAME", "Add this item with what it needs, or all. More names may follow."};
    Option force = forceOption(this);
};

ExitStatus listLibrary(const LibraryCall& call) {
    const auto project =
        call.positionals.isEmpty() ? std::nullopt : std::optional(app::loadCurrent(call.projectPath()).state);
    Json items = Json::array();
    std::string text;
    std::optional<TableId> kind;
    for (const app::LibraryItem& item : app::libraryItems()) {
        const app::Presence presence = project ? app::presenceOf(*project, item) : app::Presence::Absent;
        Json& json = items.emplace_back(Json{{"kind", nameOf(item.kind)},
                                             {"id", item.id},
                                             {"name", item.title},
                                             {"text", item.text},
                                             {"needs", item.needs}});
        if (project) {
            json["inProject"] = presence == app::Presence::Absent ? "no"
                                : presence == app::Presence::Same ? "same"
                                                                  : "different";
        }
        text += std::exchange(kind, item.kind) != item.kind ? nameOf(item.kind) + "\n" : "";
        text += QString("  %1 %2: %3%4\n")
                    .arg(QString::fromStdString(item.id).leftJustified(13), QString::fromStdString(item.title),
                         QString::fromStdString(item.text),
                         presence == app::Presence::Absent ? ""
                         : presence == app::Presence::Same ? " (in the project)"
                                                           : " (the project has its own)")
                    .toStdString();
    }
    return call.print({{"items", items}}, text);
}

ExitStatus runLibrary(const LibraryCall& call) {
    if (!call.add) {
        if (!call.operands().isEmpty()) {
            throw UsageError("To add " + inQuotes(call.operands().front().toStdString()) + ", write --add before it.");
        }
        return listLibrary(call);
    }
    if (call.positionals.isEmpty()) {
        throw UsageError("PROJECT is missing.");
    }
    const std::vector<std::string> ids = app::libraryIdsOf(toStdStrings(call.add.values + call.operands()));
    EditSession session(call, call.force);
    const app::LibraryAddition addition = app::addFromLibrary(session.state(), ids);
    if (!session.store(addition.changes)) {
        return session.print();
    }
    std::string text = addition.added.empty() ? "Nothing new was added.\n" : "Added " + joined(addition.added) + ".\n";
    for (const std::string& note : addition.notes) {
        text += note + "\n";
    }
    return call.print({{"added", addition.added}, {"notes", addition.notes}}, text);
}

} // namespace

std::vector<Command> libraryCommands() {
    return {{"library [PROJECT] [NAME]...", "List the library's weapons, passives, statuses and drops, or add them.",
             runLibrary}};
}

} // namespace hs::cli
