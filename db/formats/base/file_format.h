#pragma once

#include "core/model/maps/drawing.h"
#include "core/model/sound.h"
#include "core/schema/problem.h"
#include "db/formats/grid/grid.h"

#include <map>
#include <set>
#include <utility>

namespace hs::db {

/// In lower case, without the dot.
using Suffixes = std::vector<std::string>;

/// Empty for a name that has none.
inline std::string suffixOf(std::string_view path) {
    const std::size_t dot = path.find_last_of("./");
    return dot != std::string_view::npos && path[dot] == '.' ? lowercase(path.substr(dot + 1)) : "";
}

/// A kind of file. A format derives from one of the five classes below, and is listed in registry.cpp.
/// Whatever reads a file throws Error, with the file's name and the fix.
class FileFormat {
public:
    virtual ~FileFormat() = default;

    virtual std::string name() const = 0;
    /// A file with one of these is picked out of a folder without being named.
    virtual Suffixes suffixes() const = 0;
    /// Those that other kinds of file have too, such as txt and json.
    virtual Suffixes sharedSuffixes() const { return {}; }
    /// Those of related files, which the format takes only to refuse them with a message that helps.
    virtual Suffixes refusedSuffixes() const { return {}; }
    /// `bytes` are empty when only the name is known.
    virtual bool takes(const std::string& fileName, [[maybe_unused]] std::string_view bytes) const {
        return contains(suffixes(), suffixOf(fileName)) || contains(refusedSuffixes(), suffixOf(fileName));
    }
};

/// A file that holds one table and can be written back, and so can be linked, compared and merged.
class TableFormat : public FileFormat {
public:
    /// `encoding` may be empty, to detect it.
    virtual Grid read(const std::string& fileName, std::string_view bytes, const std::string& encoding) const = 0;
    /// The file's text in UTF-8: what came in, with the edited cells spliced into each row's source.
    virtual std::string write(const Table& table) const = 0;
    /// Adds a warning for each cell that the format, or a game's reader of it, would not read back as it is.
    virtual void checkReadsBack(const Table&, std::vector<Problem>&) const {}
};

/// A cell's row and column, from 0.
using CellPlace = std::pair<std::size_t, std::size_t>;

struct Sheet {
    /// Composed, and without the spaces round it.
    std::string name;
    /// Those that are not empty, of which there is at least one.
    std::map<CellPlace, Field> cells{};
    bool isHidden = false;
    /// An error for each cell that has no value to give, and a warning if some results are out of date, with the row as
    /// the line and no file.
    std::vector<Problem> faults{};
};

struct SheetEdits;
struct EditedWorkbook;

/// The formula of each cell that has one, by the name of its sheet.
using SheetFormulas = std::map<std::string, std::map<CellPlace, std::string>>;

/// A file of several tables. Each sheet is remembered as a CSV file, and exported as one wherever its workbook is not.
class WorkbookFormat : public FileFormat {
public:
    virtual std::vector<Sheet> read(const std::string& fileName, std::string_view bytes) const = 0;
    /// Each is spelled so that it is the same wherever it has been filled or moved to.
    virtual SheetFormulas formulas(const std::string& fileName, std::string_view bytes) const = 0;
    /// Splices the edits into one sheet (sheet_edits.h). One that the workbook cannot take is held back.
    virtual EditedWorkbook write(const std::string& fileName, std::string_view bytes,
                                 const SheetEdits& edits) const = 0;
};

/// Gives a file by its path from the map's folder, or null when there is none.
using FileResolver = std::function<std::shared_ptr<const std::string>(const std::string& path)>;

struct LoadedMap {
    Drawing drawing;
    std::vector<std::string> warnings;
    /// The paths that proved to be a tileset, a template, a picture or a project file.
    std::set<std::string> filesUsed;
};

class MapFormat : public FileFormat {
public:
    virtual LoadedMap read(const std::string& fileName, const std::string& bytes,
                           const FileResolver& resolve) const = 0;
};

class SoundFormat : public FileFormat {
public:
    virtual Sound read(const std::string& fileName, std::string_view bytes) const = 0;
};

/// A project keeps a picture's bytes as they are, and the preview decodes them.
class PictureFormat : public FileFormat {
public:
    virtual void check(const std::string& fileName, std::string_view bytes) const = 0;
};

} // namespace hs::db
