#include "tests/fuzz/fuzzer.h"

#include "models/base/version.h"
#include "models/host/address.h"
#include "models/json/plan_json.h"
#include "models/targeting/target.h"

namespace saltlift::fuzz {

namespace {

const Fuzzer addressFuzzer("address", [](const QByteArray &input) {
    const auto host = parseAddress(QString::fromUtf8(input));
    if (!host)
        return;
    for (const QString &word : {host->address, host->user}) {
        const auto isSpecial = [](QChar c) {
            return c.isSpace() || QStringView(u"'\"`$;&|<>(){}[]*?!#~=,").contains(c);
        };
        require(!word.startsWith('-') && std::ranges::none_of(word, isSpecial), "an address is no option or command");
    }
    const auto again = parseAddress(formatAddress(*host));
    require(again && *again == *host, "a formatted address reads back");
});

const Fuzzer targetFuzzer("target", [](const QByteArray &input) {
    static const Host host{.name = "web1",
                           .address = "192.0.2.1",
                           .groups = {"web"},
                           .grains = {{"os", {"Debian"}}, {"ipv6", {"2001:db8::1"}}, {"a:b", {"c", ""}}}};
    const QString text = QString::fromUtf8(input);
    Target::looksLikeExpression(text);
    const auto target = Target::parse(text);
    const auto opposite = Target::parse("not ( " + text + " )");
    if (target && opposite)
        require(!target->matches(host) || !opposite->matches(host), "a target and its opposite share no host");
});

// Three versions, a line each.
const Fuzzer versionFuzzer("version", [](const QByteArray &input) {
    const QStringList lines = QString::fromUtf8(input).split('\n');
    const Version a(lines.value(0));
    const Version b(lines.value(1));
    const Version c(lines.value(2));
    for (const auto order : {Version::Order::Dpkg, Version::Order::Rpm}) {
        require(std::is_eq(a.compare(a, order)), "a version equals itself");
        require(std::is_lt(a.compare(b, order)) == std::is_gt(b.compare(a, order)), "the order is antisymmetric");
        if (std::is_lteq(a.compare(b, order)) && std::is_lteq(b.compare(c, order)))
            require(std::is_lteq(a.compare(c, order)), "the order is transitive");
    }
    if (const auto release = a.release())
        require(Release::parse(release->toString()) == release, "a release reads back");
});

const Fuzzer planFuzzer("plan", [](const QByteArray &input) {
    const auto plan = planFromJson(input, "source");
    if (!plan)
        return;
    require(plan->estimate().count() >= 0, "an estimate is not negative");
    const QByteArray written = planToJson(*plan);
    const auto again = planFromJson(written, "written");
    require(again && planToJson(*again) == written, "a written plan reads back");
});

} // namespace

} // namespace saltlift::fuzz
