#include "app/proposal/recipes.h"

#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"
#include "core/model/rows/stage_rows.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"
#include "db/views/view_reader.h"

#include <QDir>
#include <QStandardPaths>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace hs::app {
namespace {

using RecipeJson = nlohmann::ordered_json;

constexpr int recipeFormat = 1;

QString userRecipeFolder() {
    const QString chosen = qEnvironmentVariable("HORDESMITH_RECIPES");
    return chosen.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Hordesmith/recipes"
               : chosen;
}

std::string dottedStart(const std::vector<std::string>& path, std::size_t parts) {
    return joined({path.begin(), path.begin() + static_cast<std::ptrdiff_t>(parts)}, ".");
}

/// A column, a list inside the rows, or a field of the objects that a column refers to.
bool hasField(guess::Catalog& catalog, const db::Table& table, const std::string& name) {
    const auto isNamedSo = [&](const db::Table* list) {
        return foldedName(guess::shortNameOf(*list)) == foldedName(name);
    };
    if (table.findColumn(name) || std::ranges::any_of(catalog.listsOf(table), isNamedSo)) {
        return true;
    }
    const std::size_t dot = name.find('.');
    const auto column = dot != std::string::npos ? table.columnNamed(name.substr(0, dot)) : std::nullopt;
    return column && !guess::isBookkeeping(table, *column) &&
           std::ranges::any_of(catalog.profileOf(table, *column).targets, [&](const db::Table* target) {
               return hasField(catalog, *target, name.substr(dot + 1));
           });
}

/// Fits one recipe to one project.
class RecipeFitter {
public:
    RecipeFitter(guess::Catalog& catalog, const RecipeJson& recipe) : catalog_(catalog), recipe_(recipe) {}

    std::optional<FittedRecipe> fit() {
        for (const auto& entry : recipe_.at("tables").items()) {
            const db::Table* table = tableWith(entry.key(), entry.value().at("fields").get<std::vector<std::string>>());
            if (table == nullptr && !entry.value().value("optional", false)) {
                return std::nullopt;
            }
            tables_[entry.key()] = table;
        }
        FittedRecipe fitted{recipe_.at("name").get<std::string>(), {}};
        for (const RecipeJson& view : recipe_.at("views")) {
            if (std::optional<db::View> own = viewOf(view)) {
                fitted.views.push_back(std::move(*own));
            } else if (fitted.views.empty()) {
                return std::nullopt;
            }
        }
        numberStagesFromOne(fitted.views);
        return fitted;
    }

private:
    void numberStagesFromOne(std::vector<db::View>& views) const {
        const std::string& column = nameOf(ColumnHandle(&StageRow::id));
        double first = HUGE_VAL;
        for (const db::MadeRow& row :
             views.empty() ? std::vector<db::MadeRow>() : db::ViewReader(catalog_.state(), views.front()).read().rows) {
            first = std::min(first, numberIn(nullptr, row.cells.front(), DecimalMark::Point).value_or(first));
        }
        for (db::View& view : views) {
            for (db::Binding& binding : view.columns) {
                if (binding.column == column && std::isfinite(first) && first != 1) {
                    binding.formula = guess::operand(binding.formula) + (first < 1 ? " + " : " - ") +
                                      formatNumber(std::abs(first - 1));
                }
            }
        }
    }

    /// Of several that have the fields, the one of the recipe's name, or else the longest.
    const db::Table* tableWith(const std::string& name, const std::vector<std::string>& fields) const {
        const db::Table* best = nullptr;
        for (const db::Table* table : catalog_.tables()) {
            const auto isThere = [&](const std::string& field) {
                return std::ranges::any_of(splitList(field, "|"), [&](const std::string& spelling) {
                    return hasField(catalog_, *table, spelling);
                });
            };
            const auto rank = [&](const db::Table& each) { return std::pair(each.name() == name, each.rowCount()); };
            if (!fields.empty() && std::ranges::all_of(fields, isThere) &&
                (best == nullptr || rank(*table) > rank(*best))) {
                best = table;
            }
        }
        return best;
    }

