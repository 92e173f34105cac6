#include "models/rehearsal/coverage.h"

#include <numeric>

namespace saltlift {

namespace {

bool canBeCheckedByRendering(const QString &why)
{
    return why == u"computed-name" || why == u"python";
}

} // namespace

void Coverage::add(const Rehearsal &rehearsal)
{
    if (!rehearsal.estate.isEmpty())
        m_estates[rehearsal.estate] = std::max(m_estates.value(rehearsal.estate), rehearsal.files);
    m_mostFiles = std::max(m_mostFiles, rehearsal.files);
    m_unlisted =
        std::max(m_unlisted, rehearsal.files - rehearsal.checked - static_cast<int>(rehearsal.notChecked.size()));
    for (const QString &file : rehearsal.rendered)
        m_rendered << file;
    for (const UncheckedFile &file : rehearsal.notChecked) {
        if (!canBeCheckedByRendering(file.why) || !m_notChecked.contains(file.file))
            m_notChecked.insert(file.file, file.why);
    }
}

int Coverage::files() const
{
    return std::max({std::accumulate(m_estates.begin(), m_estates.end(), 0), m_mostFiles,
                     m_unlisted + static_cast<int>(m_notChecked.size())});
}

int Coverage::checked() const
{
    return files() - m_unlisted - static_cast<int>(notChecked().size());
}

QList<UncheckedFile> Coverage::notChecked() const
{
    QList<UncheckedFile> files;
    for (const auto &[file, why] : m_notChecked.asKeyValueRange()) {
        if (!canBeCheckedByRendering(why) || !m_rendered.contains(file))
            files << UncheckedFile{file, why};
    }
    return files;
}

Message Coverage::sentence() const
{
    constexpr qsizetype most = 3;
    if (files() == 0)
        return {};
    const Message count =
        (hasMasterFiles() ? PLURAL_MESSAGE("estate-files-checked", "%1 of %n file(s) checked.").count(files())
                          : PLURAL_MESSAGE("host-files-checked", "%1 of the host's %n file(s) checked.").count(files()))
            .arg(checked());
    Messages named;
    for (const UncheckedFile &file : notChecked())
        named << MESSAGE("with-note", "%1 (%2)").arg(file.file, whyNotChecked(file));
    return named.isEmpty() ? count : count + ' ' + MESSAGE("not-checked", "Not checked: %1.").arg(listOf(named, most));
}

Coverage coverageOf(const Rehearsal &rehearsal)
{
    Coverage coverage;
    coverage.add(rehearsal);
    return coverage;
}

Message whyNotChecked(const UncheckedFile &file)
{
    const QHash<QString, Message> reasons{
        {"broken", MESSAGE("unchecked-broken", "it does not render under the installed Salt")},
        {"sandboxed", MESSAGE("unchecked-sandboxed", "the sandbox refused it something")},
        {"computed-name", MESSAGE("unchecked-computed-name", "it computes the name of a state or a function")},
        {"python", MESSAGE("unchecked-python", "it is in Python, and no host has run it")},
        {"renderer", MESSAGE("unchecked-renderer", "Saltlift cannot read what its renderer takes")},
        {"unreadable", MESSAGE("unchecked-unreadable", "it cannot be read or parsed")},
        {"too-large", MESSAGE("unchecked-too-large", "it is larger than 1 MB")},
        {"remote", MESSAGE("unchecked-remote", "one of its templates comes from a URL")}};
    return reasons.value(file.why, file.why);
}

} // namespace saltlift
