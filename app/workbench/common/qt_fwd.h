#pragma once

// Qt's classes that the panes' headers only point to.

class QButtonGroup;
class QChart;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QGraphicsScene;
class QGridLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QLineSeries;
class QListWidget;
class QMenu;
class QPlainTextEdit;
class QPoint;
class QProgressBar;
class QPushButton;
class QSlider;
class QSpinBox;
class QStackedWidget;
class QStringListModel;
class QTabBar;
class QTabWidget;
class QTableView;
class QTableWidget;
class QTimeEdit;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;
class QValueAxis;
class QWidget;
