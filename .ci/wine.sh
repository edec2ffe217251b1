# Sourced after windows-target.sh. Gives `wine` a Windows of its own in "$windows_dir".

export WINEPREFIX=$windows_dir/wine WINEDEBUG=-all LANG=C.UTF-8
# No offers to fetch .NET or a browser, no entries in the user's menus, and no debugger for a program that crashes.
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe='

if [ ! -e "$WINEPREFIX/complete" ]; then
    # Wine links Documents and the Desktop to those of $HOME.
    mkdir -p "$windows_dir/home"
    HOME=$windows_dir/home wineboot --init
    wine winecfg -v win10
    # Rust's standard library takes its random numbers from a DLL that wine 8 lacks.
    library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" .ci/wine-random.c -lbcrypt
    touch "$WINEPREFIX/complete"
fi
