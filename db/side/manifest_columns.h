// An older manifest may call a column of the designer's by a name that is now ours (db/model/namesakes.h).
#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <string>

namespace hs::db {

/// Those columns, each with its name here.
std::map<std::string, std::string> namesakesIn(const std::string& table, const nlohmann::ordered_json& manifest);

/// What the manifest says of each column, by the names here and in its order.
nlohmann::ordered_json columnsIn(const std::string& table, const nlohmann::ordered_json& manifest);

} // namespace hs::db
