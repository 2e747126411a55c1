// The smaller libraries of a Linux desktop.
import type { Row } from '../row.js';
import { libraryRows } from '../table.js';

export const desktopParts = (): Row[] =>
  libraryRows(`
xfixes ; X11/extensions/Xfixes.h ; Xfixes ; xfixes ; libxfixes-dev ; pacman=libxfixes brew=libxfixes
xrender ; X11/extensions/Xrender.h ; Xrender ; xrender ; libxrender-dev ; pacman=libxrender brew=libxrender
xcomposite ; X11/extensions/Xcomposite.h ; Xcomposite ; xcomposite ; libxcomposite-dev ; pacman=libxcomposite
xdamage ; X11/extensions/Xdamage.h ; Xdamage ; xdamage ; libxdamage-dev ; pacman=libxdamage
xss ; X11/extensions/scrnsaver.h ; Xss ; xscrnsaver ; libxss-dev ; pacman=libxss
xxf86vm ; X11/extensions/xf86vmode.h ; Xxf86vm ; xxf86vm ; libxxf86vm-dev ; pacman=libxxf86vm
xft ; X11/Xft/* ; Xft ; xft ; libxft-dev ; pacman=libxft brew=libxft
xpm ; X11/xpm.h ; Xpm ; xpm ; libxpm-dev ; pacman=libxpm brew=libxpm
xt ; X11/Intrinsic.h ; Xt ; xt ; libxt-dev ; pacman=libxt brew=libxt
xaw ; X11/Xaw/* ; Xaw ; xaw7 ; libxaw7-dev ; pacman=libxaw brew=libxaw
xkbfile ; X11/extensions/XKB(file|rules).h ; xkbfile ; xkbfile ; libxkbfile-dev ; pacman=libxkbfile
x11-xcb ; X11/Xlib-xcb.h ; X11-xcb ; x11-xcb ; libx11-xcb-dev ; pacman=libx11
seatd ; libseat.h ; seat ; libseat ; libseat-dev ; dnf=libseat-devel pacman
xdo ; xdo.h ; xdo ; libxdo ; libxdo-dev ; pacman=xdotool
motif ; Xm/* ; Xm ; - ; libmotif-dev ; dnf=motif-devel pacman=openmotif brew=openmotif
xcb-util ; xcb/xcb_(aux|util|event).h ; xcb-util ; xcb-util xcb-aux xcb-event xcb-atom ; libxcb-util-dev ; pacman
xcb-util-wm ; xcb/xcb_(icccm|ewmh).h ; xcb-icccm xcb-ewmh ; xcb-icccm ; libxcb-icccm4-dev libxcb-ewmh-dev ; pacman
xcb-util-keysyms ; xcb/xcb_keysyms.h ; xcb-keysyms ; xcb-keysyms ; libxcb-keysyms1-dev ; pacman
xcb-util-image ; xcb/xcb_image.h ; xcb-image ; xcb-image ; libxcb-image0-dev ; pacman
xcb-util-cursor ; xcb/xcb_cursor.h ; xcb-cursor ; xcb-cursor ; libxcb-cursor-dev ; pacman
xcb-randr ; xcb/randr.h ; xcb-randr ; xcb-randr ; libxcb-randr0-dev ; pacman=libxcb
xcb-xfixes ; xcb/xfixes.h ; xcb-xfixes xcb-shape xcb-render ; xcb-xfixes ; libxcb-xfixes0-dev ; pacman=libxcb
xcb-xkb ; xcb/xkb.h ; xcb-xkb ; xcb-xkb ; libxcb-xkb-dev ; pacman=libxcb
xcb-xinerama ; xcb/xinerama.h ; xcb-xinerama ; xcb-xinerama ; libxcb-xinerama0-dev ; pacman=libxcb
xkbcommon-x11 ; xkbcommon/xkbcommon-x11.h ; xkbcommon-x11 ; xkbcommon-x11 ; libxkbcommon-x11-dev ; pacman=libxkbcommon-x11
wayland-protocols ; ; ; wayland-protocols WaylandProtocols ; wayland-protocols ; pacman
libinput ; libinput.h ; input ; libinput ; libinput-dev ; pacman
libevdev ; libevdev/* ; evdev ; libevdev ; libevdev-dev ; pacman
gbm ; gbm.h ; gbm ; gbm ; libgbm-dev ; pacman=mesa
pixman ; pixman.h ; pixman-1 ; pixman-1 ; libpixman-1-dev ; pacman brew vcpkg msys2
gtk2 ; ; gtk-x11-2.0 ; gtk+-2.0 ; libgtk2.0-dev ; pacman brew=gtk+ msys2
gtkmm3 ; gtkmm.h gtkmm/* ; gtkmm-3.0 ; gtkmm-3.0 ; libgtkmm-3.0-dev ; pacman brew msys2
gtkmm4 ; ; gtkmm-4.0 ; gtkmm-4.0 ; libgtkmm-4.0-dev ; pacman=gtkmm-4.0 brew
glibmm ; glibmm.h glibmm/* ; glibmm-2.4 ; glibmm-2.4 giomm-2.4 ; libglibmm-2.4-dev ; pacman
gdk-pixbuf ; gdk-pixbuf/* ; gdk_pixbuf-2.0 ; gdk-pixbuf-2.0 ; libgdk-pixbuf-2.0-dev ; pacman=gdk-pixbuf2 brew
gtksourceview4 ; ; gtksourceview-4 ; gtksourceview-4 ; libgtksourceview-4-dev ; pacman brew
gtksourceview5 ; ; gtksourceview-5 ; gtksourceview-5 ; libgtksourceview-5-dev ; pacman brew
gtk-layer-shell ; gtk-layer-shell.h ; gtk-layer-shell ; gtk-layer-shell-0 ; libgtk-layer-shell-dev ; pacman
webkit2gtk ; webkit2/* ; webkit2gtk-4.1 ; webkit2gtk-4.1 javascriptcoregtk-4.1 ; libwebkit2gtk-4.1-dev ; pacman=webkit2gtk-4.1
vte ; vte/* ; vte-2.91 ; vte-2.91 ; libvte-2.91-dev ; pacman=vte3 brew=vte3
gobject-introspection ; girepository.h ; girepository-1.0 ; gobject-introspection-1.0 ; libgirepository1.0-dev ; pacman brew
json-glib ; json-glib/* ; json-glib-1.0 ; json-glib-1.0 ; libjson-glib-dev ; pacman brew
libsoup2 ; ; soup-2.4 ; libsoup-2.4 ; libsoup2.4-dev ; pacman=libsoup
libsoup3 ; ; soup-3.0 ; libsoup-3.0 ; libsoup-3.0-dev ; pacman brew=libsoup
libgee ; gee.h ; gee-0.8 ; gee-0.8 ; libgee-0.8-dev ; pacman brew
libnotify ; libnotify/* ; notify ; libnotify ; libnotify-dev ; pacman brew
libsecret ; libsecret/* ; secret-1 ; libsecret-1 ; libsecret-1-dev ; pacman brew
librsvg ; librsvg/* ; rsvg-2 ; librsvg-2.0 ; librsvg2-dev ; pacman brew msys2
appindicator ; libayatana-appindicator/* ; ayatana-appindicator3 ; ayatana-appindicator3-0.1 ; libayatana-appindicator3-dev ; pacman=libayatana-appindicator
dbus-glib ; dbus/dbus-glib.h ; dbus-glib-1 ; dbus-glib-1 ; libdbus-glib-1-dev ; pacman
polkit ; polkit/* ; polkit-gobject-1 ; polkit-gobject-1 ; libpolkit-gobject-1-dev ; pacman
libgudev ; gudev/* ; gudev-1.0 ; gudev-1.0 ; libgudev-1.0-dev ; pacman
libnm ; NetworkManager.h ; nm ; libnm ; libnm-dev ; pacman
pipewire ; pipewire/* spa/* ; pipewire-0.3 ; libpipewire-0.3 libspa-0.2 ; libpipewire-0.3-dev ; pacman=libpipewire
libcanberra ; canberra.h ; canberra ; libcanberra ; libcanberra-dev ; pacman
cups ; cups/* ; cups ; cups ; libcups2-dev ; dnf=cups-devel pacman=libcups
bluez ; bluetooth/* ; bluetooth ; bluez ; libbluetooth-dev ; pacman=bluez-libs
wxwidgets ; wx/* ; ; - ; libwxgtk3.2-dev ; dnf=wxGTK-devel pacman=wxwidgets-gtk3 brew vcpkg
fltk ; FL/* ; fltk ; - ; libfltk1.3-dev ; dnf=fltk-devel pacman brew vcpkg msys2
tk ; tk.h ; tk tk8.6 ; tk ; tk-dev ; pacman brew=tcl-tk
`);
