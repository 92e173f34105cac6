#include "models/options/package_source.h"

#include "models/base/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace saltlift {

std::optional<Error> validate(const PackageSource &source)
{
    static const QRegularExpression address(QStringLiteral(R"(\A(?:(?:https?|file):/[!-~]+)?\z)"));
    static const QRegularExpression suite(QStringLiteral(R"(\A[\w ./-]*\z)"));
    static const QRegularExpression fingerprint(QStringLiteral(R"(\A(?:[0-9A-F]{40})?\z)"));
    for (const QString &text : {source.address, source.key}) {
        if (!address.match(text).hasMatch())
            return Error{ErrorId::BadOption, Tr::tr("A mirror and its key need addresses with http, https or file.")};
        if (!QUrl(text).userInfo().isEmpty() || text.contains('?'))
            return Error{ErrorId::BadOption,
                         Tr::tr("A mirror's address is stored, so it cannot hold a password or a token.")};
    }
    if (!suite.match(source.suite).hasMatch())
        return Error{ErrorId::BadOption, Tr::tr("\"%1\" is not a suite with its components.").arg(source.suite)};
    if (!fingerprint.match(source.plainFingerprint()).hasMatch())
        return Error{ErrorId::BadOption, Tr::tr("A key's fingerprint has 40 hexadecimal digits.")};
    return std::nullopt;
}

} // namespace saltlift
