#include "tests/support/archives.h"

#include <zip.h>

namespace hs::test {

std::string zipped(const ArchiveParts& parts) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* zip = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        zip_source_t* part = zip_source_buffer(zip, bytes.data(), bytes.size(), 0);
        if (const zip_int64_t index = zip_file_add(zip, name.c_str(), part, 0); index >= 0) {
            zip_set_file_compression(zip, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
        } else {
            zip_source_free(part);
        }
    }
    if (zip_close(zip) != 0) {
        zip_discard(zip);
    }
    std::string bytes;
    if (zip_stat_t facts{}; zip_source_stat(memory, &facts) == 0 && zip_source_open(memory) == 0) {
        bytes.resize(facts.size);
        zip_source_read(memory, bytes.data(), bytes.size());
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return bytes;
}

ArchiveParts unzipped(const std::string& bytes) {
    zip_t* zip =
        zip_open_from_source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), ZIP_RDONLY, nullptr);
    ArchiveParts parts;
    zip_stat_t facts{};
    for (zip_uint64_t i = 0; zip != nullptr && zip_stat_index(zip, i, 0, &facts) == 0; ++i) {
        std::string& part = parts[facts.name] = std::string(facts.size, '\0');
        zip_file_t* file = zip_fopen_index(zip, i, 0);
        zip_fread(file, part.data(), part.size());
        zip_fclose(file);
    }
    zip_discard(zip);
    return parts;
}

ArchiveParts workbookParts(const std::string& rows, const std::string& after) {
    const std::string type = "Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/";
    return {
        {"_rels/.rels",
         "<Relationships><Relationship Id='r' " + type + "officeDocument' Target='xl/workbook.xml'/></Relationships>"},
        {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' " + type +
                                           "worksheet' Target='/xl/one.xml'/><Relationship Id='b' " + type +
                                           "sharedStrings' Target='strings.xml'/><Relationship Id='c' " + type +
                                           "styles' Target='styles.xml'/></Relationships>"},
        {"xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='Sheet1' r:id='a'/></sheets></workbook>"},
        {"xl/strings.xml", "<sst><si><t>A</t></si><si><t>B</t></si><si><r><t>숲</t></r><r><rPr><b/></"
                           "rPr><t>_x000A_밤</t></r><rPh><t>no</t></rPh></si></sst>"},
        {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='170' formatCode='000'/></numFmts><cellXfs><xf "
                          "numFmtId='0'/><xf numFmtId='20'/><xf numFmtId='45'/>"
                          "<xf numFmtId='14'/><xf numFmtId='170'/><xf numFmtId='9'/></cellXfs></styleSheet>"},
        {"xl/one.xml", "<worksheet><sheetData><row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c r='H1' s='1'/></row>" +
                           rows + "</sheetData>" + after + "</worksheet>"}};
}

} // namespace hs::test
