#include "models/host/salt/salt_releases.h"

#include <array>

namespace saltlift {

ReleaseTraits traitsOf(const Release &release)
{
    using enum Release::Maturity;
    // Each row applies from its release until the next row's. The support dates are from Salt's install guide of July
    // 2026. Numbers in parentheses are issues of saltstack/salt.
    static const std::array<ReleaseTraits, 11> table{{
        {{0}, 2, 0, 0, {2025, 12, 31}},                // 3005 and before: out of support by this date at the latest
        {{3006, 0, 0, Alpha}, 2, 0, 1, {2027, 6, 30}}, // the guide
        {{3006, 12}, 3, 0, 1, {2027, 6, 30}},          // the protocol changed (68120)
        {{3006, 17}, 3, 3, 1, {2027, 6, 30}},          // minimum_auth_version, for CVE-2025-62349
        {{3006, 27}, 3, 3, 2, {2027, 6, 30}},          // a new bundled Python (69807)
        {{3007, 0, 0, Alpha}, 2, 0, 1, {2026, 6, 30}}, // the guide
        {{3007, 4}, 3, 0, 1, {2026, 6, 30}},           // the protocol changed (68120)
        {{3007, 9}, 3, 3, 1, {2026, 6, 30}},           // minimum_auth_version, for CVE-2025-62349
        {{3007, 15}, 3, 3, 2, {2026, 6, 30}},          // a new bundled Python (69807)
        {{3008, 0, 0, Alpha}, 3, 3, 3, {2028, 6, 30}}, // the guide; a new major version is taken to bring a new Python
        {{3009, 0, 0, Alpha}, 3, 3, 4, {}},            // not released when this table was written
    }};
    ReleaseTraits traits = table.front();
    for (const ReleaseTraits &row : table) {
        if (row.since <= release)
            traits = row;
    }
    return traits;
}

} // namespace saltlift
