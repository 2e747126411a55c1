// Functions that only some releases of a library export.

interface SymbolReleases {
  /** The provider's id. */
  id: string;
  /** Completes "Only OpenSSL ... has it". */
  releases: string;
  names: RegExp;
}

export const OPENSSL_1_0: SymbolReleases = {
  id: 'openssl',
  releases: '1.0',
  names:
    /^_?(?:SSL_library_init|SSL_load_error_strings|SSLv23_(?:client_|server_)?method|OPENSSL_add_all_algorithms_(?:no)?conf|ERR_(?:load_crypto|free)_strings|EVP_cleanup|EVP_MD_CTX_(?:create|destroy|cleanup)|(?:EVP_CIPHER|HMAC)_CTX_(?:init|cleanup)|SSLeay(?:_version)?|CRYPTO_num_locks|CRYPTO_set_(?:locking|id)_callback|sk_(?:num|value|pop_free))$/,
};

const ROWS: readonly SymbolReleases[] = [
  OPENSSL_1_0,
  {
    id: 'openssl',
    releases: '1.1 or older',
    names:
      /^(?:SSL_get_peer_certificate|EVP_PKEY_(?:base_id|id|size|bits)|EVP_MD_(?:size|type|block_size)|EVP_CIPHER_(?:CTX_)?(?:iv_length|key_length|block_size)|FIPS_mode(?:_set)?)$/,
  },
  {
    id: 'openssl',
    releases: '3',
    names:
      /^(?:SSL_get[01]_peer_certificate|EVP_PKEY_get_(?:base_id|id|size|bits)|EVP_(?:MD|CIPHER|CIPHER_CTX)_get_(?:size|type|block_size|iv_length|key_length)|ERR_(?:new|set_debug|set_error)|EVP_(?:MD|CIPHER|MAC)_fetch|OSSL_PROVIDER_\w{1,20})$/,
  },
  {
    id: 'ffmpeg',
    releases: '4 or older',
    names:
      /^(?:av(?:codec|filter)?_register_all|avcodec_(?:decode|encode)_(?:video2|audio[24])|av_free_packet|avpicture_\w{1,12})$/,
  },
  {
    id: 'sdl2',
    releases: 'of a later release',
    names:
      /^SDL_(?:Get(?:Pref|Base)Path|(?:Queue|Dequeue|ClearQueued)Audio|GetQueuedAudioSize|GameController(?:AddMappingsFromRW|Rumble|GetType)|RenderGeometry(?:Raw)?|GetTicks64|OpenURL|Vulkan_\w{1,30}|GetDisplayDPI|GetGlobalMouseState|CaptureMouse)$/,
  },
  { id: 'mpi', releases: '3.1 or newer', names: /^MPI_Aint_(?:diff|add)$/ },
  {
    id: 'curl',
    releases: 'of a later release',
    names: /^curl_(?:multi_(?:poll|wakeup)|mime_\w{1,12}|url(?:_\w{1,8})?)$/,
  },
  {
    id: 'glfw',
    releases: 'of a later release',
    names: /^glfw(?:GetMonitor(?:Workarea|ContentScale)|GetError|GetPlatform|GetGamepadState|SetWindowOpacity)$/,
  },
];

export const releasesOfSymbol = (name: string): SymbolReleases | undefined =>
  ROWS.find(({ names }) => names.test(name));

const IN_GLIBC_SINCE: Readonly<Record<string, string>> = {
  '2.25': 'getrandom getentropy explicit_bzero',
  '2.26': 'reallocarray',
  '2.27': 'memfd_create copy_file_range',
  '2.28': 'statx fcntl64 renameat2',
  '2.29': 'getcpu',
  '2.30': 'gettid pthread_cond_clockwait sem_clockwait',
  '2.32': '__libc_single_threaded',
  '2.33': 'mallinfo2',
  '2.34': 'close_range',
};

export const firstGlibcWith = (name: string): string | undefined =>
  Object.entries(IN_GLIBC_SINCE).find(([, names]) => names.split(' ').includes(name))?.[0];
