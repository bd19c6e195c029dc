#include "db/formula/precedents.h"

#include "core/schema/formula/tokens.h"
#include "db/base/names.h"
#include "db/formula/name_reader.h"
#include "db/model/namesakes.h"

#include <algorithm>

namespace hs::db {
namespace {

class PrecedentFinder {
public:
    PrecedentFinder(const ProjectState& state, RowAt row)
        : state_(state), names_(state, &CellAt::text), context_(names_.contextOf(row)) {}

    std::vector<Precedent> find(const std::string& text) {
        using Kind = formula::Token::Kind;
        // For each open bracket, the function that it belongs to.
        std::vector<std::string> calls;
        std::string called;
        for (const formula::Token& token : formula::tokensOf(text)) {
            if (token.kind == Kind::Function) {
                called = lowercase(token.source);
            } else if (token.source == "(") {
                calls.push_back(std::exchange(called, {}));
            } else if (token.source == ")" && !calls.empty()) {
                calls.pop_back();
            } else if (token.kind == Kind::Name) {
                const bool isTotal = contains(calls, "total");
                const bool goesOverRows = isTotal || contains(calls, "before");
                const std::size_t end = isTotal ? context_.group->rows.size() : context_.place + (goesOverRows ? 0 : 1);
                for (std::size_t place = goesOverRows ? 0 : context_.place; place < end; ++place) {
                    addName(token, {context_.group, place});
                }
            }
        }
        return std::move(found_);
    }

private:
    void addName(const formula::Token& name, const RowContext& context) {
        try {
            const FormulaValue value = names_.valueOf(name.parts, context);
            addCells(name, value);
            // CardId.Cost reads CardId too.
            for (std::vector<std::string> way = name.parts; way.pop_back(), !way.empty();) {
                if (const FormulaValue step = names_.valueOf(way, context); step.isVerbatim) {
                    addCells(name, step);
                }
            }
            const Table* whole = value.fault.empty() ? nullptr : findOwnFirst(state_, joined(name.parts, "."));
            for (std::size_t c = whole != nullptr ? numberedColumns(*whole).size() : 0; c > 0; --c) {
                addCells(name, names_.columnOf(name.parts, static_cast<double>(c)));
            }
        } catch (const formula::Error&) {
            return; // The cell's error says why.
        }
    }

    void addCells(const formula::Token& name, const FormulaValue& value) {
        for (std::size_t i = 0; value.list != nullptr && i < value.list->items().size(); ++i) {
            addCells(name, value.list->items()[i]);
        }
        for (const CellAt& cell : value.origins) {
            const std::string& table = cell.row.table->name();
            Precedent* known = findIf(found_, [&](const Precedent& each) {
                return each.table == table &&
                       (each.name == name.source || lowercase(each.name) == lowercase(name.source));
            });
            known = known != nullptr ? known : &found_.emplace_back(Precedent{std::string(name.source), table});
            known->cells.emplace(cell.row.get().id, cell.column);
        }
    }

    const ProjectState& state_;
    NameReader names_;
    RowContext context_;
    std::vector<Precedent> found_;
};

} // namespace

std::vector<Precedent> precedentsOf(const ProjectState& state, const Table& table, RowId row,
                                    std::string_view formula) {
    return PrecedentFinder(state, {&table, table.findRow(row).value()}).find(composed(formula));
}

} // namespace hs::db