    std::string inOwnNames(const std::string& text) const {
        return formula::withNamesChanged(text, [&](std::vector<std::string>& path) {
            for (std::size_t parts = path.size() - 1; parts > 0; --parts) {
                if (const auto* table = entryOf(tables_, dottedStart(path, parts)); table != nullptr && *table) {
                    path.erase(path.begin() + 1, path.begin() + static_cast<std::ptrdiff_t>(parts));
                    path.front() = (*table)->name();
                    return;
                }
            }
        });
    }

    /// A formula, or several of which the first that the game has the fields for counts.
    std::vector<std::string> choicesIn(const RecipeJson& formulas) const {
        return transformed(formulas.is_array() ? formulas.get<std::vector<std::string>>()
                                               : std::vector{formulas.get<std::string>()},
                           [&](const std::string& text) { return inOwnNames(text); });
    }

    std::optional<db::View> viewOf(const RecipeJson& json) const {
        const std::string source = json.at("source").get<std::string>();
        const db::Table* table = tables_.at(source);
        if (table == nullptr) {
            return std::nullopt;
        }
        const std::string series = source.find('*') != std::string::npos ? catalog_.seriesOf(*table) : "";
        db::View view{json.at("id").get<std::string>(),        json.at("table").get<std::string>(),
                      series.empty() ? table->name() : series, inOwnNames(json.value("groupBy", "")),
                      inOwnNames(json.value("each", "")),      inOwnNames(json.value("where", ""))};
        const TableSchema* schema = builtInSchemas().find(view.table);
        if (schema == nullptr) {
            return std::nullopt;
        }
        // Any keys will do to find the rows that the formulas are tried on.
        db::View probe = view;
        for (const Column& key : std::span(schema->columns).first(schema->keyCount())) {
            probe.columns.push_back({key.name, "1"});
        }
        db::ViewReader reader(catalog_.state(), probe);
        const std::vector<db::MadeRow> rows = reader.read().rows;
        for (const auto& entry : json.at("columns").items()) {
            for (const std::string& text : choicesIn(entry.value())) {
                if (worksIn(reader, rows, text)) {
                    view.columns.push_back({entry.key(), text});
                    break;
                }
            }
        }
        return rows.empty() ? std::nullopt : std::optional(view);
    }

    /// Whether the formula works in most of the first rows.
    static bool worksIn(db::ViewReader& reader, std::span<const db::MadeRow> rows, const std::string& text) {
        rows = rows.first(std::min<std::size_t>(rows.size(), 24));
        std::size_t faults = 0;
        for (const db::MadeRow& row : rows) {
            try {
                reader.valueAt(row.origin, text);
            } catch (const formula::Error&) {
                ++faults;
            }
        }
        return faults * 2 < rows.size();
    }

    guess::Catalog& catalog_;
    const RecipeJson& recipe_;
    /// The project's table for each of the recipe's. Null for an optional one that it lacks.
    std::map<std::string, const db::Table*> tables_;
};

/// The fields that the views read, by the names of their tables.
class FieldFinder {
public:
    explicit FieldFinder(const db::ProjectState& state) : state_(state), catalog_(state) {}

    void add(const db::View& view) {
        const std::vector<const db::Table*> sources = db::sourcesOf(state_, view.source);
        if (sources.empty()) {
            throw db::Error("View[" + view.id + "]",
                            EditText::tr("The project has no table %1. Mend the view before saving it as a recipe.")
                                .arg(inQuotes(view.source)));
        }
        std::set<std::string>& own = fields_[view.source];
        tables_[view.source] = sources.front();
        std::vector<std::string> formulas = transformed(view.columns, &db::Binding::formula);
        append(formulas, std::vector{view.groupBy, view.each, view.where});
        for (const std::string& text : formulas) {
            formula::withNamesChanged(text, [&](const std::vector<std::string>& path) {
                if (!addField(*sources.front(), path, own)) {
                    addOtherTable(path);
                }
            });
        }
    }

