/** The oldest version of each browser that Alcove supports, by the names of MDN's compatibility data. */
export const OLDEST_BROWSERS = { chrome: '128', edge: '128', firefox: '134', safari: '18.2', safari_ios: '18.2' }

/** For Vite, which lowers newer syntax and CSS to these, in the libraries too. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_', '') + version,
)
