// The variables by which widely used SDKs are found, and what each must hold.

export const SDK_VARIABLES: ReadonlyMap<string, string> = new Map([
  ['DEVKITPRO', "devkitPro's folder, /opt/devkitpro"],
  ['DEVKITARM', '/opt/devkitpro/devkitARM, and DEVKITPRO to /opt/devkitpro'],
  ['DEVKITPPC', '/opt/devkitpro/devkitPPC, and DEVKITPRO to /opt/devkitpro'],
  ['IDF_PATH', "ESP-IDF's folder, by sourcing its export.sh or running its export.bat"],
  ['PICO_SDK_PATH', 'a recursive clone of https://github.com/raspberrypi/pico-sdk'],
  ['ZEPHYR_BASE', "Zephyr's folder, by sourcing its zephyr-env.sh"],
  ['EMSDK', "Emscripten's folder, by sourcing its emsdk_env.sh"],
  ['VCPKG_ROOT', 'a bootstrapped clone of https://github.com/microsoft/vcpkg'],
  ['JAVA_HOME', "a JDK's folder, the one above bin/javac"],
  ['MINGW32', '/mingw32 under MSYS2, and MINGW64 to /mingw64'],
  ['MINGW64', '/mingw64 under MSYS2'],
]);
