// The modules of Qt that are packaged apart from its base, and KDE's frameworks.
import type { Row } from '../row.js';

type Module = [components: string, repository: string, aptFor5: string | undefined, aptFor6: string | undefined];

const MODULES: Module[] = [
  ['Svg SvgWidgets', 'svg', 'libqt5svg5-dev', 'qt6-svg-dev'],
  ['Multimedia MultimediaWidgets', 'multimedia', 'qtmultimedia5-dev', 'qt6-multimedia-dev'],
  [
    'LinguistTools Designer UiTools Help',
    'tools',
    'qttools5-dev qttools5-dev-tools',
    'qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools',
  ],
  ['Qml Quick QuickWidgets', 'declarative', 'qtdeclarative5-dev', 'qt6-declarative-dev'],
  ['WebEngineWidgets WebEngine WebEngineCore', 'webengine', 'qtwebengine5-dev', 'qt6-webengine-dev'],
  ['SerialPort', 'serialport', 'libqt5serialport5-dev', 'qt6-serialport-dev'],
  ['Charts', 'charts', 'libqt5charts5-dev', 'qt6-charts-dev'],
  ['WebSockets', 'websockets', 'libqt5websockets5-dev', 'qt6-websockets-dev'],
  ['Positioning', 'positioning', undefined, 'qt6-positioning-dev'],
  ['Location Positioning', 'location', 'qtlocation5-dev qtpositioning5-dev', undefined],
  ['QuickControls2', 'quickcontrols2', 'qtquickcontrols2-5-dev', undefined],
  ['Bluetooth Nfc', 'connectivity', 'qtconnectivity5-dev', 'qt6-connectivity-dev'],
  ['WebChannel', 'webchannel', 'libqt5webchannel5-dev', 'qt6-webchannel-dev'],
  ['Script ScriptTools', 'script', 'qtscript5-dev', undefined],
  ['XmlPatterns', 'xmlpatterns', 'libqt5xmlpatterns5-dev', undefined],
  ['WebKit WebKitWidgets', 'webkit', 'libqt5webkit5-dev', undefined],
  ['ShaderTools', 'shadertools', undefined, 'qt6-shadertools-dev'],
  ['X11Extras', 'x11extras', 'libqt5x11extras5-dev', undefined],
  ['WaylandClient', 'wayland', 'libqt5waylandclient5-dev', 'qt6-wayland-dev'],
  ['NetworkAuth', 'networkauth', 'libqt5networkauth5-dev', 'qt6-networkauth-dev'],
  ['Scxml StateMachine', 'scxml', 'libqt5scxml5-dev', 'qt6-scxml-dev'],
  ['Sensors', 'sensors', 'libqt5sensors5-dev', 'qt6-sensors-dev'],
  ['SerialBus', 'serialbus', 'libqt5serialbus5-dev', 'qt6-serialbus-dev'],
  ['TextToSpeech', 'speech', 'libqt5texttospeech5-dev', 'qt6-speech-dev'],
  ['RemoteObjects', 'remoteobjects', 'libqt5remoteobjects5-dev', 'qt6-remoteobjects-dev'],
  ['3DCore 3DRender 3DExtras 3DInput', '3d', 'qt3d5-dev', 'qt6-3d-dev'],
  ['Quick3D', 'quick3d', undefined, 'qt6-quick3d-dev'],
  ['HttpServer', 'httpserver', undefined, 'qt6-httpserver-dev'],
  ['Core5Compat', '5compat', undefined, 'qt6-5compat-dev'],
];

function rowOf(major: 5 | 6, components: string, repository: string, apt: string): Row {
  const names = components.replace(/\w+/g, `Qt${major}$&`);
  return {
    id: `qt${major}-${repository}`,
    name: `Qt ${major}'s ${components.replace(/ .*/, '')}`,
    aliases: names,
    libraries: names,
    macros: repository === 'tools' ? `qt${major}_add_translation* qt${major}_create_translation` : undefined,
    advice: "With Qt's own installer, add the module in the Qt Maintenance Tool.",
    packages: {
      apt,
      dnf: `qt${major}-qt${repository}-devel`,
      pacman: `qt${major}-${repository}`,
      brew: major === 5 ? 'qt@5' : 'qt',
      msys2: `qt${major}-${repository}`,
    },
  };
}

const privateHeaders = (major: 5 | 6, apt: string): Row => ({
  id: `qt${major}-private`,
  name: `Qt ${major}'s private headers`,
  aliases: `Qt${major}(Core|Gui|Widgets|Network)Private`,
  fromSystem: true,
  packages: { apt, dnf: `qt${major}-qtbase-private-devel` },
});

/** Those that Debian names libkf5NAME-dev, and Fedora and Arch kNAME. */
const FRAMEWORKS = `Archive Auth Bookmarks Codecs Completion Config ConfigWidgets CoreAddons Crash DBusAddons Declarative
DocTools GlobalAccel GuiAddons I18n IconThemes IdleTime ItemModels ItemViews JobWidgets KCMUtils KIO NewStuff Notifications
NotifyConfig Package Parts Runner Service TextEditor TextWidgets Wallet WidgetsAddons WindowSystem XmlGui`;

function framework(major: 5 | 6, component: string): Row {
  const lower = component.toLowerCase();
  const project = lower.replace(/^k?/, 'k');
  return {
    id: `kf${major}-${lower}`,
    name: `KF${major}${component}`,
    cmake: `KF${major}${component}`,
    fromSystem: true,
    packages: {
      apt: `libkf${major}${lower}-dev`,
      dnf: `kf${major}-${project}-devel`,
      pacman: major === 5 ? `${project}5` : project,
    },
  };
}

export const qt = (): Row[] => [
  privateHeaders(5, 'qtbase5-private-dev'),
  privateHeaders(6, 'qt6-base-private-dev'),
  ...FRAMEWORKS.split(/\s/).flatMap((component) => [framework(5, component), framework(6, component)]),
  ...MODULES.flatMap(([components, repository, five, six]) => [
    ...(five ? [rowOf(5, components, repository, five)] : []),
    ...(six ? [rowOf(6, components, repository, six)] : []),
  ]),
];
