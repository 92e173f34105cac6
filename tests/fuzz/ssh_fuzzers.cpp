#include "tests/fuzz/fuzzer.h"

#include "app/transport/ssh/config/config_outline.h"
#include "app/transport/ssh/config/destination.h"
#include "app/transport/ssh/config/ssh_settings.h"
#include "app/transport/ssh/config/tokens.h"
#include "app/transport/ssh/keys/known_hosts.h"

namespace saltlift::fuzz {

namespace {

const Fuzzer knownHostsFuzzer("known-hosts", [](const QByteArray &input) {
    const ssh::KnownHosts file(input);
    for (const char *host : {"web1", "[web1]:2222"}) {
        for (const ssh::KnownHosts::Entry &entry : file.entriesFor(host)) {
            require(entry.line >= 1 && entry.names(host), "an entry that is found names the host");
            require(!entry.key.fingerprint().isEmpty(), "a key has a fingerprint");
            entry.key.certifies(entry.key);
            if (entry.marker == ssh::KnownHosts::Marker::None)
                require(file.hasKeyFor(host, entry.key) || file.revocation(entry.key), "both searches agree");
        }
    }
});

const Fuzzer settingsFuzzer("ssh-settings", [](const QByteArray &input) {
    const auto settings = ssh::parseSshSettings(input);
    if (!settings)
        return;
    require(settings->port >= 1 && settings->port <= 65535, "the port is in range");
    const ssh::Endpoint endpoint{*settings, "web1"};
    ssh::expandTokens(settings->proxyCommand, endpoint, ssh::TokenUse::Command);
    ssh::expandTokens(settings->identityFiles.value(0), endpoint, ssh::TokenUse::Path);
    if (const auto jumps = ssh::parseJumps(settings->proxyJump)) {
        for (const ssh::Destination &jump : *jumps)
            require(!jump.address.startsWith('-') && !jump.user.startsWith('-'), "a jump host is no option");
    }
});

const Fuzzer configFuzzer("ssh-config", [](const QByteArray &input) {
    // Include would have the fuzzer read whatever files of this machine it happens to name.
    if (input.toLower().replace('"', "").replace('\'', "").replace('\\', "").contains("include"))
        return;
    ssh::ConfigOutline outline;
    outline.addText(input, "/nonexistent");
    outline.configGroup("web1");
});

} // namespace

} // namespace saltlift::fuzz
