#pragma once

#include "ui/banners.h"
#include "ui/fleet_page.h"
#include "ui/welcome_page.h"

#include <QMainWindow>

class QComboBox;
class QStackedWidget;

namespace saltlift {

/// The frame: menus, tool bar, notices, and either the first screen or the fleet. It acts on nothing by itself.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(HostTableModel &model);

    const Actions &acts() const { return *m_actions; }
    Banners &banners() const { return *m_banners; }
    WelcomePage &welcome() const { return *m_welcome; }
    FleetPage &page() const { return *m_page; }

    void setReady();
    /// In place of setReady(), when nothing can be done.
    void showFailure(const QString &text);
    void setFleets(const QStringList &names, const QString &current, bool hasSource);
    void setHasNewKeys(bool has);
    /// Whether this window has a run in progress, and who drives the run in view.
    void setDriving(bool driving, Driver ofShownRun);
    bool isDriving() const { return m_situation.driving; }
    /// A passing remark, in the status bar.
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
    void follow();
    void showAbout();

    HostTableModel &m_model;
    Actions *m_actions;
    Banners *m_banners = new Banners;
    WelcomePage *m_welcome;
    FleetPage *m_page;
    QStackedWidget *m_pages;
    QComboBox *m_fleets;
    Situation m_situation;
    bool m_mayClose = false;
};

} // namespace saltlift
