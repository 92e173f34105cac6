#include "tests/simulator/desktop.h"

namespace saltlift::simulator {

// In memory, since the store waits for the disk before every job.
SimulatedDesktop::SimulatedDesktop(Clock &clock, Dice &dice, Network &network, Promises &promises, Hosts inventory)
    : m_clock(clock), m_dice(dice), m_network(network), m_promises(promises), m_inventory(std::move(inventory)),
      m_folder("/dev/shm/saltlift-simulator-XXXXXX"), m_changed(clock)
{
    if (!m_folder.isValid())
        qFatal("%s", qPrintable(m_folder.errorString()));
    restart();
}

void SimulatedDesktop::restart()
{
    m_engine.reset();
    m_store.reset();
    auto store = Store::open(m_folder.path());
    if (!store)
        qFatal("%s", qPrintable(store.error().message));
    m_store = std::move(*store);
    m_promises.useStore(m_store.get());
    m_engine = std::make_unique<Engine>(m_network, *m_store, m_clock, m_dice);
    m_engine->setHosts(m_inventory);
    QObject::connect(m_engine.get(), &Engine::runOpened, [this](const Run &run) { m_promises.runOpened(run); });
    QObject::connect(m_engine.get(), &Engine::eventsAppended, [this] {
        m_promises.readEvents();
        m_changed.wakeAll();
    });
    QObject::connect(m_engine.get(), &Engine::runClosed, [this](const QString &run, const QString &problem) {
        m_promises.check(problem.isEmpty(), "An answer", run + ": " + problem, "ended early");
        m_promises.allowChanges(false);
        m_changed.wakeAll();
    });
}

bool SimulatedDesktop::storesThePassword() const
{
    return std::ranges::any_of(QDir(m_folder.path()).entryInfoList(QDir::Files), [](const QFileInfo &info) {
        QFile file(info.filePath());
        return !file.open(QIODevice::ReadOnly) || file.readAll().contains(Estate::password.toUtf8());
    });
}

} // namespace saltlift::simulator