    RecipeJson json() const {
        RecipeJson tables = RecipeJson::object();
        for (auto [name, fields] : fields_) {
            // Too few would fit the tables of any game.
            const db::Table& table = *tables_.at(name);
            for (std::size_t c = 0; c < table.columns().size() && fields.size() < 3; ++c) {
                fields.insert(table.columns()[c].name);
            }
            tables[name] = {{"fields", fields}};
        }
        return tables;
    }

private:
    bool addField(const db::Table& table, const std::vector<std::string>& path, std::set<std::string>& fields) {
        for (std::size_t parts = path.size(); parts > 0; --parts) {
            if (hasField(catalog_, table, dottedStart(path, parts))) {
                fields.insert(dottedStart(path, parts));
                return true;
            }
        }
        return false;
    }

    void addOtherTable(const std::vector<std::string>& path) {
        for (std::size_t parts = path.size() - 1; parts > 0; --parts) {
            const std::string name = dottedStart(path, parts);
            if (const db::Table* table = db::findOwnFirst(state_, name);
                table != nullptr && table->schema() == nullptr) {
                tables_[name] = table;
                addField(*table, {path.begin() + static_cast<std::ptrdiff_t>(parts), path.end()}, fields_[name]);
                return;
            }
        }
    }

    const db::ProjectState& state_;
    guess::Catalog catalog_;
    std::map<std::string, const db::Table*> tables_;
    std::map<std::string, std::set<std::string>> fields_;
};

RecipeJson recipeJsonOf(const db::View& view) {
    RecipeJson json{{"id", view.id}, {"table", view.table}, {"source", view.source}};
    for (const auto& [name, text] : {std::pair("groupBy", view.groupBy), {"each", view.each}, {"where", view.where}}) {
        if (!text.empty()) {
            json[name] = text;
        }
    }
    json["columns"] = RecipeJson::object();
    for (const db::Binding& binding : view.columns) {
        json["columns"][binding.column] = binding.formula;
    }
    return json;
}

} // namespace

std::vector<FittedRecipe> fittingRecipes(guess::Catalog& catalog, std::vector<std::string>& faults) {
    std::vector<FittedRecipe> fitted;
    for (const QString& folder : {userRecipeFolder(), QStringLiteral(":/recipes")}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const auto passOver = [&](const std::string& why) {
                faults.push_back(EditText::tr("The recipe %1 was passed over. Mend it or delete it: %2")
                                     .arg(file.filePath().toStdString(), why));
            };
            try {
                const RecipeJson recipe = RecipeJson::parse(db::readFile(file.filePath()));
                if (recipe.at("format").get<int>() > recipeFormat) {
                    passOver(EditText::tr("A later version of Hordesmith saved it."));
                } else if (std::optional<FittedRecipe> fit = RecipeFitter(catalog, recipe).fit()) {
                    fitted.push_back(std::move(*fit));
                }
            } catch (const std::exception& error) {
                passOver(error.what());
            }
        }
    }
    return fitted;
}

std::string writeRecipe(const db::ProjectState& state, const std::string& name) {
    std::vector<db::View> views = db::viewsOf(state);
    const std::string title(trimmed(name));
    if (title.empty() || title.find_first_of("/\\") != std::string::npos) {
        throw db::Error(inQuotes(name), EditText::tr("Give the recipe a name, with no slash in it."));
    }
    if (views.empty()) {
        throw db::Error(title, EditText::tr("The project has no views to save. Add some, or take the proposal."));
    }
    // A recipe is nothing without its first view, so that is one of spawns.
    std::ranges::stable_partition(views, [](const db::View& view) {
        return view.table == TableId::StageMonster || view.table == TableId::WaveSpawn ||
               view.table == TableId::StageQuota;
    });
    FieldFinder fields(state);
    std::ranges::for_each(views, [&](const db::View& view) { fields.add(view); });
    const RecipeJson recipe{{"format", recipeFormat},
                            {"name", title},
                            {"tables", fields.json()},
                            {"views", transformed(views, recipeJsonOf)}};
    const QString path = QDir(userRecipeFolder()).filePath(QString::fromStdString(db::portablePath(title) + ".json"));
    db::writeFiles({{path, recipe.dump(2, ' ', false, RecipeJson::error_handler_t::replace) + "\n"}});
    return QDir::toNativeSeparators(path).toStdString();
}

} // namespace hs::app
