// Errors that code gives with another release of a well-known library than it was written for.
import type { LibraryChange } from './library-changes/change.js';
import { GENERAL } from './library-changes/general.js';
import { MEDIA } from './library-changes/media.js';
import { SYSTEM } from './library-changes/system.js';
import { VISION } from './library-changes/vision.js';

export type { LibraryChange };

export const LIBRARY_CHANGES: readonly LibraryChange[] = [...SYSTEM, ...MEDIA, ...VISION, ...GENERAL];

/** Libraries that a build can be pointed at: the catalogue's id, and the oldest release worth taking from conda-forge. */
export const KEPT_IN_OTHER_RELEASES: Readonly<Record<string, readonly [id: string, oldest: string]>> = {
  FFmpeg: ['ffmpeg', '4'],
  Ceres: ['ceres', '2.1'],
  TBB: ['tbb', '2020'],
  Boost: ['boost', '1.82'],
  Catch2: ['catch2', '2'],
  GoogleTest: ['googletest', '1.10'],
  Eigen: ['eigen', '3.3'],
  fmt: ['fmt', '12'],
  LLVM: ['llvm', '12'],
  OpenCV: ['opencv', '4.6'],
  OpenSSL: ['openssl', '3'],
  SFML: ['sfml', '2.5'],
};

/** Libraries that add names and hardly ever drop one, so that a copy which lacks a name is too old. By the catalogue's id. */
export const ONLY_GROWING: readonly (readonly [names: RegExp, id: string])[] = [
  [/^CURL(?:OPT|INFO|E|MOPT|SSLOPT|_HTTP_VERSION|_SSLVERSION)_|^curl_(?:mime|url|ws|multi_poll|easy_header)/, 'curl'],
  [/^SDL_(?:HINT|PIXELFORMAT|CONTROLLER|GameController|Render|Sensor)/, 'sdl2'],
  [/^FT_[A-Z]/, 'freetype'],
  [/^nlohmann::/, 'nlohmann-json'],
  [/^Eigen::(?:Index|last|all|placeholders)$/, 'eigen'],
  [/^ZSTD_[a-zA-Z]/, 'zstd'],
  [/^(?:SQLITE_[A-Z]|sqlite3_\w)/, 'sqlite'],
  [/^(?:UV_[A-Z]|uv_[a-z])/, 'libuv'],
  [/^GLFW_[A-Z]/, 'glfw'],
  [/^(?:LIBUSB|libusb)_/, 'libusb'],
  [/^(?:IORING_|io_uring_)/, 'liburing'],
  [/^(?:OSSL_|EVP_(?:MAC|KDF|MD_fetch)|TLS1_3_|TLS_(?:client_|server_)?method)/, 'openssl'],
  [/^(?:VK_[A-Z]|Vk[A-Z]|PFN_vk|vk::)/, 'vulkan'],
  // What FFmpeg has removed is listed, and is looked up first.
  [/^AV_(?:CODEC_(?:ID|FLAG2?|CAP)|PIX_FMT|HWDEVICE_TYPE|FRAME_DATA|PKT_DATA|DISPOSITION)_|^AVCOL_/, 'ffmpeg'],
  [/^(?:DRM_(?:FORMAT|MODE|CAP)_|drmMode[A-Z])/, 'libdrm'],
  [/^VA(?:Profile|Entrypoint|_FOURCC_|_RT_FORMAT_)/, 'libva'],
  [/^(?:wl_[a-z]|WL_[A-Z])/, 'wayland'],
  [/^(?:hb_[a-z]|HB_[A-Z])/, 'harfbuzz'],
  [/^(?:ARCHIVE_[A-Z]|archive_(?:read|write|entry)_)/, 'libarchive'],
  [/^LZ4F?_[a-zA-Z]/, 'lz4'],
  [/^(?:GNUTLS|gnutls)_/, 'gnutls'],
  [
    /^G_(?:APPLICATION|CONNECT|REGEX|DEFINE)_|^g_(?:memdup2|string_(?:replace|free_and_steal)|spawn_check_wait_status|pattern_spec_match)/,
    'glib',
  ],
];

/** Names that tell their library, where the catalogue knows it by no symbol. */
const NAMES: readonly (readonly [RegExp, string])[] = [
  [/^Q[A-Z][a-z]\w{1,40}::|^Qt::/, 'Qt'],
  [/^AV[A-Z]\w{1,30}::|^(?:av|avcodec|avformat|sws|swr)_[a-z]/, 'FFmpeg'],
  [
    /^(?:rclcpp\w{0,12}|rosbag2_\w{1,20}|nav2_\w{1,20}|hardware_interface|controller_interface|moveit|tf2\w{0,8}|\w{1,30}_msgs)::/,
    'ROS',
  ],
  [/^Im(?:Gui|Draw|Font)/, 'Dear ImGui'],
  [/^Ort::/, 'ONNX Runtime'],
  [/^sl::/, 'ZED SDK'],
  [/^rs2::/, 'librealsense'],
  [/^flutter::/, 'Flutter'],
  [/^gr::/, 'GNU Radio'],
  [/^wlr_/, 'wlroots'],
  [/^wx[A-Z]/, 'wxWidgets'],
  [/^mbedtls_/, 'Mbed TLS'],
  [/^vtk[A-Z]/, 'VTK'],
];
const NAMESPACES =
  /^(Eigen|gtsam|g2o|Sophus|pangolin|open3d|gazebo|Ogre|juce|cutlass|cute|pybind11|clang|mlir|grpc|arrow|folly|Kokkos|CGAL)::/;

export const libraryNaming = (name: string): string | undefined =>
  NAMESPACES.exec(name)?.[1] ?? NAMES.find(([names]) => names.test(name))?.[1];
