#pragma once

// What must not reach the game's files, whether the link or an export writes them.

#include "app/exchange/files/link_notice.h"
#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <functional>
#include <set>

namespace hs::app {

/// The project's problems, and each error of a viewed row again at the cells that it is made from.
std::vector<Problem> faultsIn(const db::ProjectState& state);

/// `ours` as the game may have it: an edited row with an error is as `base` has it, and a new one is left out.
/// Nothing when it is unclear which of the base's rows such a row was, so that the whole file must wait.
/// `ours` is one file of the table `whole`, and `base` may be null. Each row that is held gets a notice.
std::optional<db::Table> withoutFaultyEdits(const db::Table& ours, const db::Table& whole, const db::Table* base,
                                            const std::vector<Problem>& problems, std::vector<LinkNotice>& notices);

/// A version that could not be read is empty.
using TableVersions = std::vector<std::optional<db::Table>>;

/// Adds an error for each exported cell that a spreadsheet would run, or that only Hordesmith works out, unless one of
/// `versions` of the file already has that text: then it came from the game, or the designer has confirmed it. They are
/// asked for only if needed.
void checkExecutableText(const db::Table& ours, const std::function<TableVersions()>& versions,
                         std::vector<Problem>& problems);

/// The exported keys, and the exported cells that name other rows. A rename changes these in several files, and the
/// game must not get half of it.
std::set<std::string> keysAndReferencesOf(const db::Table& table);

} // namespace hs::app
