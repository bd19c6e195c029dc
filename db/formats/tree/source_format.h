#pragma once

// The interface of the formats whose files are trees of values. db/sources makes tables of the trees.

#include "db/formats/base/file_format.h"
#include "db/formats/tree/source_picture.h"
#include "db/formats/tree/tree_node.h"
#include "db/model/project_state.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hs::db {

/// Something in a file that gives rows: an object that uses one of the game's scripts, or all of a data file.
struct SourceObject {
    std::string id{};
    /// The same for all the objects that share a table.
    std::string script{};
    /// The table is named after this path.
    std::string scriptPath{};
    std::string name{};
    /// With what it inherits, its references resolved and its bookkeeping hidden.
    std::shared_ptr<const TreeNode> fields{};
    /// The objects whose fields it inherits, the nearest first.
    std::vector<ObjectAt> bases{};
    /// It is what its file is about, so a copy of it is a copy of the file.
    bool isWholeFile = false;
    /// It is a JSON or TOML file, which has a row of its own only if it has values outside its lists.
    bool isData = false;
};

/// The files that are read together, and what the readers have found out about them.
struct SourceFolder {
    SourceFiles files;
    /// Those without which the objects that were asked for would come out differently.
    std::set<std::string> needed{};
    std::vector<Problem> warnings{};
    std::size_t inheritedValues = 0;

    /// A path beside `original` for a file of that name, with a number if that is taken.
    std::string freePath(const std::string& original, const std::string& name) const;
    /// Counts what an instance brings, and refuses the file in which that passes the limit.
    void inherit(const SourceText& file, std::size_t offset, std::size_t values);
};

/// An object with the fields that it is to have. Nodes that stay keep their places, by which they are recognised.
struct ObjectEdit {
    const SourceObject* object = nullptr;
    TreeNode fields{};
};

/// New bytes by path. None removes the file.
using FileEdits = std::map<std::string, std::optional<std::string>>;

struct CopiedObject {
    ObjectAt at{};
    FileEdits files{};
};

/// One format's view of a folder. It parses a file when that is first needed, and is for one thread at a time.
/// Whatever reads a file throws Error if it is broken.
class SourceReader {
public:
    virtual ~SourceReader() = default;

    /// In the file's order. Their trees are valid for as long as the reader is.
    virtual std::vector<SourceObject> objectsIn(const std::string& path) = 0;
    /// The objects whose fields are the target's, the nearest first.
    virtual std::vector<ObjectAt> componentsOf(const ObjectAt& /*target*/) { return {}; }
    /// What a reference in `file` could mean by the name. `like` is another target of the same field, or null.
    virtual std::vector<LinkTarget> targetsNamed(const std::string& /*name*/, const std::string& /*file*/,
                                                 const LinkTarget* /*like*/) {
        return {};
    }
    /// The picture that the target is, or that the engine draws it with.
    virtual std::optional<SourcePicture> pictureOf(const LinkTarget& /*target*/) { return std::nullopt; }

    /// The file's bytes with those objects' fields. Throws Error if it cannot hold them.
    virtual std::string write(const std::string& path, const std::vector<ObjectEdit>& edits) = 0;
    /// Another object like that one, named so. The same files and name give the same bytes. Nothing if only the engine
    /// can make one.
    virtual std::optional<CopiedObject> copy(const ObjectAt& /*original*/, const std::string& /*name*/) {
        return std::nullopt;
    }
    /// Puts a copy into the lists that own its original, once its fields have been written.
    virtual FileEdits enlist(const ObjectAt& /*copy*/, const ObjectAt& /*original*/) { return {}; }
    /// Nothing if only the engine can remove it.
    virtual std::optional<FileEdits> remove(const ObjectAt& /*object*/) { return std::nullopt; }
};

class SourceFormat : public FileFormat {
public:
    /// Whether other files can inherit from this one.
    virtual bool mayBeInherited(const std::string& /*path*/) const { return false; }
    /// `folder` must outlive the reader.
    virtual std::unique_ptr<SourceReader> open(SourceFolder& folder) const = 0;
};

/// A file as `Parsed`, which is made from a path and bytes and has a SourceText `source`. While anything holds the
/// result, the same bytes are not parsed again. For one thread at a time.
template <class Parsed>
std::shared_ptr<const Parsed> parsedOnce(const std::string& path, const SharedBytes& bytes) {
    static std::map<std::string, std::weak_ptr<const Parsed>> known;
    std::weak_ptr<const Parsed>& entry = known[path];
    std::shared_ptr<const Parsed> parsed = entry.lock();
    if (!parsed || (parsed->source.bytes() != bytes && *parsed->source.bytes() != *bytes)) {
        parsed = std::make_shared<const Parsed>(path, bytes);
        entry = parsed;
    }
    return parsed;
}

} // namespace hs::db
