#include "models/host/salt/salt_extensions.h"

#include <QMap>

namespace saltlift {

namespace {

// The table comes from the wheels on PyPI in December 2026. It lists only extensions of the organisation
// salt-extensions, since Saltlift installs them as root.
const QMap<QString, QString> &modulesByExtension()
{
    static const QMap<QString, QString> table{
        {"acme", "modules/acme states/acme"},
        {"apache", "modules/apache"},
        {"apcups", "modules/apcups"},
        {"azurerm", "fileserver/azurefs"},
        {"boto3", "modules/boto3_elasticache modules/boto3_elasticsearch modules/boto3_route53 "
                  "modules/boto3_sns states/boto3_elasticache states/boto3_elasticsearch states/boto3_route53 "
                  "states/boto3_sns"},
        {"btrfs", "modules/btrfs states/btrfs"},
        {"cassandra", "returners/cassandra_cql"},
        {"consul", "modules/consul pillar/consul sdb/consul states/consul"},
        {"dockermod", "engines/docker_events modules/container_resource modules/docker modules/dockercompose "
                      "states/docker_container states/docker_image states/docker_network states/docker_volume"},
        {"elasticsearch", "modules/elasticsearch returners/elasticsearch states/elasticsearch"},
        {"freezer", "modules/freezer"},
        {"github", "modules/github states/github"},
        {"grafana", "modules/grafana4 states/grafana states/grafana4_dashboard states/grafana4_datasource "
                    "states/grafana4_org states/grafana4_user states/grafana_dashboard "
                    "states/grafana_datasource"},
        {"haproxy", "beacons/haproxy modules/haproxy"},
        {"helm", "modules/helm states/helm"},
        {"influxdb", "modules/influxdb modules/influxdb08 returners/influxdb states/influxdb08_database "
                     "states/influxdb08_user states/influxdb_continuous_query states/influxdb_database "
                     "states/influxdb_retention_policy states/influxdb_user"},
        {"kubernetes", "modules/kubeadm modules/kubernetes states/kubernetes"},
        {"ldap", "modules/ldap modules/ldap3 pillar/pillar_ldap states/ldap"},
        {"libvirt-events", "engines/libvirt_events"},
        {"mattermost", "modules/mattermost returners/mattermost runners/mattermost"},
        {"mongodb", "modules/mongodb states/mongodb_database states/mongodb_user"},
        {"mysql", "auth/mysql modules/mysql pillar/mysql returners/mysql states/mysql_database "
                  "states/mysql_grants states/mysql_query states/mysql_user"},
        {"namecheap", "modules/namecheap_domains modules/namecheap_domains_dns modules/namecheap_domains_ns "
                      "modules/namecheap_ssl modules/namecheap_users"},
        {"nix", "modules/nix"},
        {"pagerduty", "modules/pagerduty modules/pagerduty_util runners/pagerduty states/pagerduty "
                      "states/pagerduty_escalation_policy states/pagerduty_schedule states/pagerduty_service "
                      "states/pagerduty_user"},
        {"pushover", "modules/pushover returners/pushover states/pushover"},
        {"rebootmgr", "modules/rebootmgr"},
        {"redis", "engines/redis modules/redis pillar/redis returners/redis sdb/redis states/redis"},
        {"s3fs", "fileserver/s3fs"},
        {"servicenow", "modules/servicenow"},
        {"splunk", "modules/splunk modules/splunk_search returners/splunk states/splunk states/splunk_search"},
        {"stalekey", "engines/stalekey"},
        {"telegram", "beacons/telegram_bot_msg modules/telegram returners/telegram"},
        {"vault", "modules/vault pillar/vault runners/vault sdb/vault states/vault"},
        {"virt", "modules/virt runners/virt states/virt"},
        {"zabbix", "modules/zabbix returners/zabbix states/zabbix_action states/zabbix_host "
                   "states/zabbix_hostgroup states/zabbix_mediatype states/zabbix_template states/zabbix_user "
                   "states/zabbix_usergroup states/zabbix_usermacro states/zabbix_valuemap"},
        {"zfs", "modules/zfs modules/zpool states/zfs states/zpool"},
        {"zookeeper", "modules/zookeeper states/zk_concurrency states/zookeeper"},
    };
    return table;
}

} // namespace

QString extensionWith(const QString &folder, const QString &module)
{
    for (const auto &[name, modules] : modulesByExtension().asKeyValueRange()) {
        if (modules.split(' ').contains(folder + '/' + module))
            return requirementFor(name);
    }
    return {};
}

QStringList modulesOfExtensions()
{
    return modulesByExtension().values().join(' ').split(' ');
}

QString requirementFor(const QString &extension)
{
    return modulesByExtension().contains(extension.section('=', 0, 0)) ? "saltext-" + extension : extension;
}

} // namespace saltlift
