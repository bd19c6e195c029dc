// The generated C# and our reader on the same odd files: the same rows, the same values, the same refusals.

#include "app/exchange/export/csharp.h"
#include "core/base/text.h"
#include "core/schema/row_cells.h"
#include "db/formats/csv/records.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/table_file.h"
#include "tests/support/programs/commands.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

/// Prints one line for each file in/FORM-BODY, read as the file of that form. Floats are printed as their bits.
constexpr const char* agreementProgram = R"(
using System; using System.Collections; using System.IO; using System.Linq; using Hordesmith;
class Program {
  static string Show(object v) => v is float ? BitConverter.ToInt32(BitConverter.GetBytes((float)v == 0 ? 0 : (float)v), 0).ToString()
    : v is bool ? ((bool)v ? "1" : "0") : v is double ? BitConverter.DoubleToInt64Bits((double)v == 0 ? 0 : (double)v).ToString()
    : v is Array ? string.Join("+", ((Array)v).Cast<object>().Select(Show)) : v is Enum ? Convert.ToInt32(v).ToString() : Convert.ToString(v);
  static void Main() {
    System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("tr-TR");
    var output = new StreamWriter(Console.OpenStandardOutput(), new System.Text.UTF8Encoding(false));
    foreach (string file in Directory.GetFiles("in")) {
      var tables = new GameTables(); string line = "";
      try {
        GameTables.readers[int.Parse(Path.GetFileName(file).Split('-')[0])](tables, name => File.ReadAllBytes(file));
        foreach (object row in typeof(GameTables).GetFields().SelectMany(table => ((IList)table.GetValue(tables)).Cast<object>()))
          line += "{" + string.Concat(row.GetType().GetFields().Select(member => Show(member.GetValue(row)) + "~")) + "}";
      } catch (FormatException) { line = "refused"; }
      output.WriteLine(Path.GetFileName(file) + " " + line.Replace('\n', '/').Replace('\r', '/')); }
    output.Flush(); } })";

using Texts = std::vector<std::string>;

/// One file's header and layout, for which any number of bodies can be made.
class OddForm {
public:
    const TableSchema* schema;
    db::ReadOptions options;
    char separator;
    std::string encoding;
    /// Of the designer's own columns, by their names.
    std::map<std::string, ColumnType> ownTypes;

    OddForm(Seed seed, const TableSchema* table) : schema(table), random_(seed, "odd form") {
        separator = any({",", ",", ";", "\t"}).front();
        encoding = any({"UTF-8", "UTF-8", "UTF-8", "UTF-16LE", "windows-949"});
        bom_ = encoding == "UTF-16LE" || (encoding == "UTF-8" && chance(0.5));
        newline_ = any({"\n", "\r\n", "\r"});
        quotesAll_ = chance(0.15);
        chooseColumns();
        Texts headers;
        for (const Column* column : columns_) {
            if (column != nullptr && !column->name.empty()) {
                headers.push_back(column->name + any({"", "", "", " ", ":int", " (string)"}));
                continue;
            }
            headers.push_back(schema != nullptr ? "Memo" : "Own" + std::to_string(headers.size()));
            ownTypes[headers.back()] = column != nullptr ? ColumnType(*column) : ColumnType();
        }
        top_ = any({"", "", "Our table" + newline_ + newline_, "# made by hand" + newline_, "```csv" + newline_,
                    std::string("sep=") + separator + newline_, typeRow()});
        options.headerLine = 1 + countLineEnds(top_);
        top_ += lineOf(headers);
    }

