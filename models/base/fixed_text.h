#pragma once

#include <algorithm>
#include <array>

namespace saltlift {

/// A string literal as the argument of a template.
template <size_t size>
struct FixedText {
    std::array<char, size> letters{};

    // NOLINTNEXTLINE(*-avoid-c-arrays)
    constexpr FixedText(const char (&literal)[size]) { std::ranges::copy(literal, letters.begin()); }
    constexpr const char *text() const { return letters.data(); }
};

} // namespace saltlift
