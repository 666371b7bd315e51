/** Chromium obeys only the last `--disable-features`, so ours repeats Playwright's. A test keeps the two in step. */
const PLAYWRIGHT_DISABLES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  'msForceBrowserSignIn',
  'msEdgeUpdateLaunchServicesPreferredVersion',
]

/** Even a headless window loads its address bar as web pages. In Chromium 156 that is 700 ms of CPU for each tab. */
const WINDOW_PAGES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIReloadButton',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
]

/** On top of Playwright's own, which turn off background networking, updates, sync and extensions. */
export const FLAGS = [
  // Those leave some update checks on. With no names and no system proxy, the browser itself can reach nobody.
  '--proxy-server=http://nowhere.invalid',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // UDP would pass the proxy by.
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  // Development servers sign their own certificates.
  '--allow-insecure-localhost',
  // The spare process would be started for a context that is about to be closed.
  `--disable-features=${[...PLAYWRIGHT_DISABLES, ...WINDOW_PAGES, 'SpareRendererForSitePerProcess']}`,
]
