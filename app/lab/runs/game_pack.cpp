#include "app/lab/runs/game_pack.h"

#include "core/base/limits.h"
#include "db/base/files.h"

#include <QByteArray>
#include <zstd.h>

#include <algorithm>
#include <cmath>

namespace hs::lab {
namespace {

db::Table tableFrom(const TableSchema& schema, const Json& json) {
    const db::Table blank(schema);
    db::TableHeader header = blank.header();
    header.layout.decimalMark = static_cast<DecimalMark>(std::clamp(json.at("decimalMark").get<int>(), 0, 2));
    const auto places =
        transformed(json.at("columns"), [&](const Json& name) { return blank.findColumn(name.get<std::string>()); });
    std::vector<db::Row> rows;
    for (const Json& cells : json.at("rows")) {
        db::Row row{cells.at(0).get<RowId>(), static_cast<double>(rows.size()),
                    std::vector<std::string>(header.columns.size())};
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i]) {
                row.cells[*places[i]] = cells.at(i + 1).get<std::string>();
            }
        }
        rows.push_back(std::move(row));
    }
    return blank.rebuilt(std::move(header), std::move(rows));
}

/// The CBOR reader calls itself for each level, so the nesting is checked by one that stops in time.
class DepthCheck : public nlohmann::json_sax<Json> {
public:
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    // Nothing of ours holds a number that is not finite, save the NaN of a log's missing figure.
    bool number_float(number_float_t value, const string_t& /*text*/) override { return !std::isinf(value); }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool start_object(std::size_t size) override { return start_array(size); }
    bool end_object() override { return end_array(); }
    bool start_array(std::size_t size) override { return ++depth_ <= deepest && size <= limits::fileBytes; }
    bool end_array() override { return --depth_ >= 0; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }

private:
    static constexpr int deepest = 32;
    int depth_ = 0;
};

} // namespace

Json gameJson(const db::ProjectState& state) {
    Json json = {{"tables", Json::object()}, {"files", Json::object()}};
    for (const db::Table* table : state.tableOrder()) {
        const std::vector<std::size_t> filled = app::filledColumns(*table);
        if (filled.empty()) {
            continue;
        }
        Json columns = transformed(filled, [&](std::size_t c) { return table->columns()[c].name; });
        Json rows = Json::array();
        for (const db::Row& row : table->rows()) {
            Json& cells = rows.emplace_back(Json::array({row.id}));
            for (const std::size_t c : filled) {
                cells.push_back(row.cells[c]);
            }
        }
        json["tables"][table->name()] = {
            {"decimalMark", table->decimalMark()}, {"columns", std::move(columns)}, {"rows", std::move(rows)}};
    }
    for (const auto& [path, asset] : state.assets) {
        if (shapesAMap(path)) {
            json["files"][path] = Json::binary({asset.bytes->begin(), asset.bytes->end()});
        }
    }
    if (const std::string* origin = entryOf(state.properties, app::cutProperty)) {
        json[app::cutProperty] = *origin;
    }
    return json;
}

db::ProjectState gameState(const Json& json) {
    db::ProjectState state;
    for (const auto& [name, table] : json.at("tables").items()) {
        if (const TableSchema* schema = builtInSchemas().find(name)) {
            state.put(tableFrom(*schema, table));
        }
    }
    for (const auto& [path, file] : json.at("files").items()) {
        state.assets[path].bytes =
            std::make_shared<const std::string>(file.get_binary().begin(), file.get_binary().end());
    }
    if (json.contains(app::cutProperty)) {
        state.properties[app::cutProperty] = json.at(app::cutProperty).get<std::string>();
    }
    return state;
}

std::string packed(const Json& json) {
    constexpr int level = 9;
    const std::vector<std::uint8_t> cbor = Json::to_cbor(json);
    std::string bytes(ZSTD_compressBound(cbor.size()), '\0');
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    bytes.resize(ZSTD_compress2(context.get(), bytes.data(), bytes.size(), cbor.data(), cbor.size()));
    return bytes;
}

Json unpacked(std::string_view bytes, const std::string& place) {
    const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size()); // An error is a huge number.
    std::string cbor(size <= limits::fileBytes ? size : 0, '\0');
    const bool isWhole = ZSTD_decompress(cbor.data(), cbor.size(), bytes.data(), bytes.size()) == size;
    DepthCheck check;
    Json json = isWhole && Json::sax_parse(cbor, &check, Json::input_format_t::cbor)
                    ? Json::from_cbor(cbor, true, false)
                    : Json();
    if (!json.is_object()) {
        throw db::Error(place, LabText::tr("It is damaged or cut short, and cannot be read. Get a whole copy of it."));
    }
    return json;
}

std::string packedText(const Json& json) {
    return QByteArray::fromStdString(packed(json)).toBase64().toStdString();
}

Json unpackedText(const std::string& text, const std::string& place) {
    return unpacked(QByteArray::fromBase64(QByteArray::fromStdString(text)).toStdString(), place);
}

} // namespace hs::lab
