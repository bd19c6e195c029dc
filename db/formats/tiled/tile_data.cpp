#include "db/formats/tiled/tile_data.h"

#include "core/base/text.h"
#include "db/base/files.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

#include <charconv>
#include <system_error>

namespace hs::db {
namespace {

/// Nothing if it is damaged, or longer than `most`.
std::optional<QByteArray> unpacked(QByteArray packed, bool isZstd, std::size_t most) {
    QByteArray bytes(static_cast<qsizetype>(most), Qt::Uninitialized);
    if (isZstd) {
        const std::size_t size =
            ZSTD_decompress(bytes.data(), most, packed.constData(), static_cast<std::size_t>(packed.size()));
        return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(bytes.left(static_cast<qsizetype>(size)));
    }
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(most);
    const bool isWhole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(static_cast<qsizetype>(stream.total_out));
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::vector<Gid> decodeTiles(const Element& data, const Element& holder, std::size_t count, const std::string& place,
                             const std::string& layer) {
    const auto refuse = [&](const std::string& fault) {
        return Error(place, fault + " " + FileText::tr("Save the map again from Tiled."));
    };
    const std::string& encoding = data.text("encoding");
    const std::string& compression = data.text("compression");
    std::vector<Gid> tiles = holder.gids;
    if (encoding == "csv") {
        for (std::string_view rest = trimmed(holder.content); !rest.empty();) {
            const std::size_t comma = std::min(rest.find(','), rest.size());
            const std::string_view number = trimmed(rest.substr(0, comma));
            const auto [end, error] =
                std::from_chars(number.data(), number.data() + number.size(), tiles.emplace_back().bits);
            if (error != std::errc() || end != number.data() + number.size()) {
                throw refuse(FileText::tr("The layer %1 has %2, which is not a tile number.")
                                 .arg(inQuotes(layer), inQuotes(number)));
            }
            rest.remove_prefix(std::min(comma + 1, rest.size()));
        }
    } else if (encoding == "base64") {
        std::optional<QByteArray> bytes = QByteArray::fromBase64(QByteArray::fromStdString(holder.content));
        if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
            bytes = unpacked(std::move(*bytes), compression == "zstd", count * sizeof(Gid));
        } else if (!compression.empty()) {
            throw refuse(FileText::tr("The layer %1 has the unknown compression %2.")
                             .arg(inQuotes(layer), inQuotes(compression)));
        }
        if (!bytes) {
            throw refuse(FileText::tr("The layer %1 is damaged, or has more than its %2.")
                             .arg(inQuotes(layer), FileText::tr("%n tile(s)", nullptr, count)));
        }
        tiles.resize(static_cast<std::size_t>(bytes->size()) / sizeof(Gid));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            tiles[i].bits = qFromLittleEndian<std::uint32_t>(bytes->constData() + i * sizeof(Gid));
        }
    } else if (!encoding.empty()) {
        throw refuse(
            FileText::tr("The layer %1 has the unknown encoding %2.").arg(inQuotes(layer), inQuotes(encoding)));
    }
    if (tiles.size() != count) {
        throw refuse(FileText::tr("The layer %1 has %2 where its size needs %3.")
                         .arg(inQuotes(layer), FileText::tr("%n tile(s)", nullptr, tiles.size()), count));
    }
    return tiles;
}

} // namespace hs::db
