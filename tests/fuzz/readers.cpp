#include "tests/fuzz/readers.h"

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "app/replay/replay.h"
#include "core/model/maps/drawn_map.h"
#include "db/edit/assignment.h"
#include "db/formats/base/sheet_edits.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/csv/csv_writer.h"
#include "db/formats/table_file.h"
#include "db/formats/tiled/tiled_format.h"
#include "db/formats/xlsx/xlsx_format.h"
#include "db/formats/xlsx_export/xlsx_writer.h"
#include "db/formula/calculator.h"
#include "tests/fuzz/source_readers.h"
#include "tests/support/archives.h"
#include "tests/support/games.h"
#include "tests/support/their_game.h"
#include "tests/support/workbooks.h"

#include <QDir>

namespace hs::test {
namespace {

using Inputs = std::vector<std::string>;

/// Several files are one input as name, bytes, name, bytes..., each ended by this. A checksum would stop the fuzzer.
constexpr char partEnd = '\f';

std::string joinedParts(const ArchiveParts& parts) {
    std::string all;
    for (const auto& [name, bytes] : parts) {
        all.append(name).append(1, partEnd).append(bytes).append(1, partEnd);
    }
    return all;
}

ArchiveParts partsOf(const std::string& all) {
    ArchiveParts parts;
    const QByteArrayList pieces = QByteArray::fromStdString(all).split(partEnd);
    for (qsizetype i = 0; i + 1 < pieces.size(); i += 2) {
        parts[pieces[i].toStdString()] = pieces[i + 1].toStdString();
    }
    return parts;
}

template <void (*Read)(const std::string&)>
bool takes(const std::string& bytes) {
    try {
        Read(bytes);
        return true;
    } catch (const db::Error&) {
        return false;
    }
}

void readCsv(const std::string& bytes) {
    const db::TableReader file = db::openTable("Input.csv", bytes);
    const TableSchema* schema = file.detectSchema({});
    std::vector<Problem> problems;
    const db::Table table = file.read(schema != nullptr ? schema->name : "Input", schema, {}, problems);
    if (countErrors(problems) == 0 && db::tableBytes(table, &problems) != bytes) {
        throw std::logic_error("What came in did not go out byte for byte.");
    }
    if (schema != nullptr) {
        db::ProjectState state;
        state.put(table);
        static app::Analyzer analyzer; // Making one takes longer than all the rest.
        analyzer.analyze(state);
    }
}

Inputs csvSeeds() {
    using namespace std::string_literals;
    Inputs seeds{theirStages,
                 theirSpawns,
                 "sep=;\r\nMonsterId;Hp;Name\r\nBat;2,5;\"a\"\"b\nc\"\r\n",
                 "Title\n\nint\tfloat\nStageId\tTime\n# note\n_1\t5\n1\t05:00\n2\t5분\n",
                 "##var,MonsterId,Hp\n##type,string,int\n,Bat,\"1,200\"\n",
                 "---,Hp,MoveSpeed\nBat,70%,1e1\n",
                 "StageId,Name\n1,\xBD\xA3\x8C\x63\n",
                 "\xFF\xFE"
                 "A\0,\0B\0\n\0"
                 "1\0,\0"
                 "2\0"s};
    const db::ProjectState& sample = app::sampleProject();
    for (const db::Table* table : sample.tableOrder()) {
        if (table->rowCount() > 0) {
            const std::string text = db::csvText(*table);
            seeds.push_back(text.substr(0, text.rfind('\n', 1500)));
        }
    }
    return seeds;
}

void readXlsx(const std::string& bytes) {
    const std::string workbook = db::isWorkbook(bytes) ? bytes : zipped(partsOf(bytes));
    for (const db::Sheet& sheet : db::XlsxFormat().read("Input.xlsx", workbook)) {
        // The writer reads more of it: formulas, and all that refers to rows.
        const std::size_t rows = sheet.cells.rbegin()->first.first + 1;
        db::SheetEdits edits{
            sheet.name,
            rows,
            {{std::nullopt, {{0, "new"}}}},
            {0, rows},
            {0, rows + 1},
            [](db::CellPlace, const std::string& text) { return numberIn(nullptr, text, DecimalMark::Point); }};
        for (std::size_t row = 0; row < rows; ++row) {
            edits.rows.push_back({row});
        }
        edits.rows.back().cells[0] = "7";
        db::XlsxFormat().write("Input.xlsx", workbook, edits);
        std::vector<Problem> problems;
        const db::Grid grid = db::gridOfSheet(sheet.cells);
        db::openSheet(sheet.name, "\xEF\xBB\xBF" + grid.text, grid).read(sheet.name, nullptr, {}, problems);
    }
}

Inputs xlsxSeeds() {
    return {
        db::writeWorkbook(stateOf({{"Stage", theirStages}})),
        joinedParts(partsOfWorkbook(
            {{"S",
              {"A,B", "1,=IF(A3>1;SUM(S!$A$2:A3)^2;-A:A)%:>0", "2,=ROUND(B2;1)&T[x]:>0"},
              "<autoFilter ref='A1:B3'/><dataValidation sqref='A2 B:B'><formula1>A2</formula1></dataValidation>"}})),
        joinedParts(workbookParts(
            "<row r='3'><c r='A3' s='1'><v>0.25</v></c><c s='3'><v>45352</v></c><c s='4'><f>1+6</f><v>7</v></c>"
            "<c t='b'><v>1</v></c><c t='inlineStr'><is><t>x</t></is></c></row><row><c s='2'><v>1E-3</v></c>"
            "<c t='e'><v>#N/A</v></c><c t='s'><v>2</v></c><c t='d'><v>2024-03-01</v></c></row>",
            "<mergeCells><mergeCell ref='A4:A6'/></mergeCells>"))};
}

void readTiled(const std::string& bytes) {
    ArchiveParts files = partsOf(bytes);
    db::LoadedMap loaded = db::TiledFormat().read("map", files["map"], [&](const std::string& path) {
        return files.contains(path) ? std::make_shared<const std::string>(files[path]) : nullptr;
    });
    buildDrawnMap(std::make_shared<const Drawing>(std::move(loaded.drawing)), {});
}

Inputs tiledSeeds() {
    const QDir folder(HORDESMITH_SOURCE_DIR "/tests/fuzz/maps");
    ArchiveParts files;
    for (const QString& name : folder.entryList({"*.tsx", "*.tx"})) {
        files[name.toStdString()] = db::readFile(folder.filePath(name));
    }
    Inputs seeds;
    for (const QString& name : folder.entryList({"*.tmx", "*.tmj"})) {
        files["map"] = db::readFile(folder.filePath(name));
        seeds.push_back(joinedParts(files));
    }
    return seeds;
}

/// JSON stands for the replay that holds it.
void readReplay(const std::string& bytes) {
    lab::Json json = bytes.find("[[[[[[") == std::string::npos ? lab::Json::parse(bytes, nullptr, false) : lab::Json();
    if (json.is_object() && json["endTick"].is_number() && json["endTick"].get<double>() > 130) {
        json["endTick"] = 130; // To play for hours is no fault.
    }
    const lab::Replay replay =
        lab::readReplay("Input.hreplay", json.is_object() ? "HSREPLAY" + lab::packed(json) : bytes, nullptr);
    replay.caption();
    replay.warnings(nullptr);
}

Inputs replaySeeds() {
    Inputs seeds;
    for (const Tables& tables :
         {arena("1,A,0,1,2,1,5,20,9"),
          Tables{{"Stage", "StageId,Mode\n1,Waves"},
                 {"Wave", "StageId,WaveNo,DurationSec\n1,1,1\n1,2,1"},
                 {"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnStartTime\n1,1,A,0"}},
          arena("1,A,0,1,2,1,5,20,9",
                {{"Campaign", "CampaignId\n1"}, {"CampaignNode", "CampaignId,Kind,StageId\n1,Fight,1\n1,Boss,1"}})}) {
        const db::ProjectState state = stateOf(tables);
        const GameDataPtr data = gameOf(state);
        Recording recording{data, {.kind = stageOne, .grants = {"X"}}, {}, {}};
        recording.setup.kind = tables.contains("Campaign") ? RunKind(CampaignId{1}) : stageOne;
        recording.log = {{0, command::ChooseNode{}},  {1, Input{90, -20, true}}, {5, command::SwapData{data}},
                         {9, command::ChooseCard{1}}, {60, command::Buy{0}},     {60, command::ToggleLock{1}},
                         {60, command::Reroll{}},     {60, command::Proceed{}}};
        const std::string file =
            lab::replayBytes(recording, 120, "", [&](const GameDataPtr&) { return lab::gameJson(state); });
        seeds.push_back(lab::unpacked(file.substr(std::string_view("HSREPLAY").size()), "").dump());
        seeds.push_back(file);
    }
    return seeds;
}

void readAddress(const std::string& text) {
    static const db::ProjectState before = stateOf({{"Stage", theirStages},
                                                    {"StageMonster", theirSpawns},
                                                    {"Monster", "MonsterId,Hp,Attack\nImp,5,1\n\"a,]#b\",,2"}});
    const std::optional<db::Assignment> assignment = db::parseAssignment(text);
    if (!assignment) {
        throw db::Error(text, "It is no assignment.");
    }
    db::ProjectState state = before;
    db::assign(state, *assignment).swapWith(state);
    db::recalculate(state).swapWith(state);
}

Inputs addressSeeds() {
    return {"Monster[Imp].Hp=12",
            "StageMonster[1,Imp#2].TotalBudget*=1.5",
            "StageMonster[*,Imp#*].Memo=첫",
            "Stage[*].Time+=05:00",
            "Setting[AliveCapScope].Value=Monster",
            "Monster[*].Hp==round(Attack*2+Stage[1].DurationSec)"};
}

void readUnity(const std::string& bytes) {
    readAndEditSource("Input.prefab", bytes);
}

void readGodot(const std::string& bytes) {
    readAndEditSource("Input.tscn", bytes);
}

void readJson(const std::string& bytes) {
    readAndEditSource("Input.json", bytes);
}

void readToml(const std::string& bytes) {
    readAndEditSource("Input.toml", bytes);
}

} // namespace

std::span<const FuzzedReader> fuzzedReaders() {
    static constexpr std::array<FuzzedReader, 10> readers{{{"csv", takes<readCsv>, csvSeeds},
                                                           {"xlsx", takes<readXlsx>, xlsxSeeds},
                                                           {"tiled", takes<readTiled>, tiledSeeds},
                                                           {"replay", takes<readReplay>, replaySeeds},
                                                           {"address", takes<readAddress>, addressSeeds},
                                                           {"unity", takes<readUnity>, unitySeeds},
                                                           {"godot", takes<readGodot>, godotSeeds},
                                                           {"json", takes<readJson>, jsonSeeds},
                                                           {"toml", takes<readToml>, tomlSeeds},
                                                           {"formula", takes<readFormula>, formulaSeeds}}};
    return readers;
}

} // namespace hs::test
