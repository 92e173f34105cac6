#include "app/cli/commands/commands.h"

#include "app/cli/await.h"
#include "app/cli/console/terminal.h"
#include "app/cli/session.h"
#include "app/report/json/json_documents.h"
#include "app/report/webhook/webhook.h"
#include "app/report/webhook/webhook_address.h"
#include "models/base/tr.h"

#include <unistd.h>

namespace saltlift::cli {

namespace {

template <typename Start>
Exit changeKeychain(Session &session, const QString &done, Start start)
{
    if (const auto error = await<std::optional<Error>>(start))
        return session.fail(*error);
    session.show([] { return QJsonObject{{"schema", documentSchema}}; }, [&] { return done; });
    return Exit::Success;
}

} // namespace

Exit keepWebhook(Session &session)
{
    const QString action = session.arguments().operands.first();
    if (action == "forget")
        return changeKeychain(session, Tr::tr("The webhook is forgotten."),
                              [&](auto done) { forgetWebhookAddress(&session.engine(), done); });
    if (action != "set")
        return session.fail(usageError(
            Tr::tr("Say \"set\" or \"forget\". The address is read from standard input, since it is a secret.")));
    const auto line = hasTerminal() ? askLine(Tr::tr("The webhook's address:"), true) : readLine(STDIN_FILENO);
    const auto address = Webhook::parseAddress(line.value_or(QString()));
    if (!address)
        return session.fail(address.error());
    return changeKeychain(session, Tr::tr("The webhook is kept in the keychain."),
                          [&](auto done) { saveWebhookAddress(*address, &session.engine(), done); });
}

Exit forgetSecrets(Session &session)
{
    return changeKeychain(session, Tr::tr("The passwords are forgotten."),
                          [&](auto done) { session.transport().forgetSecrets(&session.engine(), done); });
}

} // namespace saltlift::cli
