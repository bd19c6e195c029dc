// A project's game as one value: what a worker, a replay and a snapshot get. Field names are part of those formats.
#pragma once

#include "app/present/table_json.h"
#include "db/model/project_state.h"

namespace hs::lab {

using app::Json;
using app::numberJson;
using app::orNull;

/// Whether the asset is a map, a tileset or a template: what walls come from.
bool shapesAMap(const std::string& path);

/// The cells of the built-in tables, and the maps without their pictures. Formulas, notes and file layouts are left
/// out.
Json gameJson(const db::ProjectState& state);
/// Columns and tables that this version does not know are skipped. Throws Json::exception.
db::ProjectState gameState(const Json& json);

/// Differs when anything that a run reads differs. Targets and hidden row ids are no part of it.
std::string fingerprintOf(const db::ProjectState& state);
/// Gives `cut` the fingerprint of `whole` until it is edited, so that its runs are known as runs of that game.
void inheritFingerprint(db::ProjectState& cut, const db::ProjectState& whole);

/// CBOR in zstd.
std::string packed(const Json& json);
/// Throws db::Error, naming `place`.
Json unpacked(std::string_view bytes, const std::string& place);

/// packed() and unpacked() in Base64, for a line of text or a project's property.
std::string packedText(const Json& json);
Json unpackedText(const std::string& text, const std::string& place);

} // namespace hs::lab
