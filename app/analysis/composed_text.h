#pragma once

#include "core/schema/table_text.h"
#include "db/base/names.h"
#include "db/model/project_state.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace hs::app {

/// A table as the core is to read it: with its text composed, so that names match however they were spelled.
class ComposedText final : public TableText {
public:
    /// `table` must outlive it.
    explicit ComposedText(const db::Table& table) : table_(&table) {}

    std::uint64_t revision() const override { return table_->revision(); }
    std::uint64_t rowRevision(std::size_t row) const override { return table_->rowRevision(row); }
    DecimalMark decimalMark() const override { return table_->decimalMark(); }
    std::size_t rowCount() const override { return table_->rowCount(); }
    RowId rowId(std::size_t row) const override { return table_->rowId(row); }

    std::string_view cell(std::size_t row, std::size_t column) const override {
        const std::string_view text = table_->cell(row, column);
        if (!db::mayCompose(text)) {
            return text;
        }
        const auto known = composed_.find(text);
        return (known != composed_.end() ? known : composed_.emplace(text, db::composed(text)).first)->second;
    }

private:
    const db::Table* table_;
    /// Owns the text that `cell` gives out.
    mutable std::map<std::string_view, std::string> composed_;
};

/// All the tables of `state`, which must outlive the result and stay as it is.
inline TableSource textsOf(const db::ProjectState& state) {
    return [&state, texts = std::make_shared<std::map<std::string, ComposedText>>()](
               const TableSchema& schema) -> const TableText& {
        return texts->try_emplace(schema.name, state.tables().at(schema.name)).first->second;
    };
}

} // namespace hs::app
