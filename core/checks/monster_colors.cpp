#include "core/checks/monster_colors.h"

#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <string>
#include <unordered_set>

namespace hs {
namespace {

/// 0xRRGGBB.
using Rgb = std::uint32_t;
constexpr std::array channelShifts{16U, 8U, 0U};

/// Okabe and Ito's seven. Each later one is, of the colours that show on light and dark, the farthest in CIELAB from
/// all before it, as seen with normal sight, protanopia and deuteranopia (Machado, Oliveira and Fernandes, 2009).
constexpr std::array<Rgb, 32> distinctColors{
    0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xf0e442, 0x0072b2, 0xd55e00, 0x8877ff, 0xeecc99, 0xdd0044, 0x00eeee,
    0x88bb55, 0x447777, 0xaaccbb, 0xbb0099, 0x557744, 0xff7788, 0x88ee66, 0x2266cc, 0x119911, 0xaaaacc, 0x9999ff,
    0x33ddff, 0xff6644, 0x99cc33, 0x99aa66, 0xcc77cc, 0xdd2288, 0xffbbdd, 0x009999, 0xaa4466, 0xbb6666};

int channelOf(Rgb color, unsigned shift) {
    return static_cast<int>((color >> shift) & 0xFFU);
}

std::string colorText(Rgb color) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[(color >> static_cast<unsigned>(shift)) & 0xFU];
    }
    return text;
}

bool looksAlike(Rgb a, Rgb b) {
    constexpr int leastApart = 24;
    return std::ranges::all_of(channelShifts, [&](unsigned shift) {
        return std::abs(channelOf(a, shift) - channelOf(b, shift)) < leastApart;
    });
}

/// That share of the way to white, or if it is negative to black.
Rgb shadeOf(Rgb color, double share) {
    Rgb shade = 0;
    for (const unsigned shift : channelShifts) {
        const int channel = channelOf(color, shift);
        shade |= static_cast<Rgb>(channel + share * (share > 0 ? 255 - channel : channel)) << shift;
    }
    return shade;
}

/// Past the palette, a low-discrepancy sequence (R3) keeps neighbouring rows far apart.
Rgb automaticColor(std::size_t index) {
    constexpr std::array steps{0.8191725134, 0.6710436067, 0.5497004779};
    if (index < distinctColors.size()) {
        return distinctColors.at(index);
    }
    Rgb color = 0;
    for (const double step : steps) {
        color = color << 8U | static_cast<Rgb>(56 + 192 * std::fmod(static_cast<double>(index) * step, 1.0));
    }
    return color;
}

} // namespace

void giveDistinctColors(std::vector<MonsterRow>& monsters) {
    const auto askedFor = [](const MonsterRow& monster) {
        return static_cast<Rgb>(std::strtoul(monster.color.c_str() + 1, nullptr, 16));
    };
    std::unordered_set<Rgb> taken;
    std::vector<MonsterRow*> waiting;
    for (MonsterRow& monster : monsters) {
        if (monster.color.empty() || !taken.insert(askedFor(monster)).second) {
            waiting.push_back(&monster);
        }
    }
    const std::vector<Rgb> asked(taken.begin(), taken.end());
    const auto takeShade = [&](Rgb color) -> std::optional<Rgb> {
        for (const double share : {-0.35, 0.45, -0.55, 0.7}) {
            if (const Rgb shade = shadeOf(color, share); !looksAlike(shade, color) && taken.insert(shade).second) {
                return shade;
            }
        }
        return std::nullopt;
    };
    std::size_t next = 0;
    for (MonsterRow* monster : waiting) {
        std::optional<Rgb> color = monster->color.empty() ? std::nullopt : takeShade(askedFor(*monster));
        for (; !color; ++next) {
            const Rgb offered = automaticColor(next);
            const bool isAlike = next < distinctColors.size() &&
                                 std::ranges::any_of(asked, [&](Rgb other) { return looksAlike(offered, other); });
            color = !isAlike && taken.insert(offered).second ? std::optional(offered) : std::nullopt;
        }
        monster->color = colorText(*color);
    }
}

} // namespace hs
