#!/bin/sh
# Adds the program in this folder to your applications menu and opens .maze files with it. Needs no root.
# "install.sh --remove" undoes that.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
link=$HOME/.local/bin/mazegui
entry=$data/applications/mazegui.desktop
icon=$data/icons/hicolor/scalable/apps/mazegui.svg
type=$data/mime/packages/mazegui.xml

if [ "${1:-}" = --remove ]; then
    rm -f "$link" "$entry" "$icon" "$type"
    echo "mazegui is no longer in the applications menu."
else
    mkdir -p "${link%/*}" "${entry%/*}" "${icon%/*}" "${type%/*}"
    ln -sf "$here/mazegui" "$link"
    cp "$here/mazegui.svg" "$icon"
    cp "$here/mazegui.xml" "$type"
    # A desktop's PATH may lack ~/.local/bin.
    { grep -v '^Exec=' "$here/mazegui.desktop"; printf 'Exec="%s" %%f\n' "$link"; } >"$entry"
    echo "mazegui is in the applications menu, and runs from $here."
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
