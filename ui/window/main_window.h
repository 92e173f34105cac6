#pragma once

#include "ui/hosts/fleet_page.h"
#include "ui/style/theme.h"
#include "ui/window/banners.h"
#include "ui/window/welcome_page.h"

#include <QMainWindow>

class QComboBox;
class QStackedWidget;

namespace saltlift {

/// The frame: menus, tool bar, notices, and either the first screen or the fleet. It acts on nothing by itself.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// It applies the appearance to the whole application.
    explicit MainWindow(HostTableModel &model, Appearance appearance = Appearance::System);

    const Actions &acts() const { return *m_actions; }
    Banners &banners() const { return *m_banners; }
    WelcomePage &welcome() const { return *m_welcome; }
    FleetPage &page() const { return *m_page; }

    void setReady();
    /// Call this instead of setReady() if the store cannot be opened.
    void showFailure(const QString &text);
    void setFleets(const QStringList &names, const QString &current, bool hasSource);
    void setHasNewKeys(bool has);
    /// Whether this window has a run in progress, and whether all such runs are repairs.
    void setDriving(bool driving, bool onlyRepairs);
    bool isDriving() const { return m_conditions.driving; }
    /// Shows a temporary message at the foot of the window.
    void say(const QString &text);

    QVariantMap savedLayout() const;
    void restoreLayout(const QVariantMap &layout);

signals:
    void fleetChosen(const QString &name);
    void closing();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addTools();
    QWidget *makeSearch();
    void updateState();
    void showAbout();

    HostTableModel &m_model;
    Actions *m_actions = nullptr;
    Banners *m_banners = nullptr;
    WelcomePage *m_welcome = nullptr;
    FleetPage *m_page = nullptr;
    QStackedWidget *m_pages = nullptr;
    QComboBox *m_fleets = nullptr;
    QPushButton *m_plan = nullptr;
    QString m_fleetTitle;
    ActionConditions m_conditions;
    bool m_mayClose = false;
};

} // namespace saltlift
