#pragma once

#include "app/exchange/files/source_options.h"
#include "db/formats/grid/table_reader.h"
#include "db/model/project_state.h"

namespace hs::app {

/// What is said now, over what is remembered from `old`, which may be null. Unless it `isOwnFile`, the header's line
/// and the keys that were filled in were those of another file.
db::ReadOptions readOptionsFor(const db::Table* old, bool isSheet, bool isOwnFile, const SourceOptions& said);

/// A limit that a game's file has no column for is no limit. Where `old` already lacked the column, its meaning stays.
void fillMissingLimits(db::ReadOptions& options, const TableSchema& schema, const db::Table* old);

/// Earlier bytes of the file of `like`, or of a sheet of it, as that table. Nothing if they cannot be read.
std::optional<db::Table> readLike(const db::Table& like, const db::SeenFile& file);

} // namespace hs::app