    /// Nothing when the encoding cannot hold it.
    std::optional<std::string> file(bool mayBeMalformed) {
        std::string text = top_;
        decimals_ = separator != ',' && chance(0.5) ? ',' : '.';
        for (int lines = random_.wholeBetween(0, 5); lines > 0; --lines) {
            text += chance(0.7) ? lineOf(row()) : otherLine(mayBeMalformed);
        }
        text.resize(text.size() - (chance(0.2) ? newline_.size() : 0));
        return db::encode(text, encoding, bom_);
    }

private:
    bool chance(double share) { return random_.unit() < share; }
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(random_.unit() * static_cast<double>(count));
    }
    std::string any(const Texts& texts) { return texts[below(texts.size())]; }

    void chooseColumns() {
        static const std::vector<ColumnType> types = transformed(
            splitList(
                "int 1..100 =7; long; long =9007199254740993; float ..50; double; double =1e300; time =01:30; ratio; "
                "bool =yes; enum(A|A+|a-|전설|2nd class) =A+; color; string =x; string key; sprite; int[] 1..; long[]; "
                "float[] =1.5|2; double[]; time[]; bool[]; enum(A|A+|전설)[] =전설|A; color[]; string[] =a|b",
                ";"),
            ColumnType::parse);
        // The forms of a built-in table share its class, so they have the same own column.
        if (schema != nullptr) {
            columns_.push_back(types[static_cast<std::size_t>(schema->id) % types.size()].column());
        }
        while (schema == nullptr && columns_.size() < 3) {
            columns_.push_back(chance(0.2) ? nullptr : types[below(types.size())].column());
        }
        for (std::size_t c = 0; schema != nullptr && c < schema->columns.size(); ++c) {
            const Column& column = schema->columns[c];
            if (!column.isKey && chance(0.04)) {
                options.fills[column.name] = goodCell(&column);
            } else if (column.isKey || chance(4.0 / static_cast<double>(schema->columns.size())) ||
                       (!column.isNumeric() && column.type != CellType::Text && chance(0.3))) {
                columns_.insert(columns_.begin() + static_cast<std::ptrdiff_t>(below(columns_.size() + 1)),
                                column.type == CellType::List && chance(0.5) ? 2 : 1, &column);
                if (column.isNumeric() && chance(0.2)) {
                    options.scales[column.name] = column.type == CellType::Integer ? 10 : chance(0.5) ? 60 : 1.0 / 60;
                }
            }
        }
    }

    std::string lineOf(const Texts& cells) {
        Texts fields;
        for (const std::string& cell : cells) {
            fields.push_back(db::fieldSource(cell, separator, quotesAll_ || chance(0.06)));
        }
        return joined(fields, std::string(1, separator)) + newline_;
    }

    std::string typeRow() {
        Texts types;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            types.push_back(any({"int", "float", "string", "List<int>"}));
        }
        return lineOf(types);
    }

    std::string goodNumber(const Column& column) {
        if (column.isWide && chance(0.4)) {
            return any(
                {"9007199254740993", "-9199999999999999999", "3 000 000 000", "+9007199254740993", "1e15", "1e19"});
        }
        std::string text = column.type == CellType::Integer ? any({"1", "2", "02", "2.0", "２", "+1", "1e0", " 3 "})
                           : column.type == CellType::Duration
                               ? any({"5", "2.5", "05:00", "90s", "1분 30초", "2 MIN", "0:01:05", "1.500"})
                           : column.type == CellType::Ratio || column.isPercent()
                               ? any({"0.5", "30%", "2.5 %", "５０％", ".25", "1"})
                               : any({"1", "2.5", "1.5E+0", "１．５", "0.750"});
        std::replace(text.begin(), text.end(), '.', decimals_);
        return text;
    }

    std::string goodCell(const Column* column) {
        if (column == nullptr || column->type == CellType::Text) {
            return any({"Bat", "숲", "a, \"b\"; c", "two\nlines", " pad ", "007", "7", "none", "#N/A", "\u3000x"});
        }
        switch (column->type) {
        case CellType::Flag: return any({"true", "YES", "o", "0", "Off", "X"});
        case CellType::Choice: return any({any(column->choices), lowercase(any(column->choices)) + "_"});
        case CellType::Color: return any({"#ff0000", "E69F00", "#123456"});
        case CellType::List:
            if (const Column item = itemOf(*column); item.type != CellType::Text) {
                const std::string items = joined({goodCell(&item), goodCell(&item)}, any({"|", ";", ", "}));
                return chance(0.3) ? "[" + items + "]" : items;
            }
            return any({"a", "a|b", "a; ;b;", "[a, b]", R"(["a", 'b'])", "(a)|(b)", "{a}", "[]", "[a", "(\"a\")"});
        default: return goodNumber(*column);
        }
    }

    std::string oddCell() {
        std::string text;
        for (int pieces = random_.wholeBetween(1, 4); pieces > 0; --pieces) {
            text += chance(0.5)
                        ? any({"1", "0", "12", "200", "59", "３"})
                        : any({",", ".",  ",200",  ".200", " 200", "\u00A0000", ":", ":30", "%",    "-", "\u2212", "+",
                               "e", "e9", "e-400", "s",    "ms",   "분",        "h", " ",   "none", "x", "，"});
        }
        return text;
    }

    Texts row() {
        Texts cells;
        for (const Column* column : columns_) {
            const bool isKey = column != nullptr && column->isKey;
            cells.push_back(chance(0.06) ? oddCell() : chance(isKey ? 0.02 : 0.2) ? "" : goodCell(column));
        }
        return cells;
    }

    std::string otherLine(bool mayBeMalformed) {
        Texts cells = row();
        switch (below(mayBeMalformed ? 10 : 8)) {
        case 0: return any({"", "# a note", "// a, b", "```", "#Bat", std::string(2, separator)}) + newline_;
        case 1: return typeRow();
        case 2: return lineOf({any({"", "key"}), "points", "m/s"});
        case 3: cells.resize(1 + below(cells.size())); break;
        case 4:
        case 5:
            std::generate(cells.begin(), cells.end(), [&] { return any({"", "", "-", "1", "2", "4", "=SUM(A1)"}); });
            cells[below(2)] = any({"Total", "합계", "Average", "SUM (3):"});
            break;
        case 6:
        case 7:
            cells.front() = any({"#ff0000", "#F00", "#100001", "#1 fan", "#Bat", "# a, b", "_12", "//x", "##"});
            break;
        case 8: cells.push_back(any({"", "extra"})); break;
        default: return "1" + (separator + any({"\"open", "\"a\"b", " \"a\" "})) + newline_;
        }
        return lineOf(cells);
    }

    Random random_;
    /// Null for one with no type.
    std::vector<const Column*> columns_;
    std::string top_;
    std::string newline_;
    char decimals_ = '.';
    bool bom_ = false;
    bool quotesAll_ = false;
};

