// A project's game as one value: what a worker, a replay and a snapshot get. Field names are part of those formats.
#pragma once

#include "app/present/fingerprint.h"
#include "app/present/table_json.h"
#include "db/model/project_state.h"

namespace hs::lab {

using app::fingerprintOf;
using app::inheritFingerprint;
using app::Json;
using app::numberJson;
using app::orNull;
using app::shapesAMap;

/// The cells of the built-in tables, and the maps without their pictures. Formulas, notes and file layouts are left
/// out.
Json gameJson(const db::ProjectState& state);
/// Columns and tables that this version does not know are skipped. Throws Json::exception.
db::ProjectState gameState(const Json& json);

/// CBOR in zstd.
std::string packed(const Json& json);
/// Throws db::Error, naming `place`.
Json unpacked(std::string_view bytes, const std::string& place);

/// packed() and unpacked() in Base64, for a line of text or a project's property.
std::string packedText(const Json& json);
Json unpackedText(const std::string& text, const std::string& place);

} // namespace hs::lab
