#pragma once

#include "core/schema/table_schema.h"

#include <functional>
#include <map>
#include <memory>

namespace hs {

/// The schemas of a project's tables: the built-in ones in the order of their registration, then the designer's own by
/// name. Copies share their schemas, so a pointer to one is valid for as long as any copy holds it.
class SchemaRegistry {
public:
    /// Replaces any schema of exactly that name.
    void add(TableSchema schema);
    void remove(std::string_view name);

    /// By name or alias, whatever the case, spaces and underscores. Null when there is none.
    const TableSchema* find(std::string_view name) const;
    /// Of a built-in table, which must have been added.
    const TableSchema& operator[](TableId id) const { return *byId_.at(id); }
    std::size_t size() const { return order_.size(); }
    auto begin() const { return order_.begin(); }
    auto end() const { return order_.end(); }

private:
    std::map<std::string, std::shared_ptr<const TableSchema>, std::less<>> byName_;
    std::map<TableId, const TableSchema*> byId_;
    std::vector<std::reference_wrapper<const TableSchema>> order_;
};

} // namespace hs
