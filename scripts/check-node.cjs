// Runs first and alone, in old syntax, so that a Node too old for the other scripts can still say so.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Alcove needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`)
  console.error('Get a current one from https://nodejs.org/')
  process.exit(1)
}
