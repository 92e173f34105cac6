#include "ui/dialogs/host_dialog.h"

#include "models/host/address.h"
#include "models/run/labels.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace saltlift {

HostDialog::HostDialog(const Host &host, const QSet<QString> &takenNames, QWidget *parent)
    : FormDialog(host.name.isEmpty() ? tr("Add a host") : tr("Edit the host"),
                 tr("What you leave empty comes from your SSH configuration."), parent),
      m_original(host), m_address(addLine(tr("&Address:"), "address", host.address, tr("A name or an IP address"))),
      m_name(addLine(tr("&Name:"), "name", host.name, tr("The same as the address"))),
      m_user(addLine(tr("&User:"), "user", host.user, tr("root, or one who may use sudo"))),
      m_port(addField<QSpinBox>(tr("&Port:"), "port")),
      m_groups(addLine(tr("&Groups:"), "groups", host.groups.join(", "), tr("Such as web, production"))),
      m_key(addLine(tr("&Key file:"), "keyFile", host.identityFile)),
      m_jump(addLine(tr("&Jump host:"), "jumpHost", host.proxyJump)),
      m_jumpKey(addLine(tr("Jump host's k&ey file:"), "jumpKeyFile", host.jumpIdentityFile)),
      m_route(addField<QComboBox>(tr("&Route:"), "route"))
{
    m_route->addItems({label(Route::Ssh), label(Route::Master), label(Route::Auto)});
    m_route->setCurrentIndex(static_cast<int>(host.route));
    m_port->setRange(0, 65535);
    m_port->setSpecialValueText(tr("As configured"));
    m_port->setValue(host.port);
    setValidator([this, takenNames] {
        const Host edited = this->host();
        if (const auto error = validateHost(edited))
            return error->message;
        const bool taken = edited.name != m_original.name && takenNames.contains(edited.name);
        return taken ? tr("The fleet already has a host named %1.").arg(edited.name) : QString();
    });
}

Host HostDialog::host() const
{
    Host host = m_original;
    host.address = m_address->text().trimmed();
    host.name = m_name->text().trimmed().isEmpty() ? host.address : m_name->text().trimmed();
    host.user = m_user->text().trimmed();
    host.port = m_port->value();
    if (m_groups->text() != m_original.groups.join(", "))
        host.groups = commaList(m_groups->text());
    host.identityFile = m_key->text().trimmed();
    host.proxyJump = m_jump->text().trimmed();
    host.jumpIdentityFile = m_jumpKey->text().trimmed();
    host.route = static_cast<Route>(m_route->currentIndex());
    // An imported password was meant for the machine that the file named.
    if (host.address != m_original.address) {
        host.password.clear();
        host.sudoPassword.clear();
    }
    return host;
}

QStringList commaList(const QString &text)
{
    QStringList items;
    for (const QString &item : text.split(',')) {
        if (!item.trimmed().isEmpty())
            items << item.trimmed();
    }
    items.removeDuplicates();
    return items;
}

} // namespace saltlift
