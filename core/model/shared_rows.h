#pragma once

#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace hs {

/// The valid rows of one table. They lie in blocks, each shared between the versions of GameData in which it did not
/// change, so that an edit in a large table copies little.
template <class Row>
class Rows {
public:
    using Block = std::shared_ptr<const std::vector<Row>>;

    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming)
        using iterator_category = std::forward_iterator_tag;
        using value_type = Row;
        using difference_type = std::ptrdiff_t;
        using pointer = const Row*;
        using reference = const Row&;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        explicit Iterator(const Block* block) : block_(block), row_(*block ? (*block)->data() : nullptr) {}

        const Row& operator*() const { return *row_; }
        const Row* operator->() const { return row_; }
        Iterator& operator++() { return row_++ != &(*block_)->back() ? *this : *this = Iterator(block_ + 1); }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator& other) const { return row_ == other.row_; }

    private:
        const Block* block_ = nullptr;
        const Row* row_ = nullptr;
    };

    Rows() : Rows(std::vector<Block>()) {}
    explicit Rows(std::vector<Row> rows)
        : Rows(std::vector{std::make_shared<const std::vector<Row>>(std::move(rows))}) {}
    explicit Rows(std::vector<Block> blocks) {
        std::erase_if(blocks, [](const Block& block) { return block->empty(); });
        for (const Block& block : blocks) {
            size_ += block->size();
        }
        blocks.emplace_back();
        blocks_ = std::make_shared<const std::vector<Block>>(std::move(blocks));
    }

    Iterator begin() const { return Iterator(blocks_->data()); }
    Iterator end() const { return {}; }
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    const Row& front() const { return *begin(); }
    /// Whether both are the same rows in memory, which is quicker to know than that they are equal.
    bool isSharedWith(const Rows& other) const { return blocks_ == other.blocks_; }

    template <class Key>
    const Row* find(const Key& id) const {
        if constexpr (std::is_enum_v<Key>) { // Stages are mostly numbered without gaps.
            const Block& first = blocks_->front();
            const std::size_t guess =
                first ? static_cast<std::size_t>(id) - static_cast<std::size_t>(first->front().id) : 0;
            if (first && guess < first->size() && (*first)[guess].id == id) {
                return &(*first)[guess];
            }
        }
        for (const Row& row : *this) {
            if (row.id == id) {
                return &row;
            }
        }
        return nullptr;
    }

private:
    /// No block is empty, and a null block marks the end.
    std::shared_ptr<const std::vector<Block>> blocks_;
    std::size_t size_ = 0;
};

} // namespace hs