/// As the C# program prints it. Nothing for a cell that the workbench flags.
std::optional<std::string> shownValue(const Column* column, const std::string& cell, DecimalMark mark) {
    if (column == nullptr) {
        return cell;
    }
    if (!parseCell(*column, cell, mark).error.empty() || (column->isKey && trimmed(cell).empty())) {
        return std::nullopt;
    }
    if (column->type == CellType::List) {
        const bool isEmpty = trimmed(cell).empty();
        const DecimalMark itemMark = isEmpty ? DecimalMark::Point : mark;
        const Column item = itemOf(*column);
        return joined(transformed(itemsOf(*column, isEmpty ? column->defaultText : cell, itemMark),
                                  [&](std::string_view each) {
                                      return shownValue(&item, std::string(each), itemMark).value_or("?");
                                  }),
                      "+");
    }
    const Value value = effectiveValue(*column, cell, mark);
    if (const auto* real = std::get_if<double>(&value)) {
        const double number = *real == 0 ? 0 : *real;
        return column->isWide ? std::to_string(std::bit_cast<std::int64_t>(number))
                              : std::to_string(std::bit_cast<std::int32_t>(static_cast<float>(number)));
    }
    const auto choice = std::ranges::find(column->choices, toText(value));
    return choice != column->choices.end() ? std::to_string(choice - column->choices.begin()) : toText(value);
}

std::string shownRows(const db::Table& table, const std::vector<Problem>& faults) {
    std::string line;
    bool isRefused = countErrors(faults) > 0;
    for (const db::Row& row : table.rows()) {
        line += "{";
        for (std::size_t c = 0; c < row.cells.size(); ++c) {
            const db::TableColumn& column = table.columns()[c];
            const bool isPreset =
                column.builtIn != nullptr && column.builtIn->presetBy && trimmed(row.cells[c]).empty();
            const std::optional<std::string> value =
                isPreset ? shownValue(column.builtIn, table.cellsOf(row).defaultOf(*column.builtIn), DecimalMark::Point)
                         : shownValue(column.declared(), row.cells[c], table.decimalMark());
            isRefused = isRefused || !value;
            line += column.header.empty() || !column.continues.empty() ? "" : value.value_or("") + "~";
        }
        line += "}";
    }
    std::replace_if(line.begin(), line.end(), [](char c) { return c == '\n' || c == '\r'; }, '/');
    return isRefused ? "refused" : line;
}

