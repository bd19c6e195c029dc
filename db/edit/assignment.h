#pragma once

#include "db/model/change_set.h"

namespace hs::db {

/// `StageMonster[1,Bat#2].TotalBudget*=1.5`, taken apart.
struct Assignment {
    enum class Op { Set, Multiply, Add };

    std::string table;
    std::string key;
    std::string column;
    Op op = Op::Set;
    std::string value;

    std::string address() const { return table + "[" + key + "]." + column; }
};

/// Nothing when the text does not have that form.
std::optional<Assignment> parseAssignment(std::string_view text);

/// Throws Error when the table, key or column is unknown, the key is ambiguous, or the arithmetic has no number.
ChangeSet assign(const ProjectState& state, const Assignment& assignment);

/// These throw Error, with the names that there are.
std::vector<const Row*> selectRows(const Table& table, const Assignment& assignment);
const Table& requireTable(const ProjectState& state, const std::string& name);
std::size_t requireColumn(const Table& table, const std::string& name);

} // namespace hs::db
