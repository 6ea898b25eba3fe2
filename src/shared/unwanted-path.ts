/** Hidden files and the folders that tools fill are not what someone means by "this folder". */
export const UNWANTED_PATH = /(?:^|\/)(?:\.[^/]+|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)(?:\/|$)/