/// Nothing where the body makes another separator likelier, since the C# is told the separator.
std::optional<db::Table> readOddFile(const OddForm& form, const std::string& name,
                                     const std::optional<std::string>& bytes, std::vector<Problem>& faults) {
    if (!bytes) {
        return std::nullopt;
    }
    const db::TableReader file = db::openTable(name + ".csv", *bytes, form.encoding);
    if (db::textLayoutOf(file.read(name, nullptr, {}, faults)).separator != form.separator) {
        return std::nullopt;
    }
    faults.clear();
    const db::Table table = file.read(name, form.schema, form.options, faults);
    // The code has the types that the designer declared, whatever a later file's type row says.
    db::TableHeader header = table.header();
    for (db::TableColumn& column : header.columns) {
        column.type = form.ownTypes.contains(column.name) ? form.ownTypes.at(column.name) : ColumnType();
        column.fileType = {};
    }
    return table.rebuilt(std::move(header), table.rows());
}

// The C# is generated from a form's first file, and must also read those that the game gets later.
TEST(CSharpReader, AgreesWithOursOnGeneratedFiles) {
    const Scratch scratch;
    const Texts tableNames{"Stage", "StageMonster", "Monster", "Card", "Biome", "plain", "plain", "plain"};
    const std::vector<Seed> seeds = seedsToTry(80);
    std::vector<db::Table> firsts;
    std::map<std::string, std::pair<std::string, std::string>> expected;
    for (std::size_t f = 0; f < seeds.size(); ++f) {
        OddForm form(seeds[f], builtInSchemas().find(tableNames[f * tableNames.size() / seeds.size()]));
        const std::string index = std::to_string(firsts.size());
        bool hasFirst = false;
        for (int body = 0; body < 40; ++body) {
            std::vector<Problem> faults;
            const std::optional<std::string> bytes = form.file(hasFirst);
            if (const std::optional<db::Table> table = readOddFile(form, "File" + index, bytes, faults)) {
                const std::string name = index + "-" + std::to_string(body);
                scratch.write(QString::fromStdString("in/" + name), *bytes);
                expected[name] = {shownRows(*table, faults), db::decode(name, *bytes, form.encoding).text};
                if (!std::exchange(hasFirst, true)) {
                    firsts.push_back(*table);
                }
            }
        }
    }
    std::vector<const db::Table*> tables(firsts.size());
    std::transform(firsts.begin(), firsts.end(), tables.begin(), [](const db::Table& table) { return &table; });
    for (const auto& [name, text] : app::generateCSharp(db::ProjectState(), tables)) {
        scratch.write(QString::fromStdString(name), text);
    }
    const Outcome compiled = runProgram("mcs",
                                        {"-warnaserror", "-out:read.exe", scratch.write("Program.cs", agreementProgram),
                                         "HordesmithCsv.cs", "HordesmithTables.cs"},
                                        scratch.path());
    ASSERT_EQ(compiled.status, 0) << compiled.out << compiled.err;
    const Outcome read = runProgram("mono", {"read.exe"}, scratch.path());
    ASSERT_EQ(read.status, 0) << read.err;

    std::size_t files = 0;
    std::size_t refused = 0;
    std::size_t withRows = 0;
    for (const QString& line : QString::fromStdString(read.out).split('\n', Qt::SkipEmptyParts)) {
        const auto& [ours, text] = expected.at(line.section(' ', 0, 0).toStdString());
        ASSERT_EQ(line.section(' ', 1).toStdString(), ours) << line.section(' ', 0, 0).toStdString() << ":\n" << text;
        ++files;
        refused += ours == "refused" ? 1 : 0;
        withRows += ours.starts_with('{') ? 1 : 0;
    }
    EXPECT_EQ(files, expected.size());
    EXPECT_GT(refused, files / 10);
    EXPECT_GT(withRows, files / 4);
}

} // namespace
} // namespace hs::test
